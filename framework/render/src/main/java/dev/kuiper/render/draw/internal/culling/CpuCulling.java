package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.FieldView;

/** {@code cpu}: Kuiper's own test of the frustum, by groups while a field rests and with SIMD while it moves. */
final class CpuCulling implements CullingTechnique {
    @Override
    public String name() {
        return "cpu";
    }

    @Override
    public Session start(Setup setup) {
        return (commands, views) -> views.forEach(FieldView::keepInFrustum);
    }
}
