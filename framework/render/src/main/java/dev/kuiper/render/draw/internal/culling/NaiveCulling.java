package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.FieldView;
import dev.kuiper.spatial.culling.Culler;

/** {@code naive}, the tutorials' way: each sphere is tested by itself, and each that passes gets a draw call. */
final class NaiveCulling implements CullingTechnique {
    @Override
    public String name() {
        return "naive";
    }

    @Override
    public Session start(Setup setup) {
        PerField<Culler> cullers = new PerField<>(field -> Culler.scalar(field.spheres()));
        return (commands, views) -> {
            for (FieldView view : views) {
                view.drawSeparately();
                view.keep(cullers.get(view.field()));
            }
        };
    }
}
