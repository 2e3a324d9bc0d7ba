package dev.kuiper.spatial.collision.internal.grid;

import dev.kuiper.spatial.bounds.Spheres;
import java.util.Arrays;

/** The stretches of each axis that hold centres, so that a path skips the void between clusters that lie far apart. */
final class Slabs {
    private static final int MOST = 64;

    /** How many slabs each axis is cut into. One that spans a few periods at most is left whole. */
    final int[] counts = new int[3];

    /** The least and the greatest centre in each slab of each axis. An empty slab has them the wrong way round. */
    final float[][] min = new float[3][MOST];

    final float[][] max = new float[3][MOST];

    /** Measures a level, whose spheres are the first of {@code ids}. */
    void fit(Spheres spheres, int[] ids, CellLevel level) {
        for (int axis = 0; axis < 3; axis++) {
            double extent = (double) level.max[axis] - level.min[axis];
            counts[axis] = extent > 4 * level.period ? MOST : 1;
            if (counts[axis] == 1) {
                min[axis][0] = level.min[axis];
                max[axis][0] = level.max[axis];
                continue;
            }
            Arrays.fill(min[axis], Float.POSITIVE_INFINITY);
            Arrays.fill(max[axis], Float.NEGATIVE_INFINITY);
            float[] coordinates = axis == 0 ? spheres.xs() : axis == 1 ? spheres.ys() : spheres.zs();
            for (int i = 0; i < level.count; i++) {
                float at = coordinates[ids[i]];
                int slab = Math.min(MOST - 1, (int) (((double) at - level.min[axis]) / extent * MOST));
                min[axis][slab] = Math.min(min[axis][slab], at);
                max[axis][slab] = Math.max(max[axis][slab], at);
            }
        }
    }
}
