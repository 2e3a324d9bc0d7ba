package dev.kuiper.render.gpu;

import static dev.kuiper.render.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATION_CREATE_MAPPED_BIT;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO_PREFER_HOST;
import static org.lwjgl.util.vma.Vma.vmaCreateBuffer;
import static org.lwjgl.util.vma.Vma.vmaDestroyBuffer;
import static org.lwjgl.util.vma.Vma.vmaFlushAllocations;
import static org.lwjgl.util.vma.Vma.vmaInvalidateAllocations;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_BUFFER;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Objects;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.vulkan.VkBufferCreateInfo;

/** A buffer and its memory. */
public final class Buffer implements Resource {
    private final Device device;
    private final long handle;
    private final long allocation;
    private final long size;
    private final long address;
    private final Slice whole;

    /** Where a buffer's memory is, and how the CPU reaches it. */
    public enum Memory {
        /** The GPU's own. Fill it with {@link Commands#upload}. */
        DEVICE(0),
        /** Mapped, for the CPU to write in order and never read. */
        UPLOAD(VMA_ALLOCATION_CREATE_MAPPED_BIT | VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT),
        /** Mapped and cached, for the CPU to read. */
        READBACK(VMA_ALLOCATION_CREATE_MAPPED_BIT | VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT);

        private final int flags;

        Memory(int flags) {
            this.flags = flags;
        }
    }

    /** A buffer of {@code size} bytes with the given {@code VkBufferUsageFlags}. It can always be copied to and from. */
    public Buffer(Device device, String name, long size, int usage, Memory memory) {
        this.device = device;
        this.size = size;
        try (MemoryStack stack = stackPush()) {
            VkBufferCreateInfo info = VkBufferCreateInfo.calloc(stack)
                    .sType$Default()
                    .size(size)
                    .usage(usage | VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT);
            VmaAllocationCreateInfo request = VmaAllocationCreateInfo.calloc(stack)
                    .usage(
                            memory == Memory.DEVICE
                                    ? VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE
                                    : VMA_MEMORY_USAGE_AUTO_PREFER_HOST)
                    .flags(memory.flags);
            LongBuffer buffer = stack.mallocLong(1);
            PointerBuffer allocated = stack.mallocPointer(1);
            VmaAllocationInfo result = VmaAllocationInfo.calloc(stack);
            check(
                    vmaCreateBuffer(device.allocator(), info, request, buffer, allocated, result),
                    "vmaCreateBuffer for " + name);
            handle = device.name(VK_OBJECT_TYPE_BUFFER, buffer.get(0), name);
            allocation = allocated.get(0);
            address = result.pMappedData();
        }
        whole = slice(0, size);
    }

    /** The whole buffer, for binding or, when it is mapped, for writing. */
    public Slice whole() {
        return whole;
    }

    /** {@code length} bytes from {@code offset} on. */
    public Slice slice(long offset, long length) {
        Objects.checkFromIndexSize(offset, length, size);
        return new Slice(handle, offset, length, address == NULL ? NULL : address + offset);
    }

    /** Makes the CPU's writes to the first {@code length} bytes reach the GPU, where memory is not coherent. */
    public void flush(long length) {
        // LWJGL drops the result of the call for a single allocation.
        try (MemoryStack stack = stackPush()) {
            check(
                    vmaFlushAllocations(device.allocator(), stack.pointers(allocation), null, stack.longs(length)),
                    "vmaFlushAllocations");
        }
    }

    /** The mapped bytes, with the GPU's finished writes made visible where memory is not coherent. */
    public ByteBuffer read() {
        invalidate();
        return whole().bytes();
    }

    void invalidate() {
        try (MemoryStack stack = stackPush()) {
            check(
                    vmaInvalidateAllocations(device.allocator(), stack.pointers(allocation), null, null),
                    "vmaInvalidateAllocations");
        }
    }

    /** Its size in bytes. */
    public long size() {
        return size;
    }

    /** The raw {@code VkBuffer}. */
    public long handle() {
        return handle;
    }

    /** The raw {@code VmaAllocation}. */
    public long allocation() {
        return allocation;
    }

    @Override
    public void close() {
        vmaDestroyBuffer(device.allocator(), handle, allocation);
    }
}
