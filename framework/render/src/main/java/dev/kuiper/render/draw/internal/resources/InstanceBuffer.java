package dev.kuiper.render.draw.internal.resources;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Slice;

/** The GPU's copy of a record for each of a field's instances, and the range of it that is out of date. */
public final class InstanceBuffer implements Resource {
    private final Buffer buffer;
    private final int recordBytes;
    private final int count;
    private int firstChanged;
    private int endChanged;

    /** A buffer in which every instance is still to be uploaded. */
    public InstanceBuffer(Device device, String name, int count, int recordBytes) {
        this.count = count;
        this.recordBytes = recordBytes;
        endChanged = count;
        buffer = new Buffer(
                device,
                name,
                Math.max(1L, count) * recordBytes,
                VK_BUFFER_USAGE_STORAGE_BUFFER_BIT,
                Buffer.Memory.DEVICE);
    }

    public void changed(int id) {
        firstChanged = Math.min(firstChanged, id);
        endChanged = Math.max(endChanged, id + 1);
    }

    /** Records the upload of what has changed, from the CPU's copy. */
    public void upload(Commands commands, int[] words) {
        if (firstChanged < endChanged) {
            int changed = endChanged - firstChanged;
            commands.upload(buffer.slice((long) firstChanged * recordBytes, (long) changed * recordBytes))
                    .asIntBuffer()
                    .put(words, firstChanged * (recordBytes / Integer.BYTES), changed * (recordBytes / Integer.BYTES));
        }
        firstChanged = count;
        endChanged = 0;
    }

    public Slice whole() {
        return buffer.whole();
    }

    @Override
    public void close() {
        buffer.close();
    }
}
