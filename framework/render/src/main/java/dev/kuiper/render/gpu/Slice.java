package dev.kuiper.render.gpu;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memByteBuffer;

import java.nio.ByteBuffer;

/**
 * A range of a buffer.
 *
 * @param buffer the raw {@code VkBuffer}
 * @param offset where the range starts, in bytes
 * @param size its length in bytes
 * @param mapped its address on the host, or 0
 */
public record Slice(long buffer, long offset, long size, long mapped) {
    /** A view of the mapped range, in native byte order. */
    public ByteBuffer bytes() {
        if (mapped == NULL) {
            throw new IllegalStateException("the buffer is not mapped");
        }
        return memByteBuffer(mapped, Math.toIntExact(size));
    }
}
