package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.DepthGrid;
import dev.kuiper.render.draw.FieldView;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Slice;
import dev.kuiper.spatial.culling.OcclusionBuffer;
import java.util.List;
import java.util.Optional;

/** {@code cpu-occlusion}: like {@code cpu}, less what a small depth buffer, rasterised on the CPU, shows to be hidden. */
final class CpuOcclusionCulling implements CullingTechnique {
    static final int COLUMNS = 320;
    static final int ROWS = 180;

    @Override
    public String name() {
        return "cpu-occlusion";
    }

    @Override
    public Session start(Setup setup) {
        OcclusionBuffer depth = OcclusionBuffer.simd(COLUMNS, ROWS);
        return new Session() {
            @Override
            public void cull(Commands commands, List<FieldView> views) {
                depth.clear();
                for (FieldView view : views) {
                    if (view.isCamera()) {
                        view.keepUnoccluded(depth);
                    } else {
                        // What the camera cannot see may still cast a shadow that it can.
                        view.keepInFrustum();
                    }
                }
            }

            @Override
            public Optional<DepthGrid> depthUsed(Commands commands) {
                float[] cells = new float[depth.columns() * depth.rows()];
                depth.copyDepths(cells);
                Slice copy = commands.scratch((long) cells.length * Float.BYTES);
                copy.bytes().asFloatBuffer().put(cells);
                return Optional.of(new DepthGrid(copy, depth.columns(), depth.rows(), 0));
            }
        };
    }
}
