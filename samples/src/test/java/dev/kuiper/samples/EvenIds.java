package dev.kuiper.samples;

import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.FieldView;
import dev.kuiper.render.gpu.Capability;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Pipeline;
import java.util.List;

/** A technique whose compute shader keeps the even ids in the frustum. */
record EvenIds(Capability needs) implements CullingTechnique {
    @Override
    public String name() {
        return "even";
    }

    @Override
    public Session start(Setup setup) {
        Pipeline test = setup.pipeline("test/even.comp").build();
        return new Session() {
            @Override
            public void cull(Commands commands, List<FieldView> views) {
                views.forEach(view -> view.dispatch(test));
            }

            @Override
            public void close() {
                test.close();
            }
        };
    }
}
