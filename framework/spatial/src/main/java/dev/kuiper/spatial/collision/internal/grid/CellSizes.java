package dev.kuiper.spatial.collision.internal.grid;

import dev.kuiper.spatial.bounds.Spheres;
import java.util.Arrays;

/** Chooses a grid's cells from the spheres themselves. It looks at their neighbours, so clumps and voids do not mislead it. */
public final class CellSizes {
    private static final int SAMPLES = 15;

    /** A cell is as wide as the distance to a typical sphere's so-manieth neighbour, which leaves about two in it. */
    private static final int NEIGHBOUR = 8;

    private static final int MOST_CELLS_A_SPHERE = 2;

    private CellSizes() {}

    /** An index for open space. A flat or long scene gets a lattice of its own shape. */
    public static CellIndex open(Spheres spheres) {
        float cellSize = cellSize(spheres);
        int[] sides = {side(spheres.xs(), cellSize), side(spheres.ys(), cellSize), side(spheres.zs(), cellSize)};
        while ((double) sides[0] * sides[1] * sides[2] > Math.max(1, MOST_CELLS_A_SPHERE * (double) spheres.count())) {
            int longest = sides[0] >= sides[1] ? 0 : 1;
            sides[sides[longest] >= sides[2] ? longest : 2] /= 2;
        }
        return new CellIndex(spheres, false, cellSize, sides);
    }

    /** An index for a cube that repeats. Its side is a power of two, so that the cells divide the period exactly. */
    public static CellIndex wrapping(Spheres spheres, float period) {
        double wanted = Math.min(period / cellSize(spheres), Math.cbrt(MOST_CELLS_A_SPHERE * (double) spheres.count()));
        int side = Math.max(1, Integer.highestOneBit((int) (wanted * Math.sqrt(2))));
        return new CellIndex(spheres, true, period / side, side, side, side);
    }

    private static float cellSize(Spheres spheres) {
        if (spheres.count() == 0) {
            return 1;
        }
        double[] widths = new double[SAMPLES];
        Arrays.setAll(widths, i -> {
            int id = (int) ((2L * i + 1) * spheres.count() / (2 * SAMPLES));
            return Math.max(2.0 * spheres.radius(id), neighbourDistance(spheres, id));
        });
        Arrays.sort(widths);
        double median = widths[SAMPLES / 2];
        return median >= Float.MIN_NORMAL ? (float) median : 1;
    }

    private static double neighbourDistance(Spheres spheres, int from) {
        double[] nearest = new double[Math.min(NEIGHBOUR + 1, spheres.count())];
        Arrays.fill(nearest, Double.POSITIVE_INFINITY);
        int last = nearest.length - 1;
        for (int id = 0; id < spheres.count(); id++) {
            double x = (double) spheres.x(id) - spheres.x(from);
            double y = (double) spheres.y(id) - spheres.y(from);
            double z = (double) spheres.z(id) - spheres.z(from);
            double squared = x * x + y * y + z * z;
            if (squared < nearest[last]) {
                nearest[last] = squared;
                Arrays.sort(nearest);
            }
        }
        return Math.sqrt(nearest[last]);
    }

    /** The power of two that covers nine tenths of the centres. */
    private static int side(float[] coordinates, float cellSize) {
        if (coordinates.length == 0) {
            return 1;
        }
        float[] sample = new float[100];
        for (int i = 0; i < sample.length; i++) {
            sample[i] = coordinates[(int) ((long) i * coordinates.length / sample.length)];
        }
        Arrays.sort(sample);
        double cells = Math.min(1 << 20, ((double) sample[95] - sample[4]) / cellSize);
        return Math.max(1, 2 * Integer.highestOneBit((int) cells));
    }
}
