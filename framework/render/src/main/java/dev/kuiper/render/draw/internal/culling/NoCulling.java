package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.FieldView;

/** {@code off}: everything is drawn, instanced. */
final class NoCulling implements CullingTechnique {
    @Override
    public String name() {
        return "off";
    }

    @Override
    public boolean drawsEverything() {
        return true;
    }

    @Override
    public Session start(Setup setup) {
        return (commands, views) -> views.forEach(FieldView::keepAll);
    }
}
