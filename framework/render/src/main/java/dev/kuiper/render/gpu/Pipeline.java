package dev.kuiper.render.gpu;

import static dev.kuiper.render.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_PIPELINE_LAYOUT;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_ALL;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyPipeline;
import static org.lwjgl.vulkan.VK10.vkDestroyPipelineLayout;

import java.nio.LongBuffer;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;

/** A graphics or compute pipeline with its layout. Make one with a {@link PipelineBuilder}. */
public final class Pipeline implements Resource {
    /**
     * Every pipeline has this many bytes of push constants, the most that all devices offer, in all stages. Sharing one
     * range keeps layouts compatible, so descriptor sets stay bound when the pipeline changes.
     */
    public static final int PUSH_BYTES = 128;

    private final Device device;
    private final PipelineBuilder recipe;
    private final long layout;
    private long handle;

    Pipeline(Device device, PipelineBuilder recipe, List<DescriptorLayout> sets) {
        this.device = device;
        this.recipe = recipe;
        try (MemoryStack stack = stackPush()) {
            VkPipelineLayoutCreateInfo info = VkPipelineLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pSetLayouts(stack.longs(
                            sets.stream().mapToLong(DescriptorLayout::handle).toArray()))
                    .pPushConstantRanges(VkPushConstantRange.calloc(1, stack)
                            .stageFlags(VK_SHADER_STAGE_ALL)
                            .size(PUSH_BYTES));
            LongBuffer out = stack.mallocLong(1);
            check(vkCreatePipelineLayout(device.handle(), info, null, out), "vkCreatePipelineLayout");
            layout = device.name(VK_OBJECT_TYPE_PIPELINE_LAYOUT, out.get(0), recipe.name());
        }
        try {
            handle = recipe.create(layout);
        } catch (RuntimeException e) {
            vkDestroyPipelineLayout(device.handle(), layout, null);
            throw e;
        }
        device.shaders().track(this);
    }

    void rebuild() {
        long rebuilt = recipe.create(layout);
        vkDestroyPipeline(device.handle(), handle, null);
        handle = rebuilt;
    }

    int bindPoint() {
        return recipe.isCompute() ? VK_PIPELINE_BIND_POINT_COMPUTE : VK_PIPELINE_BIND_POINT_GRAPHICS;
    }

    /** The raw {@code VkPipeline}. It changes when shaders are reloaded, so ask for it each frame. */
    public long handle() {
        return handle;
    }

    /** The raw {@code VkPipelineLayout}. */
    public long layout() {
        return layout;
    }

    @Override
    public void close() {
        device.shaders().forget(this);
        vkDestroyPipeline(device.handle(), handle, null);
        vkDestroyPipelineLayout(device.handle(), layout, null);
    }
}
