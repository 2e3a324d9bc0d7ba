package dev.kuiper.render.gpu;

import static dev.kuiper.render.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRDynamicRendering.VK_KHR_DYNAMIC_RENDERING_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceSupportKHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_KHR_SWAPCHAIN_EXTENSION_NAME;
import static org.lwjgl.vulkan.KHRSynchronization2.VK_KHR_SYNCHRONIZATION_2_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.VK_API_VERSION_MAJOR;
import static org.lwjgl.vulkan.VK10.VK_API_VERSION_MINOR;
import static org.lwjgl.vulkan.VK10.VK_API_VERSION_PATCH;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_HEAP_DEVICE_LOCAL_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_CPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU;
import static org.lwjgl.vulkan.VK10.VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_COMPUTE_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_GRAPHICS_BIT;
import static org.lwjgl.vulkan.VK10.VK_TRUE;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceFeatures;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceFormatProperties;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceMemoryProperties;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceProperties;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceQueueFamilyProperties;
import static org.lwjgl.vulkan.VK11.vkGetPhysicalDeviceProperties2;
import static org.lwjgl.vulkan.VK12.VK_API_VERSION_1_2;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkFormatProperties;
import org.lwjgl.vulkan.VkMemoryHeap;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceDriverProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties2;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/** A physical device: what it is, what it can do, and what it lacks of the things that Kuiper needs. */
public final class Adapter {
    /** What drawing a mesh binds. Vulkan promises four. */
    private static final int STORAGE_BUFFERS = 5;

    private final int index;
    private final VkPhysicalDevice handle;
    private final Set<String> extensions;
    // These structs live in garbage-collected buffers, so an adapter needs no closing.
    private final VkPhysicalDeviceProperties properties = VkPhysicalDeviceProperties.create();
    private final VkPhysicalDeviceFeatures features = VkPhysicalDeviceFeatures.create();
    private final VkQueueFamilyProperties.Buffer families;

    Adapter(int index, VkPhysicalDevice handle) {
        this.index = index;
        this.handle = handle;
        extensions = Extensions.of(handle);
        vkGetPhysicalDeviceProperties(handle, properties);
        vkGetPhysicalDeviceFeatures(handle, features);
        int[] count = {0};
        vkGetPhysicalDeviceQueueFamilyProperties(handle, count, null);
        families = VkQueueFamilyProperties.create(count[0]);
        vkGetPhysicalDeviceQueueFamilyProperties(handle, count, families);
    }

    /** Its place in the loader's list, which {@code --device} accepts. */
    public int index() {
        return index;
    }

    /** The name that the driver gives it. */
    public String name() {
        return properties.deviceNameString();
    }

    /** Its kind. */
    public Kind kind() {
        return switch (properties.deviceType()) {
            case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU -> Kind.DISCRETE;
            case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU -> Kind.INTEGRATED;
            case VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU -> Kind.VIRTUAL;
            case VK_PHYSICAL_DEVICE_TYPE_CPU -> Kind.SOFTWARE;
            default -> Kind.OTHER;
        };
    }

    /** Kinds of device, the preferred first. */
    public enum Kind {
        /** A GPU with its own memory. */
        DISCRETE,
        /** A GPU that shares the processor's memory. */
        INTEGRATED,
        /** A virtual machine's GPU. */
        VIRTUAL,
        /** A device that does not say what it is. */
        OTHER,
        /** A driver that renders on the CPU. */
        SOFTWARE
    }

    /** Whether it renders on the CPU. */
    public boolean isSoftware() {
        return kind() == Kind.SOFTWARE;
    }

    /** The Vulkan version that it supports, such as {@code 1.3.230}. */
    public String version() {
        int version = properties.apiVersion();
        return VK_API_VERSION_MAJOR(version) + "." + VK_API_VERSION_MINOR(version) + "."
                + VK_API_VERSION_PATCH(version);
    }

    /** The driver's name and version. */
    public String driver() {
        if (!supports(VK_API_VERSION_1_2)) {
            return "unknown";
        }
        try (MemoryStack stack = stackPush()) {
            var driver = VkPhysicalDeviceDriverProperties.calloc(stack).sType$Default();
            vkGetPhysicalDeviceProperties2(
                    handle,
                    VkPhysicalDeviceProperties2.calloc(stack).sType$Default().pNext(driver));
            return (driver.driverNameString() + " " + driver.driverInfoString()).strip();
        }
    }

    /** The size of its largest device-local heap, in bytes. */
    public long memory() {
        try (MemoryStack stack = stackPush()) {
            var memory = VkPhysicalDeviceMemoryProperties.calloc(stack);
            vkGetPhysicalDeviceMemoryProperties(handle, memory);
            return memory.memoryHeaps().stream()
                    .filter(heap -> (heap.flags() & VK_MEMORY_HEAP_DEVICE_LOCAL_BIT) != 0)
                    .mapToLong(VkMemoryHeap::size)
                    .max()
                    .orElse(0);
        }
    }

    /**
     * What it lacks; empty when it is usable.
     *
     * @param surface the window that it must present to, or {@code VK_NULL_HANDLE}
     */
    public List<String> lacks(long surface) {
        List<String> lacks = new ArrayList<>();
        if (!supports(VK_API_VERSION_1_2)) {
            lacks.add("Vulkan 1.2");
        }
        requiredExtensions(surface).stream().filter(name -> !has(name)).forEach(lacks::add);
        if (queueFamily(surface) < 0) {
            lacks.add("a graphics queue");
        } else if (presentFamily(surface) < 0) {
            lacks.add("a queue that can present to this window");
        }
        if (!supportsFormat(VK_FORMAT_D32_SFLOAT, VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT)) {
            lacks.add("a floating-point depth buffer");
        }
        if (Integer.compareUnsigned(limits().maxPerStageDescriptorStorageBuffers(), STORAGE_BUFFERS) < 0) {
            lacks.add(STORAGE_BUFFERS + " storage buffers in a shader");
        }
        return lacks;
    }

    /** Whether optimally tiled images of a format have all the given {@code VkFormatFeatureFlags}. */
    public boolean supportsFormat(int format, int featureFlags) {
        try (MemoryStack stack = stackPush()) {
            VkFormatProperties support = VkFormatProperties.calloc(stack);
            vkGetPhysicalDeviceFormatProperties(handle, format, support);
            return (support.optimalTilingFeatures() & featureFlags) == featureFlags;
        }
    }

    /** Its limits. */
    public VkPhysicalDeviceLimits limits() {
        return properties.limits();
    }

    /** Its optional features. */
    public VkPhysicalDeviceFeatures features() {
        return features;
    }

    /** The raw physical device. */
    public VkPhysicalDevice handle() {
        return handle;
    }

    boolean supports(int apiVersion) {
        return properties.apiVersion() >= apiVersion;
    }

    boolean has(String extension) {
        return extensions.contains(extension);
    }

    List<String> requiredExtensions(long surface) {
        List<String> required = new ArrayList<>();
        if (!supports(VK_API_VERSION_1_3)) {
            required.add(VK_KHR_DYNAMIC_RENDERING_EXTENSION_NAME);
            required.add(VK_KHR_SYNCHRONIZATION_2_EXTENSION_NAME);
        }
        if (surface != VK_NULL_HANDLE) {
            required.add(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
        }
        return required;
    }

    /** A family that can draw and compute, and present too if there is such a one; or -1. */
    int queueFamily(long surface) {
        return firstFamily(family -> draws(family) && presents(family, surface))
                .orElse(firstFamily(this::draws).orElse(-1));
    }

    /** That same family if it can present, or else any that can; or -1. */
    int presentFamily(long surface) {
        int drawing = queueFamily(surface);
        return presents(drawing, surface)
                ? drawing
                : firstFamily(family -> presents(family, surface)).orElse(-1);
    }

    private OptionalInt firstFamily(IntPredicate wanted) {
        return IntStream.range(0, families.capacity()).filter(wanted).findFirst();
    }

    private boolean draws(int family) {
        int needed = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
        return (families.get(family).queueFlags() & needed) == needed;
    }

    private boolean presents(int family, long surface) {
        int[] presents = {VK_TRUE};
        if (surface != VK_NULL_HANDLE) {
            check(
                    vkGetPhysicalDeviceSurfaceSupportKHR(handle, family, surface, presents),
                    "vkGetPhysicalDeviceSurfaceSupportKHR");
        }
        return presents[0] == VK_TRUE;
    }

    /** The nanoseconds of a tick, asked anew: MoltenVK revises it as the GPU's clock changes. */
    float timestampPeriod() {
        vkGetPhysicalDeviceProperties(handle, properties);
        return properties.limits().timestampPeriod();
    }

    int timestampBits(int family) {
        return families.get(family).timestampValidBits();
    }
}
