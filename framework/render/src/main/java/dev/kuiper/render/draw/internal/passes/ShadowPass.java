package dev.kuiper.render.draw.internal.passes;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_DEPTH_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImage;

import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.internal.culling.DrawBatch;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.scene.FrameContents;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.view.SunView;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Pass;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Shaders;
import dev.kuiper.render.gpu.Use;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkImageCopy;

/**
 * Draws what casts shadows into the shadow map. The shadows of fields that stand still are kept until the map moves. What
 * moves is drawn in every frame, over a copy of them.
 */
public final class ShadowPass implements Resource {
    private final Shaders shaders;
    private final ShadowMap map;
    private final ViewSets viewSets;
    private final MeshPainter meshes;
    private @Nullable Contents drawn;
    private boolean keeps;

    /** All that the still shadows depend on, and whether moving ones come over them. */
    private record Contents(
            SunView.Placement placement,
            float lodOffset,
            CullingTechnique technique,
            int shaderReloads,
            List<Caster> still,
            boolean anyMoving) {}

    private record Caster(InstanceField field, long version) {}

    public ShadowPass(Device device, Bindings bindings, ShadowMap map, ViewSets viewSets) {
        shaders = device.shaders();
        this.map = map;
        this.viewSets = viewSets;
        meshes = new MeshPainter(device, bindings, ShadowMap.FORMAT, false);
    }

    /** Says whether a frame, which has been uploaded, can use the still shadows as they are. */
    public boolean plan(FrameContents frame, @Nullable SunView sun, CullingTechnique technique) {
        List<Caster> still = new ArrayList<>();
        boolean anyMoving = !frame.singles.fields().isEmpty();
        for (InstanceField field : frame.fields) {
            if (field.castsShadows && field.isStill()) {
                still.add(new Caster(field, field.shapeVersion()));
            }
            anyMoving |= field.castsShadows && !field.isStill();
        }
        Contents wanted = sun == null
                ? null
                : new Contents(sun.placement(), sun.view().lodOffset(), technique, shaders.reloads(), still, anyMoving);
        keeps = wanted != null && wanted.equals(drawn);
        drawn = wanted;
        return keeps;
    }

    public void draw(Commands commands, List<DrawBatch> casters) {
        Contents contents = requireNonNull(drawn);
        boolean layered = contents.anyMoving() && !contents.still().isEmpty();
        if (!keeps && (layered || !contents.anyMoving())) {
            draw(commands, layered ? map.kept() : map.image(), true, casters, true);
        }
        if (layered) {
            copy(commands, map.kept(), map.image());
        }
        if (contents.anyMoving()) {
            draw(commands, map.image(), !layered, casters, false);
        }
        commands.transition(map.image(), Use.READ);
    }

    private void draw(Commands commands, Image image, boolean clear, List<DrawBatch> casters, boolean still) {
        DescriptorSet view = viewSets.unshadowed(commands);
        commands.begin(new Pass(null, null, image, clear, true));
        for (DrawBatch batch : casters) {
            if (batch.field().isStill() == still) {
                meshes.paint(commands, view, batch, false, false);
            }
        }
        commands.end();
    }

    private static void copy(Commands commands, Image from, Image to) {
        commands.transition(from, Use.TRANSFER_READ);
        commands.discard(to, Use.TRANSFER_WRITE);
        try (MemoryStack stack = stackPush()) {
            VkImageCopy.Buffer region = VkImageCopy.calloc(1, stack);
            region.srcSubresource().set(VK_IMAGE_ASPECT_DEPTH_BIT, 0, 0, 1);
            region.dstSubresource(region.srcSubresource())
                    .extent()
                    .set(to.shape().width(), to.shape().height(), 1);
            vkCmdCopyImage(
                    commands.handle(),
                    from.handle(),
                    VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL,
                    to.handle(),
                    VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
                    region);
        }
    }

    @Override
    public void close() {
        meshes.close();
    }
}
