package dev.kuiper.render.draw;

import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;

import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Pass;
import dev.kuiper.render.gpu.PassFormat;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import org.jspecify.annotations.Nullable;

/** The depth buffer and, with MSAA, the multisampled colour image that go with a target of some size. */
final class Attachments implements Resource {
    private final Scope scope = new Scope();
    private final @Nullable Image multisampled;
    final Image depth;

    Attachments(Device device, PassFormat format, int width, int height) {
        try {
            depth = scope.own(new Image(
                    device,
                    "depth",
                    new Image.Shape(width, height, format.depth(), 1, format.samples()),
                    VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT));
            multisampled = format.samples() == 1
                    ? null
                    : scope.own(new Image(
                            device,
                            "multisampled colour",
                            new Image.Shape(width, height, format.color(), 1, format.samples()),
                            VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT));
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    boolean fit(Image target) {
        return depth.shape().width() == target.shape().width()
                && depth.shape().height() == target.shape().height();
    }

    /** The pass that leaves the finished picture in the target. */
    Pass finalPass(Image target, boolean clear) {
        return multisampled == null
                ? new Pass(target, null, depth, clear, false)
                : new Pass(multisampled, target, depth, clear, false);
    }

    @Override
    public void close() {
        scope.close();
    }
}
