package dev.kuiper.render.gpu;

import static dev.kuiper.render.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_DESCRIPTOR_SET_LAYOUT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_ALL;
import static org.lwjgl.vulkan.VK10.vkCreateDescriptorSetLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyDescriptorSetLayout;

import java.nio.LongBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;

/** The shape of a descriptor set: one descriptor a binding, numbered from 0, seen by every shader stage. */
public final class DescriptorLayout implements Resource {
    private final Device device;
    private final int[] types;
    private final long handle;

    /** A layout with one binding for each {@code VkDescriptorType}. */
    public DescriptorLayout(Device device, String name, int... types) {
        this.device = device;
        this.types = types.clone();
        try (MemoryStack stack = stackPush()) {
            var bindings = VkDescriptorSetLayoutBinding.calloc(types.length, stack);
            for (int i = 0; i < types.length; i++) {
                bindings.get(i)
                        .binding(i)
                        .descriptorType(types[i])
                        .descriptorCount(1)
                        .stageFlags(VK_SHADER_STAGE_ALL);
            }
            var info = VkDescriptorSetLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pBindings(bindings);
            LongBuffer out = stack.mallocLong(1);
            check(vkCreateDescriptorSetLayout(device.handle(), info, null, out), "vkCreateDescriptorSetLayout");
            handle = device.name(VK_OBJECT_TYPE_DESCRIPTOR_SET_LAYOUT, out.get(0), name);
        }
    }

    int type(int binding) {
        return types[binding];
    }

    /** The raw {@code VkDescriptorSetLayout}. */
    public long handle() {
        return handle;
    }

    @Override
    public void close() {
        vkDestroyDescriptorSetLayout(device.handle(), handle, null);
    }
}
