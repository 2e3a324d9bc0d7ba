package dev.kuiper.spatial.culling;

import static dev.kuiper.spatial.internal.Species.FLOATS;
import static dev.kuiper.spatial.internal.Species.INTS;

import dev.kuiper.spatial.bounds.Spheres;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;

/** The vector test for a frustum that does not fold: {@link SixPlanes#outside}, two planes a pass over a block. */
final class SimdPlanes {

    private SimdPlanes() {}

    /** Clears the weight of each sphere of a block that is wholly outside the two planes from {@code p[at]} on. */
    static void test(Spheres spheres, int first, float[] p, int at, int[] weights, int[] dest) {
        FloatVector ax = FloatVector.broadcast(FLOATS, p[at]);
        FloatVector ay = FloatVector.broadcast(FLOATS, p[at + 1]);
        FloatVector az = FloatVector.broadcast(FLOATS, p[at + 2]);
        FloatVector aw = FloatVector.broadcast(FLOATS, p[at + 3]);
        FloatVector bx = FloatVector.broadcast(FLOATS, p[at + 4]);
        FloatVector by = FloatVector.broadcast(FLOATS, p[at + 5]);
        FloatVector bz = FloatVector.broadcast(FLOATS, p[at + 6]);
        FloatVector bw = FloatVector.broadcast(FLOATS, p[at + 7]);
        float[] xs = spheres.xs();
        float[] ys = spheres.ys();
        float[] zs = spheres.zs();
        float[] radii = spheres.paddedRadii();
        for (int i = 0; i < dest.length; i += FLOATS.length()) {
            FloatVector x = FloatVector.fromArray(FLOATS, xs, first + i);
            FloatVector y = FloatVector.fromArray(FLOATS, ys, first + i);
            FloatVector z = FloatVector.fromArray(FLOATS, zs, first + i);
            IntVector a = z.fma(az, y.fma(ay, x.fma(ax, aw))).reinterpretAsInts();
            IntVector b = z.fma(bz, y.fma(by, x.fma(bx, bw))).reinterpretAsInts();
            IntVector radius = FloatVector.fromArray(FLOATS, radii, first + i).reinterpretAsInts();
            IntVector.fromArray(INTS, weights, i)
                    .blend(0, a.max(b).compare(VectorOperators.GT, radius))
                    .intoArray(dest, i);
        }
    }
}
