package dev.kuiper.render.gpu;

import static dev.kuiper.render.gpu.VulkanException.check;
import static org.lwjgl.vulkan.VK10.vkEnumerateDeviceExtensionProperties;
import static org.lwjgl.vulkan.VK10.vkEnumerateInstanceExtensionProperties;
import static org.lwjgl.vulkan.VK10.vkEnumerateInstanceLayerProperties;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkLayerProperties;
import org.lwjgl.vulkan.VkPhysicalDevice;

/** Lists extensions and layers. The lists go on the heap: a driver's can overflow LWJGL's 64 KiB stack. */
final class Extensions {
    private Extensions() {}

    private interface Enumeration {
        int into(int[] count, VkExtensionProperties.@Nullable Buffer properties);
    }

    static Set<String> ofInstance() {
        return list(
                "vkEnumerateInstanceExtensionProperties",
                (count, list) -> vkEnumerateInstanceExtensionProperties((String) null, count, list));
    }

    static Set<String> ofLayer(String layer) {
        return list(
                "vkEnumerateInstanceExtensionProperties",
                (count, list) -> vkEnumerateInstanceExtensionProperties(layer, count, list));
    }

    static Set<String> of(VkPhysicalDevice device) {
        return list(
                "vkEnumerateDeviceExtensionProperties",
                (count, list) -> vkEnumerateDeviceExtensionProperties(device, (String) null, count, list));
    }

    static boolean hasLayer(String name) {
        int[] count = {0};
        check(vkEnumerateInstanceLayerProperties(count, null), "vkEnumerateInstanceLayerProperties");
        try (VkLayerProperties.Buffer layers = VkLayerProperties.calloc(count[0])) {
            check(vkEnumerateInstanceLayerProperties(count, layers), "vkEnumerateInstanceLayerProperties");
            return layers.stream().anyMatch(layer -> layer.layerNameString().equals(name));
        }
    }

    static PointerBuffer pointers(MemoryStack stack, List<String> names) {
        PointerBuffer pointers = stack.mallocPointer(names.size());
        names.forEach(name -> pointers.put(stack.UTF8(name)));
        return pointers.flip();
    }

    private static Set<String> list(String call, Enumeration enumeration) {
        int[] count = {0};
        check(enumeration.into(count, null), call);
        try (VkExtensionProperties.Buffer list = VkExtensionProperties.calloc(count[0])) {
            check(enumeration.into(count, list), call);
            return list.stream().map(VkExtensionProperties::extensionNameString).collect(Collectors.toSet());
        }
    }
}
