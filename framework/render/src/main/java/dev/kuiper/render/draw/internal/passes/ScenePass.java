package dev.kuiper.render.draw.internal.passes;

import dev.kuiper.render.draw.Painter;
import dev.kuiper.render.draw.internal.culling.DrawBatch;
import dev.kuiper.render.draw.internal.culling.Visibility;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.scene.FrameContents;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.PassFormat;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.gpu.Slice;
import java.util.List;
import org.joml.Vector3dc;

/** Records the render passes of a frame, from lists that culling has made. */
public final class ScenePass implements Resource {
    public final ShadowMap shadowMap;

    private final Scope scope = new Scope();
    private final Bindings bindings;
    private final MeshPainter meshes;
    private final MeshPainter casters;
    private final SkyPainter sky;
    private final LinePainter lines;

    public ScenePass(Device device, Bindings bindings, PassFormat format) {
        this.bindings = bindings;
        try {
            shadowMap = scope.own(new ShadowMap(device));
            meshes = scope.own(new MeshPainter(device, bindings, format));
            casters = scope.own(new MeshPainter(device, bindings, ShadowMap.FORMAT));
            sky = scope.own(new SkyPainter(new PipelineBuilder(device, "sky.vert", "sky.frag")
                    .into(format)
                    .sets(bindings.view)));
            lines = scope.own(new LinePainter(device, bindings, format));
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    /** The descriptor set of a view. It has the shadow map if {@code shadowed}, and a blank in its place if not. */
    public DescriptorSet viewSet(Commands commands, Slice uniforms, boolean shadowed) {
        DescriptorSet set = commands.descriptors(bindings.view).with(0, uniforms);
        shadowMap.bind(set, 1, shadowed);
        return set;
    }

    public void drawShadows(Commands commands, Slice uniforms, List<DrawBatch> sightings) {
        DescriptorSet view = viewSet(commands, uniforms, false);
        shadowMap.begin(commands);
        for (DrawBatch sighting : sightings) {
            casters.paint(commands, view, sighting, false);
        }
        shadowMap.end(commands);
    }

    /** Draws meshes into the pass that has begun, and returns the number of draw calls. */
    public long drawMeshes(Commands commands, DescriptorSet view, FrameContents frame, List<DrawBatch> sightings) {
        long calls = 0;
        for (DrawBatch sighting : sightings) {
            calls += meshes.paint(commands, view, sighting, frame.shadowRadius > 0);
        }
        return calls;
    }

    /** Draws what follows the meshes: the sample's painters, the sky, the bounds and the lines. */
    public void drawTheRest(
            Commands commands, DescriptorSet view, FrameContents frame, Visibility visibility, Vector3dc anchor) {
        for (Painter painter : frame.painters) {
            lines.bindView(commands, view);
            painter.paint(commands);
        }
        if (frame.sky != null) {
            sky.paint(commands, view, frame.sky);
        }
        lines.bindView(commands, view);
        if (frame.showsBounds()) {
            visibility.seen.forEach(sighting -> lines.paintOutlines(commands, sighting));
            visibility.appeared.forEach(sighting -> lines.paintOutlines(commands, sighting));
        }
        lines.paint(commands, frame.lines(), anchor);
    }

    @Override
    public void close() {
        scope.close();
    }
}
