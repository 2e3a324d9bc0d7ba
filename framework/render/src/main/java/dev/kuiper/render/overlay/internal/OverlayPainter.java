package dev.kuiper.render.overlay.internal;

import static org.lwjgl.nuklear.Nuklear.NK_FORMAT_COUNT;
import static org.lwjgl.nuklear.Nuklear.NK_FORMAT_FLOAT;
import static org.lwjgl.nuklear.Nuklear.NK_FORMAT_R8G8B8A8;
import static org.lwjgl.nuklear.Nuklear.NK_VERTEX_ATTRIBUTE_COUNT;
import static org.lwjgl.nuklear.Nuklear.NK_VERTEX_COLOR;
import static org.lwjgl.nuklear.Nuklear.NK_VERTEX_POSITION;
import static org.lwjgl.nuklear.Nuklear.NK_VERTEX_TEXCOORD;
import static org.lwjgl.nuklear.Nuklear.nk_buffer_init_fixed;
import static org.lwjgl.nuklear.Nuklear.nk_convert;
import static org.lwjgl.nuklear.Nuklear.nnk_buffer_init_fixed;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT16;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexed;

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
import org.lwjgl.BufferUtils;
import org.lwjgl.nuklear.NkBuffer;
import org.lwjgl.nuklear.NkConvertConfig;
import org.lwjgl.nuklear.NkDrawVertexLayoutElement;

/** Turns what Nuklear has laid out into triangles, and draws them over a finished frame. */
final class OverlayPainter implements Resource {
    private static final int VERTEX_BYTES = 20;

    /** Indices have 16 bits. The overlay needs about a tenth of this. */
    private static final int MOST_VERTICES = 1 << 15;

    private final Scope scope = new Scope();
    private final Toolkit toolkit;
    private final Pipeline pipeline;
    private final DescriptorSet font;
    private final NkDrawVertexLayoutElement.Buffer vertexLayout = NkDrawVertexLayoutElement.create(4);
    private final NkConvertConfig config;
    private final ByteBuffer drawMemory = BufferUtils.createByteBuffer(16 << 10);
    private final ByteBuffer constants = BufferUtils.createByteBuffer(3 * Float.BYTES);
    private final NkBuffer draws = NkBuffer.create();
    private final NkBuffer vertexBuffer = NkBuffer.create();
    private final NkBuffer indexBuffer = NkBuffer.create();

    OverlayPainter(Device device, int colorFormat, Toolkit toolkit) {
        this.toolkit = toolkit;
        config = configure();
        try {
            Image.Shape shape = new Image.Shape(toolkit.font.width(), toolkit.font.height(), VK_FORMAT_R8G8B8A8_UNORM);
            int usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
            Image image = scope.own(new Image(device, "overlay font", shape, usage));
            device.runNow(commands -> commands.upload(image, toolkit.font.pixels()));
            Sampler linear = scope.own(new Sampler(device, "overlay font", info -> info.magFilter(VK_FILTER_LINEAR)
                    .minFilter(VK_FILTER_LINEAR)));
            DescriptorLayout layout =
                    scope.own(new DescriptorLayout(device, "overlay", VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER));
            font = scope.own(new DescriptorPool(device, "overlay"))
                    .allocate(layout)
                    .with(0, image, linear);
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

    /** One draw call with no scissor does, since the layout keeps everything inside its panel. */
    void paint(Commands commands, Image target, float scale, boolean clear) {
        Slice vertices = commands.scratch((long) MOST_VERTICES * VERTEX_BYTES);
        Slice indices = commands.scratch(2L * MOST_VERTICES * Short.BYTES);
        nk_buffer_init_fixed(draws, drawMemory);
        nnk_buffer_init_fixed(vertexBuffer.address(), vertices.mapped(), vertices.size());
        nnk_buffer_init_fixed(indexBuffer.address(), indices.mapped(), indices.size());
        nk_convert(toolkit.context, draws, vertexBuffer, indexBuffer, config);

        commands.begin(new Pass(target, null, null, clear, true));
        commands.bind(pipeline);
        commands.bind(pipeline, 0, font);
        commands.push(
                pipeline,
                constants
                        .clear()
                        .putFloat(2f / target.shape().width())
                        .putFloat(2f / target.shape().height())
                        .putFloat(scale)
                        .flip());
        commands.bindVertices(0, vertices);
        vkCmdBindIndexBuffer(commands.handle(), indices.buffer(), indices.offset(), VK_INDEX_TYPE_UINT16);
        vkCmdDrawIndexed(commands.handle(), (int) indexBuffer.allocated() / Short.BYTES, 1, 0, 0, 0);
        commands.end();
    }

    private NkConvertConfig configure() {
        vertexLayout.get(0).set(NK_VERTEX_POSITION, NK_FORMAT_FLOAT, 0);
        vertexLayout.get(1).set(NK_VERTEX_TEXCOORD, NK_FORMAT_FLOAT, 8);
        vertexLayout.get(2).set(NK_VERTEX_COLOR, NK_FORMAT_R8G8B8A8, 16);
        vertexLayout.get(3).set(NK_VERTEX_ATTRIBUTE_COUNT, NK_FORMAT_COUNT, 0);
        return NkConvertConfig.create()
                .vertex_layout(vertexLayout)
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
