package dev.kuiper.render.draw.internal.passes;

import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;

import dev.kuiper.render.draw.Painter;
import dev.kuiper.render.draw.internal.culling.DrawBatch;
import dev.kuiper.render.draw.internal.culling.Visibility;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.scene.FrameContents;
import dev.kuiper.render.draw.internal.view.DebugView;
import dev.kuiper.render.draw.internal.view.DrawOptions;
import dev.kuiper.render.draw.internal.view.FrameViews;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.PassFormat;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import java.util.List;

/** Draws the picture from the lists that culling has made: meshes, the sample's painters, the sky, bounds and lines. */
public final class ScenePass implements Resource {
    private final Scope scope = new Scope();
    private final ViewSets viewSets;
    private final Attachments attachments;
    private final MeshPainter meshes;
    private final ImpostorPainter impostors;
    private final SkyPainter sky;
    private final LinePainter lines;
    private boolean occludersDrawn;
    private boolean byLevel;
    private long drawCalls;

    public ScenePass(Device device, Bindings bindings, PassFormat format, ViewSets viewSets, Attachments attachments) {
        this.viewSets = viewSets;
        this.attachments = attachments;
        try {
            meshes = scope.own(new MeshPainter(device, bindings, format, false));
            impostors = scope.own(new ImpostorPainter(device, bindings, format));
            sky = scope.own(new SkyPainter(new PipelineBuilder(device, "sky.vert", "sky.frag")
                    .into(format)
                    .sets(bindings.view)));
            lines = scope.own(new LinePainter(device, bindings, format));
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    /** Starts a frame. */
    public void begin(DrawOptions options) {
        byLevel = options.view() == DebugView.LOD;
        occludersDrawn = false;
        drawCalls = 0;
    }

    /**
     * Draws what the first phase of culling kept. What is hidden depends on where the frame is culled from, so if that is
     * frozen, this draws from there for the depth alone, and {@link #draw} starts again.
     */
    public void drawOccluders(Commands commands, FrameContents frame, FrameViews views, Visibility visibility) {
        DescriptorSet view = viewSets.culledFrom(commands, frame, views);
        commands.begin(attachments.occluderPass());
        drawMeshes(commands, view, frame, visibility.seen);
        commands.end();
        occludersDrawn = !views.isFrozen();
    }

    /** Draws the rest of the picture, or all of it. A {@link BlendPass} needs the depth kept. */
    public void draw(
            Commands commands, FrameContents frame, FrameViews views, Visibility visibility, boolean keepDepth) {
        DescriptorSet view = viewSets.camera();
        attachments.beginScene(commands, !occludersDrawn, keepDepth);
        if (!occludersDrawn) {
            drawMeshes(commands, view, frame, visibility.seen);
        }
        drawMeshes(commands, view, frame, visibility.appeared);
        for (Painter painter : frame.painters) {
            viewSets.bind(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, view);
            painter.paint(commands);
        }
        if (frame.sky != null) {
            sky.paint(commands, view, frame.sky);
        }
        viewSets.bind(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, view);
        if (frame.showsBounds()) {
            visibility.seen.forEach(batch -> lines.paintOutlines(commands, batch));
            visibility.appeared.forEach(batch -> lines.paintOutlines(commands, batch));
        }
        lines.paint(commands, frame.lines(), views.anchor());
        commands.end();
    }

    private void drawMeshes(Commands commands, DescriptorSet view, FrameContents frame, List<DrawBatch> batches) {
        for (int i = 0; i < batches.size(); i++) {
            drawCalls += meshes.paint(commands, view, batches.get(i), frame.shadowRadius > 0, byLevel);
        }
        for (int i = 0; i < batches.size(); i++) {
            drawCalls += impostors.paint(commands, view, batches.get(i), byLevel);
        }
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
