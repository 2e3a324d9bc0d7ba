package dev.kuiper.spatial.collision.internal.grid;

import dev.kuiper.spatial.bounds.Spheres;
import java.util.Arrays;

/** Tells which spheres of a table are so large, or so far from the rest, that they would slow every search of a grid. */
final class Outliers {
    private static final int SAMPLES = 64;

    /** So many samples at each end of an axis may be outliers themselves. */
    private static final int TRIMMED = 2;

    /** What searching a second level costs, in tests of a sphere. */
    private static final int SECOND_SEARCH = 8;

    /** How many radii lie in each octave above half a cell. The last takes all that are larger. */
    private final int[] octaves = new int[32];

    private final float[] sample = new float[SAMPLES];
    private final float[] min = new float[3];
    private final float[] max = new float[3];
    private double largestRadius;

    /** Looks at a level that holds the whole table, and says whether there are any. */
    boolean findIn(Spheres spheres, CellLevel level, boolean wraps) {
        largestRadius =
                level.largestRadius <= level.cellSize / 2 ? level.largestRadius : cheapestRadius(spheres, level);
        Arrays.fill(min, Float.NEGATIVE_INFINITY);
        Arrays.fill(max, Float.POSITIVE_INFINITY);
        if (!wraps && spheres.count() >= SAMPLES) {
            fence(0, spheres.xs(), level.period);
            fence(1, spheres.ys(), level.period);
            fence(2, spheres.zs(), level.period);
        }
        return level.count > 0
                && (includes(level.min[0], level.min[1], level.min[2], level.largestRadius)
                        || includes(level.max[0], level.max[1], level.max[2], 0));
    }

    boolean includes(float x, float y, float z, float radius) {
        return radius > largestRadius
                || x < min[0]
                || x > max[0]
                || y < min[1]
                || y > max[1]
                || z < min[2]
                || z > max[2];
    }

    /** Weighs the cells that a search crosses for the sake of the largest radius against testing all larger spheres. */
    private double cheapestRadius(Spheres spheres, CellLevel level) {
        double smallest = level.cellSize / 2;
        Arrays.fill(octaves, 0);
        int larger = 0;
        for (float radius : spheres.radii()) {
            if (radius > smallest) {
                octaves[Math.min(Math.getExponent(radius / smallest), octaves.length - 1)]++;
                larger++;
            }
        }
        double best = smallest;
        double least = Double.POSITIVE_INFINITY;
        for (int octave = 0; octave < octaves.length; larger -= octaves[octave++]) {
            double cost = 1 + (double) (spheres.count() - larger) / level.cells();
            for (int side : level.sides) {
                cost *= Math.min(side, (1L << octave) + 1);
            }
            cost += larger == 0 ? 0 : larger + SECOND_SEARCH;
            if (cost < least) {
                least = cost;
                best = Math.scalb(smallest, octave);
            }
        }
        return best;
    }

    /** Tukey's fences, on an even sample. What lies within half a period of the rest costs little, and is let in. */
    private void fence(int axis, float[] coordinates, double period) {
        for (int i = 0; i < SAMPLES; i++) {
            // Sorted by insertion, since Arrays.sort allocates on some JDKs.
            float next = coordinates[(int) ((long) i * coordinates.length / SAMPLES)];
            int at = i;
            for (; at > 0 && sample[at - 1] > next; at--) {
                sample[at] = sample[at - 1];
            }
            sample[at] = next;
        }
        double low = sample[TRIMMED];
        double high = sample[SAMPLES - 1 - TRIMMED];
        double room = Math.max((high - low) / 2, period / 2);
        min[axis] = (float) (low - room);
        max[axis] = (float) (high + room);
    }
}
