package dev.kuiper.render.gpu;

import static dev.kuiper.render.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.VMA_ALLOCATOR_CREATE_BUFFER_DEVICE_ADDRESS_BIT;
import static org.lwjgl.util.vma.Vma.vmaCreateAllocator;
import static org.lwjgl.util.vma.Vma.vmaDestroyAllocator;
import static org.lwjgl.vulkan.EXTDebugUtils.vkSetDebugUtilsObjectNameEXT;
import static org.lwjgl.vulkan.KHRPortabilitySubset.VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.vkCreateDevice;
import static org.lwjgl.vulkan.VK10.vkDestroyDevice;
import static org.lwjgl.vulkan.VK10.vkDeviceWaitIdle;
import static org.lwjgl.vulkan.VK10.vkGetDeviceQueue;
import static org.lwjgl.vulkan.VK12.VK_API_VERSION_1_2;
import static org.lwjgl.vulkan.VK13.VK_API_VERSION_1_3;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.vma.VmaAllocatorCreateInfo;
import org.lwjgl.util.vma.VmaVulkanFunctions;
import org.lwjgl.vulkan.VkDebugUtilsObjectNameInfoEXT;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkQueue;

/** The logical device, with its queue, its memory allocator (VMA) and its shader compiler. */
public final class Device implements Resource {
    private final Scope scope = new Scope();
    private final Adapter adapter;
    private final int queueFamily;
    private final int presentFamily;
    private final VkDevice handle;
    private final VkQueue queue;
    private final VkQueue presentQueue;
    private final long allocator;
    private final Shaders shaders;
    private final Set<String> extensions = new LinkedHashSet<>();
    private final Set<FeatureChain.Feature> features = new LinkedHashSet<>();

    /**
     * Opens a usable adapter.
     *
     * @param surface the window that it will present to, or {@code VK_NULL_HANDLE}
     */
    public Device(Adapter adapter, long surface) {
        this(adapter, surface, List.of());
    }

    /** The same, with those of some capabilities turned on that the adapter has. {@link #has} says which they were. */
    public Device(Adapter adapter, long surface, List<Capability> wanted) {
        this.adapter = adapter;
        for (Capability capability : wanted) {
            if (capability.lackedBy(adapter).isEmpty()) {
                extensions.addAll(capability.extensions);
                features.addAll(capability.features);
            }
        }
        queueFamily = adapter.queueFamily(surface);
        presentFamily = adapter.presentFamily(surface);
        try (MemoryStack stack = stackPush()) {
            VkDevice device = createDevice(stack, surface);
            handle = device;
            scope.own(() -> vkDestroyDevice(device, null));

            queue = firstQueue(stack, device, queueFamily);
            presentQueue = firstQueue(stack, device, presentFamily);

            long vma = createAllocator(stack, device);
            allocator = vma;
            scope.own(() -> vmaDestroyAllocator(vma));
            shaders = scope.own(new Shaders());
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    private VkDevice createDevice(MemoryStack stack, long surface) {
        extensions.addAll(adapter.requiredExtensions(surface));
        if (adapter.has(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME)) {
            extensions.add(VK_KHR_PORTABILITY_SUBSET_EXTENSION_NAME);
        }
        int[] families = IntStream.of(queueFamily, presentFamily).distinct().toArray();
        VkDeviceQueueCreateInfo.Buffer queues = VkDeviceQueueCreateInfo.calloc(families.length, stack);
        for (int i = 0; i < families.length; i++) {
            queues.get(i).sType$Default().queueFamilyIndex(families[i]).pQueuePriorities(stack.floats(1));
        }
        VkDeviceCreateInfo info = VkDeviceCreateInfo.calloc(stack)
                .sType$Default()
                .pNext(FeatureChain.of(stack, adapter, features).address())
                .pQueueCreateInfos(queues)
                .ppEnabledExtensionNames(Extensions.pointers(stack, List.copyOf(extensions)));

        PointerBuffer out = stack.mallocPointer(1);
        check(vkCreateDevice(adapter.handle(), info, null, out), "vkCreateDevice");
        int version = adapter.supports(VK_API_VERSION_1_3) ? VK_API_VERSION_1_3 : VK_API_VERSION_1_2;
        return new VkDevice(out.get(0), adapter.handle(), info, version);
    }

    private static VkQueue firstQueue(MemoryStack stack, VkDevice device, int family) {
        PointerBuffer out = stack.mallocPointer(1);
        vkGetDeviceQueue(device, family, 0, out);
        return new VkQueue(out.get(0), device);
    }

    private long createAllocator(MemoryStack stack, VkDevice device) {
        boolean addresses = features.stream().anyMatch(feature -> feature.name().equals("bufferDeviceAddress"));
        VkInstance instance = device.getPhysicalDevice().getInstance();
        VmaAllocatorCreateInfo info = VmaAllocatorCreateInfo.calloc(stack)
                .flags(addresses ? VMA_ALLOCATOR_CREATE_BUFFER_DEVICE_ADDRESS_BIT : 0)
                .vulkanApiVersion(VK_API_VERSION_1_2)
                .instance(instance)
                .physicalDevice(device.getPhysicalDevice())
                .device(device)
                .preferredLargeHeapBlockSize(64 << 20)
                .pVulkanFunctions(VmaVulkanFunctions.calloc(stack).set(instance, device));
        PointerBuffer out = stack.mallocPointer(1);
        check(vmaCreateAllocator(info, out), "vmaCreateAllocator");
        return out.get(0);
    }

    /** Gives an object the name that validation messages and debuggers show, and returns its handle. */
    public long name(int objectType, long object, String name) {
        if (handle.getCapabilitiesInstance().VK_EXT_debug_utils) {
            try (MemoryStack stack = stackPush()) {
                VkDebugUtilsObjectNameInfoEXT info = VkDebugUtilsObjectNameInfoEXT.calloc(stack)
                        .sType$Default()
                        .objectType(objectType)
                        .objectHandle(object)
                        // Names come from users' files, and must fit on the stack.
                        .pObjectName(stack.UTF8(name.substring(0, Math.min(name.length(), 200))));
                check(vkSetDebugUtilsObjectNameEXT(handle, info), "vkSetDebugUtilsObjectNameEXT");
            }
        }
        return object;
    }

    /** Records commands, submits them and waits for them. For work that is done once, not in every frame. */
    public void runNow(Consumer<Commands> work) {
        try (FrameSlot slot = new FrameSlot(this, "one-time work")) {
            work.accept(slot.begin());
            slot.submit(VK_NULL_HANDLE, VK_NULL_HANDLE);
            slot.await();
        }
    }

    /** Waits until the GPU has finished everything. A lost device counts as finished, so that clean-up can go on. */
    public void waitIdle() {
        int result = vkDeviceWaitIdle(handle);
        if (result != VK_ERROR_DEVICE_LOST) {
            check(result, "vkDeviceWaitIdle");
        }
    }

    /** Whether a capability is turned on: it was asked for when the device was opened, and the adapter has all of it. */
    public boolean has(Capability capability) {
        return extensions.containsAll(capability.extensions)
                && features.containsAll(capability.features)
                && capability.lackedBy(adapter).isEmpty();
    }

    /** The physical device. */
    public Adapter adapter() {
        return adapter;
    }

    /** The raw device. */
    public VkDevice handle() {
        return handle;
    }

    /** The queue that draws, computes and transfers. */
    public VkQueue queue() {
        return queue;
    }

    /** The index of the queue's family. */
    public int queueFamily() {
        return queueFamily;
    }

    /** The queue that presents. On nearly every device it is {@link #queue()}. */
    public VkQueue presentQueue() {
        return presentQueue;
    }

    /** The index of that queue's family. */
    public int presentFamily() {
        return presentFamily;
    }

    /** The raw {@code VmaAllocator}. */
    public long allocator() {
        return allocator;
    }

    /** The compiler of this device's pipelines. */
    public Shaders shaders() {
        return shaders;
    }

    /** Whether dynamic rendering and synchronization2 go by their core names, and not by those ending in KHR. */
    boolean isCore13() {
        return handle.getCapabilities().Vulkan13;
    }

    @Override
    public void close() {
        scope.close();
    }
}
