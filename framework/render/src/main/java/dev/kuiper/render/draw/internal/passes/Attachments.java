package dev.kuiper.render.draw.internal.passes;

import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;

import dev.kuiper.render.draw.internal.culling.DepthPyramid;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Pass;
import dev.kuiper.render.gpu.PassFormat;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import org.jspecify.annotations.Nullable;

/** The depth buffer and, with MSAA, the multisampled colour image that go with a target of some size. */
public final class Attachments implements Resource {
    private final Scope scope = new Scope();
    private final Device device;
    private final Image depth;
    private final @Nullable Image multisampled;
    private final boolean readsDepth;
    private @Nullable DepthPyramid pyramid;

    /** {@code readsDepth} is for occlusion culling. Some GPUs give up compressing a depth buffer that shaders may read. */
    public Attachments(Device device, PassFormat format, int width, int height, boolean readsDepth) {
        this.device = device;
        this.readsDepth = readsDepth;
        try {
            int depthUsage =
                    VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | (readsDepth ? VK_IMAGE_USAGE_SAMPLED_BIT : 0);
            depth = scope.own(new Image(
                    device, "depth", new Image.Shape(width, height, format.depth(), 1, format.samples()), depthUsage));
            Image.Shape color = new Image.Shape(width, height, format.color(), 1, format.samples());
            multisampled = format.samples() == 1
                    ? null
                    : scope.own(new Image(device, "multisampled colour", color, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT));
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    public boolean fit(Image target, boolean readingDepth) {
        return depth.shape().width() == target.shape().width()
                && depth.shape().height() == target.shape().height()
                && readsDepth == readingDepth;
    }

    /** A pass that another will go on from. */
    public Pass firstPass(Image target) {
        return new Pass(multisampled == null ? target : multisampled, null, depth, true, true);
    }

    /** The pass that leaves the finished picture in the target. */
    public Pass finalPass(Image target, boolean clear) {
        return multisampled == null
                ? new Pass(target, null, depth, clear, false)
                : new Pass(multisampled, target, depth, clear, false);
    }

    public DepthPyramid pyramid() {
        if (pyramid == null) {
            pyramid = scope.own(new DepthPyramid(device, depth));
        }
        return pyramid;
    }

    @Override
    public void close() {
        scope.close();
    }
}
