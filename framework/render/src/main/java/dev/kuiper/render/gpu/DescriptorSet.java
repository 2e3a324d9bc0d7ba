package dev.kuiper.render.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.vkUpdateDescriptorSets;

import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** The buffers and images that a shader sees. Fill it before it is bound, and leave it alone after. */
public final class DescriptorSet {
    private final Device device;
    private final DescriptorLayout layout;
    private final long handle;

    DescriptorSet(Device device, DescriptorLayout layout, long handle) {
        this.device = device;
        this.layout = layout;
        this.handle = handle;
    }

    /** Puts a uniform or storage buffer at a binding. */
    public DescriptorSet with(int binding, Slice slice) {
        try (MemoryStack stack = stackPush()) {
            var info = VkDescriptorBufferInfo.calloc(1, stack)
                    .buffer(slice.buffer())
                    .offset(slice.offset())
                    .range(slice.size());
            vkUpdateDescriptorSets(device.handle(), write(stack, binding).pBufferInfo(info), null);
        }
        return this;
    }

    /** Puts a texture at a binding. The image must be in {@link Use#READ} when it is sampled. */
    public DescriptorSet with(int binding, Image image, Sampler sampler) {
        return with(binding, image.view(), Use.READ, sampler.handle());
    }

    /** Puts a raw image view at a binding, with a raw sampler or, for a storage image, {@code VK_NULL_HANDLE}. */
    public DescriptorSet with(int binding, long view, Use use, long sampler) {
        try (MemoryStack stack = stackPush()) {
            var info = VkDescriptorImageInfo.calloc(1, stack)
                    .imageView(view)
                    .imageLayout(use.layout)
                    .sampler(sampler);
            vkUpdateDescriptorSets(device.handle(), write(stack, binding).pImageInfo(info), null);
        }
        return this;
    }

    private VkWriteDescriptorSet.Buffer write(MemoryStack stack, int binding) {
        return VkWriteDescriptorSet.calloc(1, stack)
                .sType$Default()
                .dstSet(handle)
                .dstBinding(binding)
                .descriptorType(layout.type(binding))
                .descriptorCount(1);
    }

    /** The raw {@code VkDescriptorSet}. */
    public long handle() {
        return handle;
    }
}
