package dev.kuiper.render.draw.internal.passes;

import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;

import dev.kuiper.render.draw.Sky;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.resources.Packing;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;

/** Fills what nothing else has covered with the {@link Sky}. */
final class SkyPainter implements Resource {
    private final Pipeline pipeline;
    private final ByteBuffer push = BufferUtils.createByteBuffer(Pipeline.PUSH_BYTES);

    SkyPainter(PipelineBuilder builder) {
        pipeline = builder.cull(VK_CULL_MODE_NONE).keepDepth().build();
    }

    void paint(Commands commands, DescriptorSet view, Sky sky) {
        Packing.put(push.clear(), sky.zenith(), 0);
        Packing.put(push, sky.horizon(), 0);
        commands.bind(pipeline);
        commands.bind(pipeline, Bindings.VIEW_SET, view);
        commands.push(pipeline, push.flip());
        vkCmdDraw(commands.handle(), 3, 1, 0, 0);
    }

    @Override
    public void close() {
        pipeline.close();
    }
}
