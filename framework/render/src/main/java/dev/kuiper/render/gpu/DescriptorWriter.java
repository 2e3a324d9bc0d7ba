package dev.kuiper.render.gpu;

import static org.lwjgl.vulkan.VK10.vkUpdateDescriptorSets;

import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** Fills descriptors through structs that it keeps, since a frame fills dozens and should leave little garbage. */
final class DescriptorWriter {
    private final Device device;
    private final VkDescriptorBufferInfo.Buffer buffer = VkDescriptorBufferInfo.create(1);
    private final VkDescriptorImageInfo.Buffer image = VkDescriptorImageInfo.create(1);

    /** Vulkan reads whichever of the two the descriptor's type calls for. */
    private final VkWriteDescriptorSet.Buffer write = VkWriteDescriptorSet.create(1)
            .sType$Default()
            .descriptorCount(1)
            .pBufferInfo(buffer)
            .pImageInfo(image);

    DescriptorWriter(Device device) {
        this.device = device;
    }

    void write(long set, int binding, int type, Slice slice) {
        buffer.buffer(slice.buffer()).offset(slice.offset()).range(slice.size());
        update(set, binding, type);
    }

    void write(long set, int binding, int type, long view, int layout, long sampler) {
        image.imageView(view).imageLayout(layout).sampler(sampler);
        update(set, binding, type);
    }

    private void update(long set, int binding, int type) {
        vkUpdateDescriptorSets(
                device.handle(), write.dstSet(set).dstBinding(binding).descriptorType(type), null);
    }
}
