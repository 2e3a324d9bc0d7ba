package dev.kuiper.render.gpu;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_CLEAR;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_LOAD_OP_LOAD;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_STORE_OP_DONT_CARE;
import static org.lwjgl.vulkan.VK10.VK_ATTACHMENT_STORE_OP_STORE;
import static org.lwjgl.vulkan.VK12.VK_RESOLVE_MODE_AVERAGE_BIT;
import static org.lwjgl.vulkan.VK12.VK_RESOLVE_MODE_SAMPLE_ZERO_BIT;

import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkRenderingAttachmentInfo;
import org.lwjgl.vulkan.VkRenderingInfo;

/**
 * The attachments of one dynamic rendering pass, all of one size. A transient one is always cleared, and never kept.
 *
 * @param color what is drawn into, or null for a pass of depth alone
 * @param resolve what a multisampled {@code color} is averaged into at the end, or null
 * @param depth the depth buffer, or null
 * @param clear whether to start from black and the far plane, and not from what the attachments hold
 * @param keep whether the depth and an attachment that gets resolved are needed after the pass
 */
public record Pass(
        @Nullable Image color,
        @Nullable Image resolve,
        @Nullable Image depth,
        boolean clear,
        boolean keep) {

    /** Records the barriers that the attachments need, and describes the pass. */
    VkRenderingInfo prepare(Commands commands, MemoryStack stack, @Nullable Image depthResolve) {
        Image.Shape shape = requireNonNull(color != null ? color : depth, "a pass needs an attachment")
                .shape();
        VkRenderingInfo info = VkRenderingInfo.calloc(stack).sType$Default().layerCount(1);
        info.renderArea().extent().set(shape.width(), shape.height());
        if (color != null) {
            var colors = VkRenderingAttachmentInfo.calloc(1, stack);
            VkRenderingAttachmentInfo attachment =
                    attach(commands, colors.get(0), color, Use.COLOR_ATTACHMENT, keep || resolve == null);
            if (resolve != null) {
                commands.discard(resolve, Use.COLOR_ATTACHMENT);
                attachment
                        .resolveMode(VK_RESOLVE_MODE_AVERAGE_BIT)
                        .resolveImageView(resolve.view())
                        .resolveImageLayout(Use.COLOR_ATTACHMENT.layout);
            }
            info.pColorAttachments(colors);
        }
        if (depth != null) {
            Use use = Use.DEPTH_ATTACHMENT;
            VkRenderingAttachmentInfo attachment =
                    attach(commands, VkRenderingAttachmentInfo.calloc(stack), depth, use, keep);
            if (depthResolve != null) {
                commands.discard(depthResolve, use);
                // It is the one way of resolving depth that every device has.
                attachment
                        .resolveMode(VK_RESOLVE_MODE_SAMPLE_ZERO_BIT)
                        .resolveImageView(depthResolve.view())
                        .resolveImageLayout(use.layout);
            }
            info.pDepthAttachment(attachment);
        }
        return info;
    }

    private VkRenderingAttachmentInfo attach(
            Commands commands, VkRenderingAttachmentInfo attachment, Image image, Use use, boolean store) {
        boolean fresh = clear || image.isTransient;
        if (fresh) {
            commands.discard(image, use);
        } else {
            commands.transition(image, use);
        }
        // The clear value stays zero, which is black and, with reversed depth, infinitely far.
        return attachment
                .sType$Default()
                .imageView(image.view())
                .imageLayout(use.layout)
                .loadOp(fresh ? VK_ATTACHMENT_LOAD_OP_CLEAR : VK_ATTACHMENT_LOAD_OP_LOAD)
                .storeOp(store && !image.isTransient ? VK_ATTACHMENT_STORE_OP_STORE : VK_ATTACHMENT_STORE_OP_DONT_CARE);
    }
}
