package dev.kuiper.render.gpu;

import static dev.kuiper.render.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTDebugUtils.vkCreateDebugUtilsMessengerEXT;
import static org.lwjgl.vulkan.EXTDebugUtils.vkDestroyDebugUtilsMessengerEXT;
import static org.lwjgl.vulkan.EXTLayerSettings.VK_EXT_LAYER_SETTINGS_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTValidationFeatures.VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTValidationFeatures.VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.VK_ERROR_INCOMPATIBLE_DRIVER;
import static org.lwjgl.vulkan.VK10.vkCreateInstance;
import static org.lwjgl.vulkan.VK10.vkDestroyInstance;
import static org.lwjgl.vulkan.VK10.vkEnumeratePhysicalDevices;
import static org.lwjgl.vulkan.VK12.VK_API_VERSION_1_2;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import dev.kuiper.render.Failure;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;

/** The Vulkan instance: the connection to the loader, with or without the validation layer. */
public final class Vulkan implements Resource {
    private static final String INSTALL = "Install your GPU's Vulkan driver, or Mesa's software one "
            + "(on Debian and Ubuntu: apt-get install libvulkan1 mesa-vulkan-drivers).";

    private final Scope scope = new Scope();
    private final @Nullable Validation validation;
    private final VkInstance handle;

    /**
     * Creates the instance.
     *
     * @param windowExtensions what the window system needs; empty for offscreen rendering
     * @param validate whether to turn on the validation layer, with its synchronization checks
     */
    public Vulkan(List<String> windowExtensions, boolean validate) {
        requireLoader();
        if (validate && !Extensions.hasLayer(Validation.LAYER)) {
            throw Failure.ofDevice("--validate needs the Khronos validation layer. Install it with the Vulkan SDK "
                    + "(on Debian and Ubuntu: apt-get install vulkan-validationlayers).");
        }
        validation = validate ? scope.own(new Validation()) : null;
        try (MemoryStack stack = stackPush()) {
            VkInstance instance = createInstance(stack, windowExtensions, validation);
            handle = instance;
            scope.own(() -> vkDestroyInstance(instance, null));
            if (validation != null) {
                LongBuffer out = stack.mallocLong(1);
                check(
                        vkCreateDebugUtilsMessengerEXT(instance, validation.messengerInfo(stack), null, out),
                        "vkCreateDebugUtilsMessengerEXT");
                long messenger = out.get(0);
                scope.own(() -> vkDestroyDebugUtilsMessengerEXT(instance, messenger, null));
            }
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    /** Fails, with exit status 3, unless the system has a loader for Vulkan 1.2. */
    public static void requireLoader() {
        try {
            if (VK.getInstanceVersionSupported() < VK_API_VERSION_1_2) {
                throw Failure.ofDevice("the Vulkan loader is older than 1.2. " + INSTALL);
            }
        } catch (LinkageError e) {
            throw Failure.ofDevice("no Vulkan loader was found. " + INSTALL).causedBy(e);
        }
    }

    private static VkInstance createInstance(MemoryStack stack, List<String> needed, @Nullable Validation validation) {
        Set<String> available = Extensions.ofInstance();
        List<String> extensions = new ArrayList<>(needed);
        VkInstanceCreateInfo info = VkInstanceCreateInfo.calloc(stack)
                .sType$Default()
                .pApplicationInfo(VkApplicationInfo.calloc(stack)
                        .sType$Default()
                        .pApplicationName(stack.UTF8("Kuiper"))
                        .apiVersion(VK_API_VERSION_1_3));
        if (available.contains(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME)) {
            // Without this the loader hides MoltenVK.
            extensions.add(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
            info.flags(VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR);
        }
        if (validation != null || available.contains(VK_EXT_DEBUG_UTILS_EXTENSION_NAME)) {
            extensions.add(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
        }
        if (validation != null) {
            extensions.add(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME);
            info.ppEnabledLayerNames(Extensions.pointers(stack, List.of(Validation.LAYER)))
                    .pNext(validation.messengerInfo(stack))
                    .pNext(VkValidationFeaturesEXT.calloc(stack)
                            .sType$Default()
                            .pEnabledValidationFeatures(
                                    stack.ints(VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)));
            // The layers that lack this extension check the accesses of shaders unasked.
            if (Extensions.ofLayer(Validation.LAYER).contains(VK_EXT_LAYER_SETTINGS_EXTENSION_NAME)) {
                // A loader older than the layer refuses the name, and the layer reads its settings without it.
                info.pNext(Validation.settings(stack));
            }
        }
        info.ppEnabledExtensionNames(Extensions.pointers(stack, extensions));

        PointerBuffer out = stack.mallocPointer(1);
        int result = vkCreateInstance(info, null, out);
        if (result == VK_ERROR_INCOMPATIBLE_DRIVER) {
            throw Failure.ofDevice("no Vulkan driver was found. " + INSTALL);
        }
        check(result, "vkCreateInstance");
        return new VkInstance(out.get(0), info);
    }

    /** Every physical device, usable or not, in the loader's order. There is at least one. */
    public List<Adapter> adapters() {
        try (MemoryStack stack = stackPush()) {
            IntBuffer count = stack.ints(0);
            if (vkEnumeratePhysicalDevices(handle, count, null) < 0 || count.get(0) == 0) {
                throw Failure.ofDevice("no Vulkan driver found a device. " + INSTALL);
            }
            PointerBuffer devices = stack.mallocPointer(count.get(0));
            check(vkEnumeratePhysicalDevices(handle, count, devices), "vkEnumeratePhysicalDevices");
            return IntStream.range(0, count.get(0))
                    .mapToObj(i -> new Adapter(i, new VkPhysicalDevice(devices.get(i), handle)))
                    .toList();
        }
    }

    /** Fails if the validation layer has reported anything. Closing the instance checks once more, for leaks. */
    public void requireValid() {
        if (validation != null) {
            validation.requireSilence();
        }
    }

    /** The raw instance. */
    public VkInstance handle() {
        return handle;
    }

    @Override
    public void close() {
        scope.close();
    }
}
