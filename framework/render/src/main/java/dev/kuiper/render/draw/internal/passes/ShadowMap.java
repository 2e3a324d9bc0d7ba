package dev.kuiper.render.draw.internal.passes;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_GREATER_OR_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_D16_UNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;

import dev.kuiper.render.draw.internal.view.Detail;
import dev.kuiper.render.draw.internal.view.SunView;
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
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** The depth of the scene as the key light sees it: the frame's second view, which covers a ball of the world. */
public final class ShadowMap implements Resource {
    static final PassFormat FORMAT = new PassFormat(VK_FORMAT_UNDEFINED, VK_FORMAT_D16_UNORM, 1);

    /** How far towards the sun, in radii of the ball, things still cast shadows into it. */
    private static final double REACH = 4;

    /** The map moves in steps of this share of the ball's width, and is wider than the ball by one step. */
    private static final int STEPS = 8;

    private static final double MARGIN = 1 + 1.0 / STEPS;

    private final Scope scope = new Scope();
    private final Placement sun = new Placement();
    private final Device device;

    /** The texels across the ball. */
    private final int size;

    private final Sampler sampler;
    private @Nullable Image blank;
    private @Nullable Image image;

    /** The shadows of what stands still, in frames that have moving casters too. */
    private @Nullable Image kept;

    public ShadowMap(Device device) {
        this.device = device;
        size = device.adapter().isSoftware()
                ? 2048
                : device.adapter().limits().maxImageDimension2D() > 4096 ? 4096 : 3584;
        // With reversed depth, a point is lit when it is no farther from the sun than what the map holds.
        sampler = scope.own(new Sampler(device, "shadows", info -> info.magFilter(VK_FILTER_LINEAR)
                .minFilter(VK_FILTER_LINEAR)
                .addressModeU(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)
                .addressModeV(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)
                .compareEnable(true)
                .compareOp(VK_COMPARE_OP_GREATER_OR_EQUAL)));
    }

    /**
     * The sun's view of a ball of the world. Its steps are whole texels, so that shadows' edges do not crawl.
     *
     * @param detail with which what stands still gets the coarsest level whose error is under a texel
     */
    public SunView view(Vector3dc center, double radius, Vector3fc direction, Vector3dc anchor, Detail detail) {
        Quaterniondc orientation =
                sun.lookAt(new Vector3d(direction), new Vector3d(0, 1, 0)).orientation();
        double step = 2 * radius / STEPS;
        Vector3d wanted = orientation.transformInverse(center, new Vector3d());
        Vector3d middle = new Vector3d(wanted).div(step).round().mul(step);
        Vector3d off = wanted.sub(middle).div(radius);
        double reach = MARGIN * radius;
        double texel = 2 * radius / size;
        View view = View.orthographic(
                orientation.transform(middle, new Vector3d()).sub(anchor),
                orientation,
                reach,
                -REACH * reach,
                2 * reach);
        return new SunView(
                view.withLodOffset(Float.isFinite(detail.focalLength()) ? (float) (texel * detail.focalLength()) : 1),
                new SunView.Placement(middle, direction, radius),
                texel,
                new Vector4f((float) -off.x, (float) off.y, (float) ((2 - 2 * MARGIN - off.z) / (REACH + 2)), (float)
                        MARGIN));
    }

    /** What shaders read. */
    Image image() {
        return requireNonNull(image);
    }

    Image kept() {
        if (kept == null) {
            kept = create("kept shadows", size + size / STEPS);
        }
        return kept;
    }

    /** Makes the map if a frame needs it, and the stand-in that views without shadows bind, since a descriptor cannot be left empty. */
    public void prepare(Commands commands, boolean needed) {
        if (needed && image == null) {
            image = create("shadow map", size + size / STEPS);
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
        int usage = VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                | VK_IMAGE_USAGE_SAMPLED_BIT
                | VK_IMAGE_USAGE_TRANSFER_SRC_BIT
                | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
        return scope.own(new Image(device, name, new Image.Shape(side, side, FORMAT.depth()), usage));
    }

    @Override
    public void close() {
        scope.close();
    }
}
