package dev.kuiper.spatial.culling;

import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Spheres;

/**
 * Finds the spheres of a table that are not wholly outside any plane of a frustum.
 *
 * <p>Rounding never drops a sphere. It may keep one that misses by a few millionths of its distance, and the
 * camera's, from the table's origin. A far plane that leans by less than a degree, as one from a matrix of floats does, is
 * replaced by a square one through the frustum's deepest corner.
 *
 * <p>A culler reads the table as it is at each call and allocates nothing. It keeps scratch space, so each thread
 * needs its own.
 */
public interface Culler {
    /**
     * Writes the ids of the spheres that may be visible to the start of {@code visible}, and returns how many.
     *
     * @param x added to every centre, like y and z: where the table's origin lies in the frustum's space
     * @param visible a slot for each sphere of the table; those past the returned number may be overwritten too
     */
    int cull(Frustum frustum, double x, double y, double z, int[] visible);

    /** Culls a table that lies in the frustum's own space. */
    default int cull(Frustum frustum, int[] visible) {
        return cull(frustum, 0, 0, 0, visible);
    }

    /** The plain culler, which tests one sphere at a time. Its ids ascend. */
    static Culler scalar(Spheres spheres) {
        return new ScalarCuller(spheres);
    }

    /**
     * The fast culler, with exactly the answers of {@link #scalar}. It needs {@code --add-modules jdk.incubator.vector}
     * and HotSpot's optimizing compiler on a processor with multiply-add, and otherwise is the scalar one.
     */
    static Culler simd(Spheres spheres) {
        return vectorLanes() > 1 ? new SimdCuller(spheres) : scalar(spheres);
    }

    /** How many spheres {@link #simd} tests at once on this JVM: 4, 8 or 16, or 1 when it falls back. */
    static int vectorLanes() {
        return Machine.LANES;
    }
}
