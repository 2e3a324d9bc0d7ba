package dev.kuiper.render.gpu;

import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.vkDestroyPipeline;

import dev.kuiper.render.gpu.internal.PipelineLayout;
import java.util.List;

/** A graphics or compute pipeline with its layout. Make one with a {@link PipelineBuilder}. */
public final class Pipeline implements Resource {
    /**
     * Every pipeline has this many bytes of push constants, the most that all devices offer, in all stages. Sharing one
     * range keeps layouts compatible, so descriptor sets stay bound when the pipeline changes.
     */
    public static final int PUSH_BYTES = 128;

    private final Device device;
    private final PipelineBuilder recipe;
    private final PipelineLayout layout;
    private long handle;

    Pipeline(Device device, PipelineBuilder recipe, List<DescriptorLayout> sets) {
        this.device = device;
        this.recipe = recipe;
        layout = new PipelineLayout(device, recipe.name(), sets);
        try {
            handle = recipe.create(layout.handle());
        } catch (RuntimeException e) {
            layout.close();
            throw e;
        }
        device.shaders().track(this);
    }

    void rebuild() {
        long rebuilt = recipe.create(layout.handle());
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
        return layout.handle();
    }

    @Override
    public void close() {
        device.shaders().forget(this);
        vkDestroyPipeline(device.handle(), handle, null);
        layout.close();
    }
}
