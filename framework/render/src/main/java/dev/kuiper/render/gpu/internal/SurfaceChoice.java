package dev.kuiper.render.gpu.internal;

import static dev.kuiper.render.gpu.VulkanException.check;
import static org.lwjgl.vulkan.KHRSurface.VK_COLOR_SPACE_SRGB_NONLINEAR_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_FIFO_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_IMMEDIATE_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_MAILBOX_KHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceFormatsKHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfacePresentModesKHR;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SRGB;

import dev.kuiper.render.Failure;
import java.util.stream.IntStream;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSurfaceFormatKHR;

/** The format and present mode chosen from those that a surface offers. */
record SurfaceChoice(int format, int presentMode) {
    /** What a surface reports as its extent when the swapchain decides the window's size, as on Wayland. */
    private static final int ANY_EXTENT = 0xFFFFFFFF;

    static SurfaceChoice of(VkPhysicalDevice adapter, long surface, boolean vsync) {
        return new SurfaceChoice(
                srgbFormat(adapter, surface), vsync ? VK_PRESENT_MODE_FIFO_KHR : fastestMode(adapter, surface));
    }

    private static int srgbFormat(VkPhysicalDevice adapter, long surface) {
        int[] count = {0};
        check(
                vkGetPhysicalDeviceSurfaceFormatsKHR(adapter, surface, count, null),
                "vkGetPhysicalDeviceSurfaceFormatsKHR");
        VkSurfaceFormatKHR.Buffer formats = VkSurfaceFormatKHR.create(count[0]);
        check(
                vkGetPhysicalDeviceSurfaceFormatsKHR(adapter, surface, count, formats),
                "vkGetPhysicalDeviceSurfaceFormatsKHR");
        return formats.stream()
                .filter(offer -> offer.colorSpace() == VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
                .mapToInt(VkSurfaceFormatKHR::format)
                .filter(format -> format == VK_FORMAT_B8G8R8A8_SRGB || format == VK_FORMAT_R8G8B8A8_SRGB)
                .findFirst()
                .orElseThrow(() -> Failure.ofDevice(
                        "the display offers no 8-bit sRGB format. Set it to 24-bit colour, or use --headless."));
    }

    /** Immediate if it is there, since mailbox can still be paced by the display. FIFO is always there. */
    private static int fastestMode(VkPhysicalDevice adapter, long surface) {
        int[] count = {0};
        check(
                vkGetPhysicalDeviceSurfacePresentModesKHR(adapter, surface, count, null),
                "vkGetPhysicalDeviceSurfacePresentModesKHR");
        int[] modes = new int[count[0]];
        check(
                vkGetPhysicalDeviceSurfacePresentModesKHR(adapter, surface, count, modes),
                "vkGetPhysicalDeviceSurfacePresentModesKHR");
        return IntStream.of(VK_PRESENT_MODE_IMMEDIATE_KHR, VK_PRESENT_MODE_MAILBOX_KHR)
                .filter(wanted -> IntStream.of(modes).anyMatch(mode -> mode == wanted))
                .findFirst()
                .orElse(VK_PRESENT_MODE_FIFO_KHR);
    }

    static VkExtent2D extent(VkSurfaceCapabilitiesKHR offered, int width, int height, VkExtent2D result) {
        if (offered.currentExtent().width() != ANY_EXTENT) {
            return result.set(offered.currentExtent());
        }
        VkExtent2D least = offered.minImageExtent();
        VkExtent2D most = offered.maxImageExtent();
        return result.set(
                Math.max(least.width(), Math.min(width, most.width())),
                Math.max(least.height(), Math.min(height, most.height())));
    }

    String presentModeName() {
        return switch (presentMode) {
            case VK_PRESENT_MODE_IMMEDIATE_KHR -> "immediate";
            case VK_PRESENT_MODE_MAILBOX_KHR -> "mailbox";
            default -> "fifo";
        };
    }
}
