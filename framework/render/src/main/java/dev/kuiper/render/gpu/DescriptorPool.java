package dev.kuiper.render.gpu;

import static dev.kuiper.render.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_IMAGE;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_DESCRIPTOR_POOL;
import static org.lwjgl.vulkan.VK10.vkAllocateDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorPool;
import static org.lwjgl.vulkan.VK10.vkResetDescriptorPool;

import java.nio.LongBuffer;
import java.util.Arrays;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDescriptorPoolCreateInfo;
import org.lwjgl.vulkan.VkDescriptorPoolSize;
import org.lwjgl.vulkan.VkDescriptorSetAllocateInfo;

/** Hands out descriptor sets, and grows as needed. The sets last as long as the pool. */
public final class DescriptorPool implements Resource {
    private static final int SETS_PER_POOL = 128;
    private static final int MOST_OF_A_TYPE_PER_SET = 8;
    private static final int[] TYPES = {
        VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
        VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, VK_DESCRIPTOR_TYPE_STORAGE_IMAGE
    };

    private final Device device;
    private final String name;
    private final DescriptorWriter writer;
    private final VkDescriptorSetAllocateInfo request =
            VkDescriptorSetAllocateInfo.create().sType$Default();
    private final LongBuffer oneLayout = BufferUtils.createLongBuffer(1);
    private final long[] oneSet = new long[1];
    private long[] pools = {};
    private int allocated;

    /** An empty pool, for sets with up to eight each of uniform buffers, storage buffers, textures and storage images. */
    public DescriptorPool(Device device, String name) {
        this.device = device;
        this.name = name;
        writer = new DescriptorWriter(device);
    }

    /** A new set, still to be filled. */
    public DescriptorSet allocate(DescriptorLayout layout) {
        int index = allocated / SETS_PER_POOL;
        if (index == pools.length) {
            long pool = createPool();
            pools = Arrays.copyOf(pools, index + 1);
            pools[index] = pool;
        }
        request.descriptorPool(pools[index]).pSetLayouts(oneLayout.put(0, layout.handle()));
        check(vkAllocateDescriptorSets(device.handle(), request, oneSet), "vkAllocateDescriptorSets");
        allocated++;
        return new DescriptorSet(writer, layout, oneSet[0]);
    }

    private long createPool() {
        try (MemoryStack stack = stackPush()) {
            VkDescriptorPoolSize.Buffer sizes = VkDescriptorPoolSize.calloc(TYPES.length, stack);
            for (int i = 0; i < TYPES.length; i++) {
                sizes.get(i).set(TYPES[i], SETS_PER_POOL * MOST_OF_A_TYPE_PER_SET);
            }
            var info = VkDescriptorPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .maxSets(SETS_PER_POOL)
                    .pPoolSizes(sizes);
            LongBuffer out = stack.mallocLong(1);
            check(vkCreateDescriptorPool(device.handle(), info, null, out), "vkCreateDescriptorPool");
            return device.name(VK_OBJECT_TYPE_DESCRIPTOR_POOL, out.get(0), name);
        }
    }

    /** Takes every set back. */
    void reset() {
        for (long pool : pools) {
            check(vkResetDescriptorPool(device.handle(), pool, 0), "vkResetDescriptorPool");
        }
        allocated = 0;
    }

    /** The raw {@code VkDescriptorPool}s that it has grown to so far. */
    public long[] handles() {
        return pools.clone();
    }

    @Override
    public void close() {
        for (long pool : pools) {
            vkDestroyDescriptorPool(device.handle(), pool, null);
        }
    }
}
