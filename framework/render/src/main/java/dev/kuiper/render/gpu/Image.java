package dev.kuiper.render.gpu;

import static dev.kuiper.render.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE;
import static org.lwjgl.util.vma.Vma.vmaCreateImage;
import static org.lwjgl.util.vma.Vma.vmaDestroyImage;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D16_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_DEPTH_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TILING_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSIENT_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_VIEW_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_LAZILY_ALLOCATED_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_IMAGE;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_IMAGE_VIEW;
import static org.lwjgl.vulkan.VK10.vkCreateImageView;
import static org.lwjgl.vulkan.VK10.vkDestroyImageView;

import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageViewCreateInfo;

/** A two-dimensional image with a view of it. It remembers its last {@link Use}, from which barriers are derived. */
public final class Image implements Resource {
    private final Scope scope = new Scope();
    private final Device device;
    private final String name;
    private final Shape shape;
    private final long handle;
    private final long view;
    private final long allocation;

    /** Whether it lives within one pass. On a tiled GPU it may have no memory to load from or to store to. */
    final boolean isTransient;

    Use lastUse = Use.NONE;

    /**
     * The dimensions and format of an image.
     *
     * @param width in pixels
     * @param height in pixels
     * @param format a {@code VkFormat}
     * @param levels the number of mip levels
     * @param samples the samples a pixel
     */
    public record Shape(int width, int height, int format, int levels, int samples) {
        /** One level, one sample. */
        public Shape(int width, int height, int format) {
            this(width, height, format, 1, 1);
        }

        /** The same with every mip level, down to one pixel. */
        public Shape mipmapped() {
            return new Shape(width, height, format, 32 - Integer.numberOfLeadingZeros(Math.max(width, height)), 1);
        }

        int aspect() {
            boolean depth = format == VK_FORMAT_D32_SFLOAT || format == VK_FORMAT_D16_UNORM;
            return depth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
        }
    }

    /** An image in device-local memory, with the given {@code VkImageUsageFlags}. */
    public Image(Device device, String name, Shape shape, int usage) {
        this.device = device;
        this.name = name;
        this.shape = shape;
        isTransient = (usage & VK_IMAGE_USAGE_TRANSIENT_ATTACHMENT_BIT) != 0;
        try (MemoryStack stack = stackPush()) {
            VkImageCreateInfo info = VkImageCreateInfo.calloc(stack)
                    .sType$Default()
                    .imageType(VK_IMAGE_TYPE_2D)
                    .format(shape.format)
                    .extent(extent -> extent.set(shape.width, shape.height, 1))
                    .mipLevels(shape.levels)
                    .arrayLayers(1)
                    .samples(shape.samples)
                    .tiling(VK_IMAGE_TILING_OPTIMAL)
                    .usage(usage);
            VmaAllocationCreateInfo request = VmaAllocationCreateInfo.calloc(stack)
                    .usage(VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE)
                    .preferredFlags(isTransient ? VK_MEMORY_PROPERTY_LAZILY_ALLOCATED_BIT : 0);
            LongBuffer out = stack.mallocLong(1);
            PointerBuffer allocated = stack.mallocPointer(1);
            check(
                    vmaCreateImage(device.allocator(), info, request, out, allocated, null),
                    "vmaCreateImage for " + name);
            long image = out.get(0);
            long memory = allocated.get(0);
            allocation = memory;
            scope.own(() -> vmaDestroyImage(device.allocator(), image, memory));
            handle = device.name(VK_OBJECT_TYPE_IMAGE, image, name);
            view = createView(0, shape.levels);
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    /** Wraps a raw {@code VkImage} that someone else owns, such as a swapchain. Its first barrier starts from {@code lastUse}. */
    public Image(Device device, String name, Shape shape, long handle, Use lastUse) {
        this.lastUse = lastUse;
        allocation = VK_NULL_HANDLE;
        isTransient = false;
        this.device = device;
        this.name = name;
        this.shape = shape;
        this.handle = device.name(VK_OBJECT_TYPE_IMAGE, handle, name);
        view = createView(0, 1);
    }

    /** A further {@code VkImageView}, of some mip levels. It is destroyed with the image. */
    public long createView(int firstLevel, int levels) {
        try (MemoryStack stack = stackPush()) {
            VkImageViewCreateInfo info = VkImageViewCreateInfo.calloc(stack)
                    .sType$Default()
                    .image(handle)
                    .viewType(VK_IMAGE_VIEW_TYPE_2D)
                    .format(shape.format);
            info.subresourceRange().set(shape.aspect(), firstLevel, levels, 0, 1);
            LongBuffer out = stack.mallocLong(1);
            check(vkCreateImageView(device.handle(), info, null, out), "vkCreateImageView");
            long created = out.get(0);
            scope.own(() -> vkDestroyImageView(device.handle(), created, null));
            return device.name(VK_OBJECT_TYPE_IMAGE_VIEW, created, name);
        }
    }

    /** Its dimensions and format. */
    public Shape shape() {
        return shape;
    }

    /** The raw {@code VkImage}. */
    public long handle() {
        return handle;
    }

    /** The raw {@code VkImageView} of all its levels. */
    public long view() {
        return view;
    }

    /** The raw {@code VmaAllocation}, or {@code VK_NULL_HANDLE} if someone else owns the image. */
    public long allocation() {
        return allocation;
    }

    @Override
    public void close() {
        scope.close();
    }
}
