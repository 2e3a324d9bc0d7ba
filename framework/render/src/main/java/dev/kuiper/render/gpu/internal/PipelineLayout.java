package dev.kuiper.render.gpu.internal;

import static dev.kuiper.render.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_PIPELINE_LAYOUT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_ALL;
import static org.lwjgl.vulkan.VK10.vkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyPipelineLayout;

import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorLayout;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.gpu.Resource;
import java.nio.LongBuffer;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;

/** The descriptor sets and the push constants that a pipeline takes. */
public final class PipelineLayout implements Resource {
    private final Device device;
    private final long handle;

    /** A layout of some sets, and of {@link Pipeline#PUSH_BYTES} for every stage. */
    public PipelineLayout(Device device, String name, List<DescriptorLayout> sets) {
        this.device = device;
        try (MemoryStack stack = stackPush()) {
            VkPipelineLayoutCreateInfo info = VkPipelineLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pSetLayouts(stack.longs(
                            sets.stream().mapToLong(DescriptorLayout::handle).toArray()))
                    .pPushConstantRanges(VkPushConstantRange.calloc(1, stack)
                            .stageFlags(VK_SHADER_STAGE_ALL)
                            .size(Pipeline.PUSH_BYTES));
            LongBuffer out = stack.mallocLong(1);
            check(vkCreatePipelineLayout(device.handle(), info, null, out), "vkCreatePipelineLayout");
            handle = device.name(VK_OBJECT_TYPE_PIPELINE_LAYOUT, out.get(0), name);
        }
    }

    /** Binds the first sets at a {@code VkPipelineBindPoint}, for all pipelines whose layouts start as this one does. */
    public void bind(Commands commands, int bindPoint, DescriptorSet... sets) {
        long[] handles = new long[sets.length];
        for (int i = 0; i < sets.length; i++) {
            handles[i] = sets[i].handle();
        }
        vkCmdBindDescriptorSets(commands.handle(), bindPoint, handle, 0, handles, null);
    }

    /** The raw {@code VkPipelineLayout}. */
    public long handle() {
        return handle;
    }

    @Override
    public void close() {
        vkDestroyPipelineLayout(device.handle(), handle, null);
    }
}
