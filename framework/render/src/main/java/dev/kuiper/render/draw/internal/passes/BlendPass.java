package dev.kuiper.render.draw.internal.passes;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32A32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TILING_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_TYPE_2D;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSIENT_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.vkCmdClearAttachments;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceImageFormatProperties;

import dev.kuiper.render.draw.internal.culling.DrawBatch;
import dev.kuiper.render.draw.internal.culling.Visibility;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.view.DebugView;
import dev.kuiper.render.draw.internal.view.DrawOptions;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Pass;
import dev.kuiper.render.gpu.PassFormat;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.gpu.Use;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkClearAttachment;
import org.lwjgl.vulkan.VkClearRect;
import org.lwjgl.vulkan.VkImageFormatProperties;

/**
 * Draws what is translucent, in a way that does not depend on its order. Each pixel sums its layers' optical depths, and their
 * colours weighted by those. The sums give exactly how much of the scene shows through, and the layers' mean colour.
 */
public final class BlendPass implements Resource {
    private final Scope scope = new Scope();
    private final Scope images = scope.own(new Scope());
    private final Device device;
    private final Bindings bindings;
    private final PassFormat sceneFormat;
    private final int format;
    private final ViewSets viewSets;
    private final Attachments attachments;
    private final MeshPainter meshes;
    private @Nullable Pipeline composite;
    private @Nullable Image sums;
    private @Nullable Image multisampled;
    private long drawCalls;

    public BlendPass(
            Device device, Bindings bindings, PassFormat sceneFormat, ViewSets viewSets, Attachments attachments) {
        this.device = device;
        this.bindings = bindings;
        this.sceneFormat = sceneFormat;
        this.viewSets = viewSets;
        this.attachments = attachments;
        // Only half floats are sure to blend. They round their sums, so that the order shows in the last bit.
        format = blendsFloats(device, sceneFormat.samples())
                ? VK_FORMAT_R32G32B32A32_SFLOAT
                : VK_FORMAT_R16G16B16A16_SFLOAT;
        meshes = scope.own(new MeshPainter(
                device, bindings, new PassFormat(format, sceneFormat.depth(), sceneFormat.samples()), true));
    }

    /** Sixteen bytes a sample may not fit a GPU's tiles as many times as the picture's four do. */
    private static boolean blendsFloats(Device device, int samples) {
        int floats = VK_FORMAT_R32G32B32A32_SFLOAT;
        try (MemoryStack stack = stackPush()) {
            VkImageFormatProperties support = VkImageFormatProperties.calloc(stack);
            return device.adapter().supportsFormat(floats, VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT)
                    && vkGetPhysicalDeviceImageFormatProperties(
                                    device.handle().getPhysicalDevice(),
                                    floats,
                                    VK_IMAGE_TYPE_2D,
                                    VK_IMAGE_TILING_OPTIMAL,
                                    VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
                                    0,
                                    support)
                            == VK_SUCCESS
                    && (support.sampleCounts() & samples) != 0;
        }
    }

    /** Says whether a frame that has been culled needs this pass. */
    public boolean plan(Visibility visibility, DrawOptions options) {
        drawCalls = 0;
        return options.view() != DebugView.LOD && (blends(visibility.seen) || blends(visibility.appeared));
    }

    private static boolean blends(List<DrawBatch> batches) {
        for (int i = 0; i < batches.size(); i++) {
            if (MeshPainter.hasTranslucent(batches.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** Draws over the finished scene, whose depth has been kept. */
    public void draw(Commands commands, Visibility visibility, boolean shadowed) {
        Image picture = attachments.pictureAfter(0);
        Image result = fit(picture.shape());
        if (multisampled == null) {
            commands.discard(result, Use.COLOR_ATTACHMENT);
            commands.begin(attachments.passOverScene(result, null));
            clearColor(commands, picture.shape());
        } else {
            commands.begin(attachments.passOverScene(multisampled, result));
        }
        paint(commands, visibility.seen, shadowed);
        paint(commands, visibility.appeared, shadowed);
        commands.end();

        if (composite == null) {
            composite = scope.own(new PipelineBuilder(device, "fullscreen.vert", "blend.frag")
                    .into(new PassFormat(sceneFormat.color(), VK_FORMAT_UNDEFINED, 1))
                    .sets(bindings.image)
                    .cull(VK_CULL_MODE_NONE)
                    .blend()
                    .build());
        }
        commands.transition(result, Use.READ);
        commands.begin(new Pass(picture, null, null, false, true));
        commands.bind(composite);
        commands.bind(composite, 0, commands.descriptors(bindings.image).with(0, result, bindings.unfiltered));
        vkCmdDraw(commands.handle(), 3, 1, 0, 0);
        commands.end();
    }

    private void paint(Commands commands, List<DrawBatch> batches, boolean shadowed) {
        for (int i = 0; i < batches.size(); i++) {
            if (MeshPainter.hasTranslucent(batches.get(i))) {
                drawCalls += meshes.paint(commands, viewSets.camera(), batches.get(i), shadowed, false);
            }
        }
    }

    /** A pass clears all its lasting attachments or none, and this one needs the scene's depth. */
    private static void clearColor(Commands commands, Image.Shape size) {
        try (MemoryStack stack = stackPush()) {
            VkClearRect.Buffer all = VkClearRect.calloc(1, stack).layerCount(1);
            all.rect().extent().set(size.width(), size.height());
            vkCmdClearAttachments(
                    commands.handle(), VkClearAttachment.calloc(1, stack).aspectMask(VK_IMAGE_ASPECT_COLOR_BIT), all);
        }
    }

    /** The image of the sums. If it must be made afresh, this waits for the GPU. */
    private Image fit(Image.Shape size) {
        if (sums == null || sums.shape().width() != size.width() || sums.shape().height() != size.height()) {
            device.waitIdle();
            images.close();
            sums = null;
            int usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
            multisampled = sceneFormat.samples() == 1
                    ? null
                    : images.own(new Image(
                            device,
                            "multisampled sums",
                            new Image.Shape(size.width(), size.height(), format, 1, sceneFormat.samples()),
                            usage | VK_IMAGE_USAGE_TRANSIENT_ATTACHMENT_BIT));
            sums = images.own(new Image(
                    device,
                    "translucent sums",
                    new Image.Shape(size.width(), size.height(), format),
                    usage | VK_IMAGE_USAGE_SAMPLED_BIT));
        }
        return sums;
    }

    /** The frame's draw calls for meshes. */
    public long drawCalls() {
        return drawCalls;
    }

    @Override
    public void close() {
        scope.close();
    }
}
