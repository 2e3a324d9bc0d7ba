package dev.kuiper.samples.asteroids;

import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;

import dev.kuiper.render.app.Stage;
import dev.kuiper.render.draw.Lighting;
import dev.kuiper.render.draw.Painter;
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
import dev.kuiper.render.gpu.Sampler;
import dev.kuiper.render.gpu.Use;
import dev.kuiper.render.model.Color;
import org.joml.Vector3f;

/**
 * The backdrop: a nebula, stars, the sun and a ringed planet, all infinitely far. It is drawn after the rocks, so the depth
 * test spares every pixel that they cover. The nebula is costly noise, so it is drawn once, into a texture.
 */
final class Space implements Painter {
    /** A warm sun, the nebula's cool glow from the other side, and a faint violet rim from ahead. */
    static final Lighting LIGHTING = new Lighting(
            new Lighting.Light(new Vector3f(0.80f, -0.48f, -0.22f), new Vector3f(1.18f, 1.06f, 0.9f)),
            new Lighting.Light(new Vector3f(-0.75f, 0.55f, -0.1f), new Vector3f(0.12f, 0.24f, 0.36f)),
            new Lighting.Light(new Vector3f(-0.35f, -0.2f, 0.9f), new Vector3f(0.26f, 0.16f, 0.3f)),
            new Vector3f(0.13f, 0.14f, 0.19f));

    /** What far rocks fade towards. */
    static final Color DUST = Color.of(0x191B33);

    private static final int FACE_TEXELS = 512;
    private static final int STARS = 3000;
    private static final int QUAD_VERTICES = 6;

    private final DescriptorSet nebulaTexture;
    private final Pipeline nebula;
    private final Pipeline stars;
    private final Pipeline planet;

    Space(Stage stage) {
        Device device = stage.device();
        Sampler smooth = stage.own(new Sampler(device, "nebula", info -> info.magFilter(VK_FILTER_LINEAR)
                .minFilter(VK_FILTER_LINEAR)
                .addressModeU(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)
                .addressModeV(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)
                .maxLod(0)));
        DescriptorLayout layout =
                stage.own(new DescriptorLayout(device, "nebula", VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER));
        nebulaTexture =
                stage.own(new DescriptorPool(device, "nebula")).allocate(layout).with(0, bakeNebula(stage), smooth);

        nebula = stage.own(backdrop(stage, "nebula").sets(layout).build());
        stars = stage.own(backdrop(stage, "stars").blend().build());
        planet = stage.own(backdrop(stage, "planet").blend().build());
    }

    private static PipelineBuilder backdrop(Stage stage, String name) {
        return stage.pipeline("space/" + name + ".vert", "space/" + name + ".frag")
                .cull(VK_CULL_MODE_NONE)
                .keepDepth();
    }

    private static Image bakeNebula(Stage stage) {
        Device device = stage.device();
        Image.Shape shape = new Image.Shape(3 * FACE_TEXELS, 2 * FACE_TEXELS, VK_FORMAT_R8G8B8A8_UNORM);
        Image image = stage.own(
                new Image(device, "nebula", shape, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT));
        try (Pipeline bake = new PipelineBuilder(device, "fullscreen.vert", "space/bake.frag")
                .into(new PassFormat(shape.format(), VK_FORMAT_UNDEFINED, 1))
                .cull(VK_CULL_MODE_NONE)
                .build()) {
            device.runNow(commands -> {
                commands.begin(new Pass(image, null, null, true, true));
                commands.bind(bake);
                vkCmdDraw(commands.handle(), 3, 1, 0, 0);
                commands.end();
                commands.transition(image, Use.READ);
            });
        }
        return image;
    }

    @Override
    public void paint(Commands commands) {
        // There are no vertex buffers: each shader works out its corners from gl_VertexIndex.
        commands.bind(nebula);
        commands.bind(nebula, 1, nebulaTexture);
        vkCmdDraw(commands.handle(), 6 * QUAD_VERTICES, 1, 0, 0);
        commands.bind(stars);
        vkCmdDraw(commands.handle(), STARS * 3, 1, 0, 0);
        commands.bind(planet);
        vkCmdDraw(commands.handle(), QUAD_VERTICES, 1, 0, 0);
    }
}
