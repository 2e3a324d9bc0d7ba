package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.Culling;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.culling.Culler;
import dev.kuiper.spatial.culling.SphereIndex;
import org.jspecify.annotations.Nullable;

/** Picks the CPU's culler for a field: an index while its instances rest, and a flat SIMD test while they move. */
public final class FieldCuller {
    /** Below this, testing every sphere is as quick as walking an index. */
    private static final int FEWEST_INDEXED = 2048;

    /** An index costs as much as hundreds of flat tests, so a field that has once outrun one must rest this long. */
    private static final int FRAMES_OF_REST = 60;

    private final Spheres spheres;
    private final Culler scalar;
    private final Culler flat;
    private @Nullable SphereIndex index;
    private int restNeeded = 2;
    private int rested;

    public FieldCuller(Spheres spheres) {
        this.spheres = spheres;
        scalar = Culler.scalar(spheres);
        flat = Culler.parallel(spheres);
    }

    public void moved() {
        rested = 0;
        if (index != null) {
            index = null;
            restNeeded = FRAMES_OF_REST;
        }
    }

    public void beginFrame() {
        rested = Math.min(rested + 1, FRAMES_OF_REST);
    }

    public Culler get(Culling mode) {
        if (mode == Culling.NAIVE) {
            return scalar;
        }
        if (index == null && rested >= restNeeded && spheres.count() >= FEWEST_INDEXED) {
            index = SphereIndex.of(spheres);
        }
        return index == null ? flat : index;
    }
}
