package dev.kuiper.render.gpu.internal;

import static dev.kuiper.render.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.VK_COLOR_SPACE_SRGB_NONLINEAR_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_FIFO_KHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceCapabilitiesKHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_ERROR_OUT_OF_DATE_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_OBJECT_TYPE_SWAPCHAIN_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_SUBOPTIMAL_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkAcquireNextImageKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkCreateSwapchainKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkDestroySwapchainKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkGetSwapchainImagesKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkQueuePresentKHR;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_SHARING_MODE_CONCURRENT;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;

import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.FrameSlot;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.gpu.Use;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkPresentInfoKHR;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** The images of a window. It rebuilds itself when the window's size changes or the surface says that it must. */
public final class Swapchain implements Resource {
    private static final long PATIENCE_NANOS = 100_000_000;

    private final Device device;
    private final long surface;
    private final SurfaceChoice choice;
    private final Scope perImage = new Scope();
    private final List<Image> images = new ArrayList<>();

    /** One for each image: only getting an image back proves that the wait on its semaphore is over. */
    private final List<Semaphore> drawn = new ArrayList<>();

    /** One for each frame in flight, used in turn. Each is signalled when its frame's image may be drawn into. */
    private final List<Semaphore> ready = new ArrayList<>();

    private final int[] index = {0};
    private int turn;
    private long handle = VK_NULL_HANDLE;
    private int builtForWidth;
    private int builtForHeight;
    private boolean stale = true;

    /** A swapchain for a {@code VkSurfaceKHR}. Its images are made by the first {@link #acquire}. */
    public Swapchain(Device device, long surface, boolean vsync) {
        this.device = device;
        this.surface = surface;
        choice = SurfaceChoice.of(device.adapter().handle(), surface, vsync);
    }

    /** The {@code VkFormat} of the images: 8-bit sRGB. */
    public int format() {
        return choice.format();
    }

    /** How frames are presented: {@code fifo}, {@code mailbox} or {@code immediate}. */
    public String presentMode() {
        return choice.presentModeName();
    }

    /** Whether each frame waits its turn on the display. */
    public boolean waitsForDisplay() {
        return choice.presentMode() == VK_PRESENT_MODE_FIFO_KHR;
    }

    /**
     * The next image to draw into, or null when there is none for now, as while the window is minimised. Fewer than
     * {@link FrameSlot#IN_FLIGHT} frames may still be in flight.
     *
     * @param width the window's framebuffer width, in pixels
     * @param height its height
     */
    public @Nullable Image acquire(int width, int height) {
        // Wayland never reports a swapchain as out of date, so watch the size too.
        stale |= width != builtForWidth || height != builtForHeight;
        if (width == 0 || height == 0 || (stale && !rebuild(width, height))) {
            return null;
        }
        int result = vkAcquireNextImageKHR(
                device.handle(), handle, PATIENCE_NANOS, ready.get(turn).handle(), VK_NULL_HANDLE, index);
        note(result, "vkAcquireNextImageKHR");
        return result == VK_SUCCESS || result == VK_SUBOPTIMAL_KHR ? images.get(index[0]) : null;
    }

    /** Submits the slot's commands and presents the image that they drew into. Returns false if the surface refused it. */
    public boolean submitAndPresent(FrameSlot slot) {
        long done = drawn.get(index[0]).handle();
        slot.commands().transition(images.get(index[0]), Use.PRESENT);
        slot.submit(ready.get(turn).handle(), done);
        turn = (turn + 1) % ready.size();
        try (MemoryStack stack = stackPush()) {
            VkPresentInfoKHR info = VkPresentInfoKHR.calloc(stack)
                    .sType$Default()
                    .pWaitSemaphores(stack.longs(done))
                    .swapchainCount(1)
                    .pSwapchains(stack.longs(handle))
                    .pImageIndices(stack.ints(index[0]));
            int result = vkQueuePresentKHR(device.presentQueue(), info);
            note(result, "vkQueuePresentKHR");
            return result != VK_ERROR_OUT_OF_DATE_KHR;
        }
    }

    private void note(int result, String call) {
        if (result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_SUBOPTIMAL_KHR) {
            stale = true;
        } else {
            check(result, call);
        }
    }

    private boolean rebuild(int width, int height) {
        device.waitIdle();
        try (MemoryStack stack = stackPush()) {
            VkSurfaceCapabilitiesKHR offered = VkSurfaceCapabilitiesKHR.calloc(stack);
            check(
                    vkGetPhysicalDeviceSurfaceCapabilitiesKHR(device.adapter().handle(), surface, offered),
                    "vkGetPhysicalDeviceSurfaceCapabilitiesKHR");
            VkExtent2D extent = SurfaceChoice.extent(offered, width, height, VkExtent2D.calloc(stack));
            if (extent.width() == 0 || extent.height() == 0) {
                return false;
            }
            int mostImages = offered.maxImageCount() == 0 ? Integer.MAX_VALUE : offered.maxImageCount();
            VkSwapchainCreateInfoKHR info = VkSwapchainCreateInfoKHR.calloc(stack)
                    .sType$Default()
                    .surface(surface)
                    .minImageCount(Math.min(offered.minImageCount() + 1, mostImages))
                    .imageFormat(choice.format())
                    .imageColorSpace(VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
                    .imageExtent(extent)
                    .imageArrayLayers(1)
                    .imageUsage(VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT)
                    .preTransform(offered.currentTransform())
                    // The lowest bit is "opaque" wherever that is offered.
                    .compositeAlpha(Integer.lowestOneBit(offered.supportedCompositeAlpha()))
                    .presentMode(choice.presentMode())
                    .clipped(true)
                    .oldSwapchain(handle);
            if (device.presentFamily() != device.queueFamily()) {
                // Sharing the images spares every frame a transfer of ownership between the two queues.
                info.imageSharingMode(VK_SHARING_MODE_CONCURRENT)
                        .pQueueFamilyIndices(stack.ints(device.queueFamily(), device.presentFamily()));
            }
            LongBuffer out = stack.mallocLong(1);
            check(vkCreateSwapchainKHR(device.handle(), info, null, out), "vkCreateSwapchainKHR");
            close();
            handle = device.name(VK_OBJECT_TYPE_SWAPCHAIN_KHR, out.get(0), "window");
            wrapImages(new Image.Shape(extent.width(), extent.height(), choice.format()));
        }
        builtForWidth = width;
        builtForHeight = height;
        stale = false;
        return true;
    }

    private void wrapImages(Image.Shape shape) {
        int[] count = {0};
        check(vkGetSwapchainImagesKHR(device.handle(), handle, count, null), "vkGetSwapchainImagesKHR");
        long[] handles = new long[count[0]];
        check(vkGetSwapchainImagesKHR(device.handle(), handle, count, handles), "vkGetSwapchainImagesKHR");
        for (int i = 0; i < handles.length; i++) {
            images.add(perImage.own(new Image(device, "window image " + i, shape, handles[i], Use.PRESENT)));
            drawn.add(perImage.own(new Semaphore(device, "window image " + i + " drawn")));
        }
        for (int i = 0; i < FrameSlot.IN_FLIGHT; i++) {
            ready.add(perImage.own(new Semaphore(device, "frame " + i + ": image ready")));
        }
    }

    @Override
    public void close() {
        images.clear();
        drawn.clear();
        ready.clear();
        perImage.close();
        vkDestroySwapchainKHR(device.handle(), handle, null);
        handle = VK_NULL_HANDLE;
    }
}
