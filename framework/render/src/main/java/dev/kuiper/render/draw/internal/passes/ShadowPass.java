package dev.kuiper.render.draw.internal.passes;

import dev.kuiper.render.draw.internal.culling.DrawBatch;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Resource;
import java.util.List;

/** Draws what casts shadows into the shadow map. */
public final class ShadowPass implements Resource {
    private final ShadowMap map;
    private final ViewSets viewSets;
    private final MeshPainter meshes;

    public ShadowPass(Device device, Bindings bindings, ShadowMap map, ViewSets viewSets) {
        this.map = map;
        this.viewSets = viewSets;
        meshes = new MeshPainter(device, bindings, ShadowMap.FORMAT);
    }

    public void draw(Commands commands, List<DrawBatch> casters) {
        DescriptorSet view = viewSets.unshadowed(commands);
        map.begin(commands);
        for (DrawBatch batch : casters) {
            meshes.paint(commands, view, batch, false, false);
        }
        map.end(commands);
    }

    @Override
    public void close() {
        meshes.close();
    }
}
