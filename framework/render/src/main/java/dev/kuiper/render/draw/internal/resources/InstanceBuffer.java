package dev.kuiper.render.draw.internal.resources;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Slice;
import dev.kuiper.render.gpu.Use;
import java.util.BitSet;
import org.lwjgl.system.MemoryUtil;

/** The GPU's copy of a record for each of a field's instances, and which blocks of it are out of date. */
public final class InstanceBuffer implements Resource {
    /** Changes are noted in blocks of so many instances: few enough to waste little, and enough to make few copies. */
    private static final int BLOCK = 256;

    private final Buffer buffer;
    private final int recordBytes;
    private final int count;
    private final BitSet changed = new BitSet();

    /** A buffer in which every instance is still to be uploaded. */
    public InstanceBuffer(Device device, String name, int count, int recordBytes) {
        this.count = count;
        this.recordBytes = recordBytes;
        changed.set(0, (count + BLOCK - 1) / BLOCK);
        buffer = new Buffer(
                device,
                name,
                Math.max(1L, count) * recordBytes,
                VK_BUFFER_USAGE_STORAGE_BUFFER_BIT,
                Buffer.Memory.DEVICE);
    }

    public void changed(int id) {
        changed.set(id / BLOCK);
    }

    /** Records the upload of each run of changed blocks, from the CPU's copy. They all share their barriers. */
    public void upload(Commands commands, int[] words) {
        if (changed.isEmpty()) {
            return;
        }
        commands.barrier(buffer.whole(), Use.READ, Use.TRANSFER_WRITE);
        for (int block = changed.nextSetBit(0); block >= 0; block = changed.nextSetBit(changed.nextClearBit(block))) {
            int offset = block * BLOCK * recordBytes;
            int bytes = Math.min(count, changed.nextClearBit(block) * BLOCK) * recordBytes - offset;
            Slice staging = commands.scratch(bytes);
            MemoryUtil.memCopy(words, staging.mapped(), offset / Integer.BYTES, bytes / Integer.BYTES);
            commands.copy(staging, buffer.slice(offset, bytes));
        }
        commands.barrier(buffer.whole(), Use.TRANSFER_WRITE, Use.READ);
        changed.clear();
    }

    public Slice whole() {
        return buffer.whole();
    }

    @Override
    public void close() {
        buffer.close();
    }
}
