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

    /** Staging a huge field at once would take as much memory again as the field. */
    private static final int MOST_STAGED_BLOCKS = 1024;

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
        if (!changed.isEmpty()) {
            upload(commands, words, changed.length());
        }
    }

    /** Uploads now, in pieces, until little is left for a frame to do. */
    public void preload(Device device, int[] words) {
        while (changed.cardinality() > MOST_STAGED_BLOCKS) {
            device.runNow(commands -> upload(commands, words, changed.nextSetBit(0) + MOST_STAGED_BLOCKS));
        }
    }

    private void upload(Commands commands, int[] words, int endBlock) {
        commands.barrier(buffer.whole(), Use.READ, Use.TRANSFER_WRITE);
        for (int block = changed.nextSetBit(0); block >= 0 && block < endBlock; block = changed.nextSetBit(block)) {
            int end = Math.min(endBlock, changed.nextClearBit(block));
            int offset = block * BLOCK * recordBytes;
            int bytes = Math.min(count, end * BLOCK) * recordBytes - offset;
            Slice staging = commands.scratch(bytes);
            MemoryUtil.memCopy(words, staging.mapped(), offset / Integer.BYTES, bytes / Integer.BYTES);
            commands.copy(staging, buffer.slice(offset, bytes));
            changed.clear(block, end);
        }
        commands.barrier(buffer.whole(), Use.TRANSFER_WRITE, Use.READ);
    }

    public Slice whole() {
        return buffer.whole();
    }

    @Override
    public void close() {
        buffer.close();
    }
}
