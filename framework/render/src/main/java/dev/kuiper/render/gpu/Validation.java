package dev.kuiper.render.gpu;

import static org.lwjgl.system.MemoryUtil.memByteBuffer;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT;
import static org.lwjgl.vulkan.EXTLayerSettings.VK_LAYER_SETTING_TYPE_BOOL32_EXT;
import static org.lwjgl.vulkan.VK10.VK_FALSE;
import static org.lwjgl.vulkan.VK10.VK_TRUE;

import dev.kuiper.render.Failure;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkLayerSettingEXT;
import org.lwjgl.vulkan.VkLayerSettingsCreateInfoEXT;

/** Collects the validation layer's warnings and errors, so that they can fail a run. */
final class Validation implements Resource {
    static final String LAYER = "VK_LAYER_KHRONOS_validation";

    /** One mistake repeats every frame; the first few messages say all there is to say. */
    private static final int KEPT = 10;

    private final List<String> messages = new ArrayList<>();
    private final VkDebugUtilsMessengerCallbackEXT callback = VkDebugUtilsMessengerCallbackEXT.create(
            (severity, types, data, user) -> keep(severity, VkDebugUtilsMessengerCallbackDataEXT.create(data)));

    private boolean printedError;

    VkDebugUtilsMessengerCreateInfoEXT messengerInfo(MemoryStack stack) {
        // General messages are left out: they are the loader's remarks on other programs' drivers and layers.
        return VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
                .sType$Default()
                .messageSeverity(
                        VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
                .messageType(VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT
                        | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT)
                .pfnUserCallback(callback);
    }

    /** Makes the synchronization checks count what shaders read and write. */
    static VkLayerSettingsCreateInfoEXT settings(MemoryStack stack) {
        VkLayerSettingEXT.Buffer settings = VkLayerSettingEXT.calloc(1, stack)
                .pLayerName(stack.UTF8(LAYER))
                .pSettingName(stack.UTF8("syncval_shader_accesses_heuristic"))
                .type(VK_LAYER_SETTING_TYPE_BOOL32_EXT)
                .pValues(memByteBuffer(stack.ints(VK_TRUE)))
                .valueCount(1);
        return VkLayerSettingsCreateInfoEXT.calloc(stack).sType$Default().pSettings(settings);
    }

    private synchronized int keep(int severity, VkDebugUtilsMessengerCallbackDataEXT data) {
        if (severity == VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT && !printedError) {
            // The invalid call goes on to the driver, which may crash before the messages are asked for.
            printedError = true;
            System.err.println("Validation: " + data.pMessageString());
        }
        if (messages.size() < KEPT) {
            messages.add(String.valueOf(data.pMessageString()));
        }
        return VK_FALSE;
    }

    /** Fails with what the layer has said since the last call, if anything. */
    synchronized void requireSilence() {
        if (!messages.isEmpty()) {
            String text = String.join("\n", messages);
            messages.clear();
            throw Failure.ofRun("the validation layer reported:\n" + text);
        }
    }

    /** Runs after the instance is destroyed, by when the layer has also named every leaked object. */
    @Override
    public void close() {
        callback.free();
        requireSilence();
    }
}
