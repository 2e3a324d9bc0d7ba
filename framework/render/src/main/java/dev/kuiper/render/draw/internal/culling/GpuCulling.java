package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.FieldView;
import dev.kuiper.render.gpu.Capability;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Pipeline;
import java.util.List;

/** {@code gpu}: a compute shader tests each instance. The CPU's work does not depend on how many there are. */
final class GpuCulling implements CullingTechnique {
    @Override
    public String name() {
        return "gpu";
    }

    @Override
    public Capability needs() {
        return Techniques.INDIRECT_DRAWS;
    }

    @Override
    public Session start(Setup setup) {
        Pipeline test = setup.pipeline("culling/frustum.comp").build();
        return new Session() {
            @Override
            public void cull(Commands commands, List<FieldView> views) {
                for (FieldView view : views) {
                    view.dispatch(test);
                }
            }

            @Override
            public void close() {
                test.close();
            }
        };
    }
}
