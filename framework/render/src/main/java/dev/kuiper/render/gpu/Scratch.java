package dev.kuiper.render.gpu;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Mapped memory that lasts for one frame: uniforms, id lists, line vertices, the staging side of uploads, or small results on their way back. Taking
 * some only moves an offset.
 */
final class Scratch implements Resource {
    private static final long SMALLEST_CHUNK = 1 << 20;

    /** The largest offset alignment that Vulkan lets a device ask for. */
    private static final int ALIGNMENT = 256;

    /** A chunk outlives a short lull, but the staging of a big load is soon given back. */
    private static final int IDLE_FRAMES_KEPT = 2;

    private static final int USAGE = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT
            | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
            | VK_BUFFER_USAGE_VERTEX_BUFFER_BIT
            | VK_BUFFER_USAGE_INDEX_BUFFER_BIT
            | VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;

    private final Device device;
    private final Buffer.Memory memory;
    private final List<Chunk> chunks = new ArrayList<>();

    private static final class Chunk {
        final Buffer buffer;
        long used;
        int idleFrames;

        Chunk(Buffer buffer) {
            this.buffer = buffer;
        }
    }

    Scratch(Device device, Buffer.Memory memory) {
        this.memory = memory;
        this.device = device;
    }

    Slice take(long size) {
        Chunk chunk = smallestWithRoomFor(size);
        Slice slice = chunk.buffer.slice(chunk.used, size);
        chunk.used = Math.min(chunk.buffer.size(), (chunk.used + size + ALIGNMENT - 1) & -ALIGNMENT);
        return slice;
    }

    private Chunk smallestWithRoomFor(long size) {
        int index = 0;
        for (; index < chunks.size(); index++) {
            Chunk chunk = chunks.get(index);
            if (chunk.used + Math.max(size, 1) <= chunk.buffer.size()) {
                return chunk;
            }
        }
        // The slack spares a new chunk each frame when a request grows slowly.
        Chunk chunk = new Chunk(new Buffer(device, "scratch", SMALLEST_CHUNK + size + size / 8, USAGE, memory));
        chunks.add(chunk);
        chunks.sort(Comparator.comparingLong(each -> each.buffer.size()));
        return chunk;
    }

    void flush() {
        for (Chunk chunk : chunks) {
            chunk.buffer.flush(chunk.used);
        }
    }

    void invalidate() {
        for (Chunk chunk : chunks) {
            chunk.buffer.invalidate();
        }
    }

    void reset() {
        for (int i = chunks.size() - 1; i >= 0; i--) {
            Chunk chunk = chunks.get(i);
            chunk.idleFrames = chunk.used == 0 ? chunk.idleFrames + 1 : 0;
            chunk.used = 0;
            if (chunk.idleFrames > IDLE_FRAMES_KEPT) {
                chunks.remove(i).buffer.close();
            }
        }
    }

    @Override
    public void close() {
        chunks.forEach(chunk -> chunk.buffer.close());
    }
}
