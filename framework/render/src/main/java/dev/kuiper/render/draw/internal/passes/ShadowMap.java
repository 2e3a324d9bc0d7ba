package dev.kuiper.render.draw.internal.passes;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_GREATER_OR_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D16_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;

import dev.kuiper.render.draw.internal.view.View;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Pass;
import dev.kuiper.render.gpu.PassFormat;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Sampler;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.gpu.Use;
import dev.kuiper.spatial.camera.Placement;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The depth of the scene as the key light sees it: the frame's second view, which covers a ball of the world. */
public final class ShadowMap implements Resource {
    static final PassFormat FORMAT = new PassFormat(VK_FORMAT_UNDEFINED, VK_FORMAT_D16_UNORM, 1);

    /** How far towards the sun, in radii of the ball, things still cast shadows into it. */
    private static final double REACH = 4;

    private final Scope scope = new Scope();
    private final Placement sun = new Placement();
    private final Device device;
    private final int size;
    private final Sampler sampler;
    private @Nullable Image blank;
    private @Nullable Image image;

    public ShadowMap(Device device) {
        this.device = device;
        size = device.adapter().isSoftware() ? 2048 : 4096;
        // With reversed depth, a point is lit when it is no farther from the sun than what the map holds.
        sampler = scope.own(new Sampler(device, "shadows", info -> info.magFilter(VK_FILTER_LINEAR)
                .minFilter(VK_FILTER_LINEAR)
                .addressModeU(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)
                .addressModeV(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)
                .compareEnable(true)
                .compareOp(VK_COMPARE_OP_GREATER_OR_EQUAL)));
    }

    /** The sun's view of a ball of the world. It moves in whole texels, so that shadows' edges do not crawl. */
    public View view(Vector3dc center, double radius, Vector3fc direction, Vector3dc anchor) {
        Quaterniondc orientation =
                sun.lookAt(new Vector3d(direction), new Vector3d(0, 1, 0)).orientation();
        double texel = texel(radius);
        Vector3d eye = orientation
                .transformInverse(center, new Vector3d())
                .div(texel)
                .round()
                .mul(texel);
        return View.orthographic(
                orientation.transform(eye).sub(anchor), orientation, radius, -REACH * radius, 2 * radius);
    }

    /** The width of a texel in the world. */
    double texel(double radius) {
        return 2 * radius / size;
    }

    /** Starts the pass that draws the map. */
    void begin(Commands commands) {
        commands.begin(new Pass(null, null, image, true, true));
    }

    /** Ends that pass, and makes the map readable. */
    void end(Commands commands) {
        commands.end();
        commands.transition(requireNonNull(image), Use.READ);
    }

    /** Makes the map if a frame needs it, and the stand-in that views without shadows bind, since a descriptor cannot be left empty. */
    public void prepare(Commands commands, boolean needed) {
        if (needed && image == null) {
            image = create("shadow map", size);
        }
        if (blank == null) {
            blank = create("no shadows", 1);
            commands.begin(new Pass(null, null, blank, true, true));
            commands.end();
            commands.transition(blank, Use.READ);
        }
    }

    void bind(DescriptorSet set, int binding, boolean drawn) {
        set.with(binding, requireNonNull(drawn ? image : blank), sampler);
    }

    private Image create(String name, int side) {
        int usage = VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT;
        return scope.own(new Image(device, name, new Image.Shape(side, side, FORMAT.depth()), usage));
    }

    @Override
    public void close() {
        scope.close();
    }
}
