package dev.kuiper.render.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutAddress;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.system.MemoryUtil.memSet;
import static org.lwjgl.vulkan.KHRPortabilitySubset.VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.VK_TRUE;
import static org.lwjgl.vulkan.VK11.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2;
import static org.lwjgl.vulkan.VK11.vkGetPhysicalDeviceFeatures2;
import static org.lwjgl.vulkan.VK12.VK_API_VERSION_1_2;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;
import static org.lwjgl.vulkan.VK13.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Struct;
import org.lwjgl.vulkan.VkBaseOutStructure;
import org.lwjgl.vulkan.VkPhysicalDeviceDynamicRenderingFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures2;
import org.lwjgl.vulkan.VkPhysicalDevicePortabilitySubsetFeaturesKHR;
import org.lwjgl.vulkan.VkPhysicalDeviceSynchronization2Features;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan13Features;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan14Features;

/**
 * The features that a device is created with, as the chain of structs that Vulkan takes. Such a struct is a type, a
 * pointer to the next, and a {@code VkBool32} for each feature, so one piece of code serves those of every extension.
 */
final class FeatureChain {
    private final MemoryStack stack;
    private final VkPhysicalDeviceFeatures2 head;
    private final Map<Integer, Long> structs = new HashMap<>();

    /**
     * One {@code VkBool32}.
     *
     * @param type the {@code VkStructureType} of its struct
     * @param structBytes the size of that struct
     * @param offset where it lies in it
     */
    record Feature(String name, int type, int structBytes, int offset) {
        /** Reads the layout from the constants that LWJGL gives every struct. */
        static Feature of(Class<?> struct, String name) {
            if (!struct.getSimpleName().matches("VkPhysicalDevice.*Features[A-Z]*")
                    || struct == VkPhysicalDeviceVulkan14Features.class) {
                throw new IllegalArgumentException(
                        struct.getSimpleName() + " is not a struct of features of Vulkan 1.3 or of an extension");
            }
            try {
                if (struct.getMethod(name).getReturnType() != boolean.class) {
                    throw new NoSuchMethodException(name);
                }
                int offset = struct.getField(name.toUpperCase(Locale.ROOT)).getInt(null);
                if (struct == VkPhysicalDeviceFeatures.class) {
                    return new Feature(
                            name,
                            VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2,
                            VkPhysicalDeviceFeatures2.SIZEOF,
                            VkPhysicalDeviceFeatures2.FEATURES + offset);
                }
                Struct<?> example = (Struct<?>) struct.getMethod("sType$Default")
                        .invoke(struct.getMethod("create").invoke(null));
                return new Feature(name, (int) struct.getMethod("sType").invoke(example), example.sizeof(), offset);
            } catch (ReflectiveOperationException e) {
                throw new IllegalArgumentException(struct.getSimpleName() + " has no feature '" + name + "'", e);
            }
        }

        boolean isSupportedBy(Adapter adapter) {
            if (type == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2) {
                return memGetInt(adapter.features().address() + offset - VkPhysicalDeviceFeatures2.FEATURES) == VK_TRUE;
            }
            boolean needs13 = type == VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES;
            if (!adapter.supports(needs13 ? VK_API_VERSION_1_3 : VK_API_VERSION_1_2)) {
                return false;
            }
            try (MemoryStack stack = stackPush()) {
                FeatureChain query = new FeatureChain(stack);
                long flag = query.struct(this) + offset;
                vkGetPhysicalDeviceFeatures2(adapter.handle(), query.head);
                return memGetInt(flag) == VK_TRUE;
            }
        }
    }

    FeatureChain(MemoryStack stack) {
        this.stack = stack;
        head = VkPhysicalDeviceFeatures2.calloc(stack).sType$Default();
        structs.put(head.sType(), head.address());
    }

    /** The features that every device is created with, and those that were asked for. */
    static VkPhysicalDeviceFeatures2 of(MemoryStack stack, Adapter adapter, Set<Feature> asked) {
        FeatureChain chain = new FeatureChain(stack);
        if (adapter.has(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME)) {
            // On MoltenVK, things that are plain Vulkan elsewhere must be asked for, such as a comparing sampler.
            chain.struct(Feature.of(VkPhysicalDevicePortabilitySubsetFeaturesKHR.class, "events"));
            vkGetPhysicalDeviceFeatures2(adapter.handle(), chain.head);
            memSet(chain.head.features().address(), 0, VkPhysicalDeviceFeatures.SIZEOF);
        }
        chain.head
                .features()
                .samplerAnisotropy(adapter.features().samplerAnisotropy())
                .fullDrawIndexUint32(adapter.features().fullDrawIndexUint32())
                .multiDrawIndirect(adapter.features().multiDrawIndirect())
                .drawIndirectFirstInstance(adapter.features().drawIndirectFirstInstance());
        asked.forEach(chain::enable);

        // A chain may not hold both a version's struct and that of an extension which the version includes.
        Long core13 = chain.structs.get(VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES);
        if (core13 != null) {
            VkPhysicalDeviceVulkan13Features.create(core13)
                    .dynamicRendering(true)
                    .synchronization2(true);
        } else {
            chain.enable(Feature.of(VkPhysicalDeviceDynamicRenderingFeatures.class, "dynamicRendering"));
            chain.enable(Feature.of(VkPhysicalDeviceSynchronization2Features.class, "synchronization2"));
        }
        return chain.head;
    }

    private void enable(Feature feature) {
        memPutInt(struct(feature) + feature.offset(), VK_TRUE);
    }

    /** The address of a feature's struct, which joins the chain when it is first asked for. */
    private long struct(Feature feature) {
        return structs.computeIfAbsent(feature.type(), type -> {
            long address = stack.ncalloc(Long.BYTES, 1, feature.structBytes());
            memPutInt(address + VkBaseOutStructure.STYPE, type);
            memPutAddress(address + VkBaseOutStructure.PNEXT, head.pNext());
            head.pNext(address);
            return address;
        });
    }
}
