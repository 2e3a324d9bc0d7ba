package dev.kuiper.render.gpu;

import static org.lwjgl.vulkan.KHRSurface.VK_ERROR_NATIVE_WINDOW_IN_USE_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_ERROR_SURFACE_LOST_KHR;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_EXTENSION_NOT_PRESENT;
import static org.lwjgl.vulkan.VK10.VK_ERROR_FEATURE_NOT_PRESENT;
import static org.lwjgl.vulkan.VK10.VK_ERROR_FORMAT_NOT_SUPPORTED;
import static org.lwjgl.vulkan.VK10.VK_ERROR_INCOMPATIBLE_DRIVER;
import static org.lwjgl.vulkan.VK10.VK_ERROR_INITIALIZATION_FAILED;
import static org.lwjgl.vulkan.VK10.VK_ERROR_LAYER_NOT_PRESENT;
import static org.lwjgl.vulkan.VK10.VK_ERROR_MEMORY_MAP_FAILED;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_HOST_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_TOO_MANY_OBJECTS;

import dev.kuiper.render.Failure;

/** A Vulkan call that failed. The message names the call, the result and what the user can do about it. */
public final class VulkanException extends Failure {
    private static final long serialVersionUID = 1;

    private final int result;

    private VulkanException(int result, String call) {
        super(1, call + " failed with " + describe(result));
        this.result = result;
    }

    /** Throws if {@code result} is an error. Statuses such as {@code VK_INCOMPLETE} are not errors. */
    public static void check(int result, String call) {
        if (result < 0) {
            throw new VulkanException(result, call);
        }
    }

    /** The {@code VkResult}. */
    public int result() {
        return result;
    }

    private static String describe(int result) {
        String lighter = " Try a lower --count, --size or --msaa.";
        return switch (result) {
            case VK_ERROR_OUT_OF_HOST_MEMORY -> "VK_ERROR_OUT_OF_HOST_MEMORY: the system is out of memory." + lighter;
            case VK_ERROR_OUT_OF_DEVICE_MEMORY -> "VK_ERROR_OUT_OF_DEVICE_MEMORY: the GPU is out of memory." + lighter;
            case VK_ERROR_DEVICE_LOST ->
                "VK_ERROR_DEVICE_LOST: the driver reset the GPU, as it does when a frame takes seconds." + lighter;
            case VK_ERROR_SURFACE_LOST_KHR -> "VK_ERROR_SURFACE_LOST_KHR: the window is gone. Try --headless.";
            case VK_ERROR_INITIALIZATION_FAILED -> "VK_ERROR_INITIALIZATION_FAILED.";
            case VK_ERROR_MEMORY_MAP_FAILED -> "VK_ERROR_MEMORY_MAP_FAILED.";
            case VK_ERROR_LAYER_NOT_PRESENT ->
                "VK_ERROR_LAYER_NOT_PRESENT: a layer is listed, but its library did not load. VK_LOADER_DEBUG=error says why.";
            case VK_ERROR_EXTENSION_NOT_PRESENT -> "VK_ERROR_EXTENSION_NOT_PRESENT.";
            case VK_ERROR_FEATURE_NOT_PRESENT -> "VK_ERROR_FEATURE_NOT_PRESENT.";
            case VK_ERROR_INCOMPATIBLE_DRIVER -> "VK_ERROR_INCOMPATIBLE_DRIVER.";
            case VK_ERROR_TOO_MANY_OBJECTS -> "VK_ERROR_TOO_MANY_OBJECTS.";
            case VK_ERROR_FORMAT_NOT_SUPPORTED -> "VK_ERROR_FORMAT_NOT_SUPPORTED.";
            case VK_ERROR_NATIVE_WINDOW_IN_USE_KHR -> "VK_ERROR_NATIVE_WINDOW_IN_USE_KHR.";
            default -> "VkResult " + result + ".";
        };
    }
}
