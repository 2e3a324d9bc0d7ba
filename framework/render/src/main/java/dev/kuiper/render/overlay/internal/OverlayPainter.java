package dev.kuiper.render.overlay.internal;

import static org.lwjgl.nuklear.Nuklear.NK_FORMAT_COUNT;
import static org.lwjgl.nuklear.Nuklear.NK_FORMAT_FLOAT;
import static org.lwjgl.nuklear.Nuklear.NK_FORMAT_R8G8B8A8;
import static org.lwjgl.nuklear.Nuklear.NK_VERTEX_ATTRIBUTE_COUNT;
import static org.lwjgl.nuklear.Nuklear.NK_VERTEX_COLOR;
import static org.lwjgl.nuklear.Nuklear.NK_VERTEX_POSITION;
import static org.lwjgl.nuklear.Nuklear.NK_VERTEX_TEXCOORD;
import static org.lwjgl.nuklear.Nuklear.nk__draw_begin;
import static org.lwjgl.nuklear.Nuklear.nk__draw_next;
import static org.lwjgl.nuklear.Nuklear.nk_buffer_init_fixed;
import static org.lwjgl.nuklear.Nuklear.nk_convert;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT16;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexed;
import static org.lwjgl.vulkan.VK10.vkCmdSetScissor;

import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorLayout;
import dev.kuiper.render.gpu.DescriptorPool;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Pass;
import dev.kuiper.render.gpu.PassFormat;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Sampler;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.gpu.Slice;
import java.nio.ByteBuffer;
import org.lwjgl.nuklear.NkBuffer;
import org.lwjgl.nuklear.NkConvertConfig;
import org.lwjgl.nuklear.NkDrawCommand;
import org.lwjgl.nuklear.NkDrawVertexLayoutElement;
import org.lwjgl.nuklear.NkRect;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkRect2D;

/** Turns what Nuklear has laid out into triangles, and draws them over a finished frame. */
final class OverlayPainter implements Resource {
    private static final int VERTEX_BYTES = 20;

    /** Indices have 16 bits. The overlay needs about a tenth of this. */
    private static final int MOST_VERTICES = 1 << 15;

    private final Scope scope = new Scope();
    private final Toolkit toolkit;
    private final Pipeline pipeline;
    private final DescriptorSet font;

    OverlayPainter(Device device, int colorFormat, Toolkit toolkit) {
        this.toolkit = toolkit;
        try {
            Image.Shape shape = new Image.Shape(toolkit.font.width(), toolkit.font.height(), VK_FORMAT_R8G8B8A8_UNORM);
            int usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
            Image image = scope.own(new Image(device, "overlay font", shape, usage));
            device.runNow(commands -> commands.upload(image, toolkit.font.pixels()));
            Sampler nearest = scope.own(new Sampler(device, "overlay font", info -> {}));
            DescriptorLayout layout =
                    scope.own(new DescriptorLayout(device, "overlay", VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER));
            font = scope.own(new DescriptorPool(device, "overlay"))
                    .allocate(layout)
                    .with(0, image, nearest);
            pipeline = scope.own(new PipelineBuilder(device, "overlay.vert", "overlay.frag")
                    .into(new PassFormat(colorFormat, VK_FORMAT_UNDEFINED, 1))
                    .sets(layout)
                    .cull(VK_CULL_MODE_NONE)
                    .blend()
                    .vertices(VERTEX_BYTES)
                    .attribute(VK_FORMAT_R32G32_SFLOAT, 0)
                    .attribute(VK_FORMAT_R32G32_SFLOAT, 8)
                    .attribute(VK_FORMAT_R8G8B8A8_UNORM, 16)
                    .build());
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    void paint(Commands commands, Image target, int scale) {
        Slice vertices = commands.scratch((long) MOST_VERTICES * VERTEX_BYTES);
        Slice indices = commands.scratch(2L * MOST_VERTICES * Short.BYTES);
        int width = target.shape().width();
        int height = target.shape().height();
        try (MemoryStack stack = stackPush()) {
            NkBuffer draws = over(stack, stack.malloc(16, 16 << 10));
            nk_convert(
                    toolkit.context, draws, over(stack, vertices.bytes()), over(stack, indices.bytes()), config(stack));

            commands.begin(new Pass(target, null, null, false, true));
            commands.bind(pipeline);
            commands.bind(pipeline, 0, font);
            commands.push(
                    pipeline,
                    stack.malloc(8)
                            .putFloat(2f * scale / width)
                            .putFloat(2f * scale / height)
                            .flip());
            commands.bindVertices(0, vertices);
            vkCmdBindIndexBuffer(commands.handle(), indices.buffer(), indices.offset(), VK_INDEX_TYPE_UINT16);
            VkRect2D.Buffer scissor = VkRect2D.calloc(1, stack);
            int first = 0;
            for (NkDrawCommand draw = nk__draw_begin(toolkit.context, draws);
                    draw != null;
                    draw = nk__draw_next(draw, draws, toolkit.context)) {
                NkRect clip = draw.clip_rect();
                int left = clamp(clip.x() * scale, width);
                int top = clamp(clip.y() * scale, height);
                scissor.offset().set(left, top);
                scissor.extent()
                        .set(
                                Math.max(0, clamp((clip.x() + clip.w()) * scale, width) - left),
                                Math.max(0, clamp((clip.y() + clip.h()) * scale, height) - top));
                vkCmdSetScissor(commands.handle(), 0, scissor);
                vkCmdDrawIndexed(commands.handle(), draw.elem_count(), 1, first, 0, 0);
                first += draw.elem_count();
            }
            commands.end();
        }
    }

    private static int clamp(float pixel, int size) {
        return Math.max(0, Math.min(size, (int) pixel));
    }

    private static NkBuffer over(MemoryStack stack, ByteBuffer memory) {
        NkBuffer buffer = NkBuffer.calloc(stack);
        nk_buffer_init_fixed(buffer, memory);
        return buffer;
    }

    private NkConvertConfig config(MemoryStack stack) {
        NkDrawVertexLayoutElement.Buffer layout = NkDrawVertexLayoutElement.calloc(4, stack);
        layout.get(0).set(NK_VERTEX_POSITION, NK_FORMAT_FLOAT, 0);
        layout.get(1).set(NK_VERTEX_TEXCOORD, NK_FORMAT_FLOAT, 8);
        layout.get(2).set(NK_VERTEX_COLOR, NK_FORMAT_R8G8B8A8, 16);
        layout.get(3).set(NK_VERTEX_ATTRIBUTE_COUNT, NK_FORMAT_COUNT, 0);
        return NkConvertConfig.calloc(stack)
                .vertex_layout(layout)
                .vertex_size(VERTEX_BYTES)
                .vertex_alignment(Float.BYTES)
                .tex_null(toolkit.white)
                .circle_segment_count(16)
                .arc_segment_count(8)
                .curve_segment_count(8)
                .global_alpha(1);
    }

    @Override
    public void close() {
        scope.close();
    }
}
