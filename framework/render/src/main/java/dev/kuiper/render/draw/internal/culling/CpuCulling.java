package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.FieldView;
import dev.kuiper.spatial.culling.Culler;
import dev.kuiper.spatial.culling.SphereIndex;
import org.jspecify.annotations.Nullable;

/** {@code cpu}: a spatial index while a field's instances rest, and a flat SIMD test while they move. */
final class CpuCulling implements CullingTechnique {
    /** Below this, testing every sphere is as quick as walking an index. */
    private static final int FEWEST_INDEXED = 2048;

    /** An index costs as much as hundreds of flat tests, so a field that has once outrun one must rest this long. */
    private static final int FRAMES_OF_REST = 60;

    @Override
    public String name() {
        return "cpu";
    }

    @Override
    public Session start(Setup setup) {
        PerField<Cullers> cullers = new PerField<>(Cullers::new);
        return (commands, views) -> {
            for (FieldView view : views) {
                Cullers own = cullers.get(view.field());
                if (view.isCamera()) {
                    own.beginFrame();
                }
                view.keep(own.best());
            }
        };
    }

    private static final class Cullers {
        private final Field field;
        private final Culler flat;
        private @Nullable SphereIndex index;
        private long version;
        private int restNeeded = 2;
        private int rested;

        Cullers(Field field) {
            this.field = field;
            flat = Culler.parallel(field.spheres());
        }

        void beginFrame() {
            if (version != field.version()) {
                version = field.version();
                rested = 0;
                restNeeded = index == null ? restNeeded : FRAMES_OF_REST;
                index = null;
            }
            rested = Math.min(rested + 1, FRAMES_OF_REST);
            if (index == null && rested >= restNeeded && field.count() >= FEWEST_INDEXED) {
                index = SphereIndex.of(field.spheres());
            }
        }

        Culler best() {
            return index == null ? flat : index;
        }
    }
}
