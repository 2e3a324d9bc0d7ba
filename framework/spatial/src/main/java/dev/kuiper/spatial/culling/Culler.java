package dev.kuiper.spatial.culling;

import dev.kuiper.spatial.bounds.Boxes;
import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.internal.Machine;

/**
 * Finds the spheres or boxes of a table that are not wholly outside any plane of a frustum.
 *
 * <p>Rounding never drops one. It may keep one that misses by a few millionths of its distance, and the camera's, from
 * the table's origin. For spheres, a far plane that leans by less than a degree, as one from a matrix of floats does, is
 * replaced by a square one through the frustum's deepest corner.
 *
 * <p>The cullers made here read the table as it is at each call, and a {@link SphereIndex} reads its own copy. A culler
 * allocates nothing in a call. It keeps scratch space, so each calling thread needs its own.
 */
public interface Culler {
    /**
     * Writes the ids of the rows that may be visible to the start of {@code visible}, and returns how many.
     *
     * @param x added to every position, like y and z: where the table's origin lies in the frustum's space
     * @param visible a slot for each row of the table; those past the returned number may be overwritten too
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

    /** The plain culler of boxes. Its ids ascend. */
    static Culler scalar(Boxes boxes) {
        return new ScalarBoxCuller(boxes);
    }

    /**
     * The fast culler, with exactly the answers of {@link #scalar}. It needs {@code --add-modules jdk.incubator.vector}
     * and HotSpot's optimizing compiler on a processor with multiply-add, and otherwise is the scalar one.
     */
    static Culler simd(Spheres spheres) {
        return TableCuller.fastest(spheres);
    }

    /** The fast culler of boxes, with exactly the answers of the plain one. See {@link #simd(Spheres)}. */
    static Culler simd(Boxes boxes) {
        return TableCuller.fastest(boxes);
    }

    /**
     * {@link #simd(Spheres)} on several threads, with the same ids in the same order. The threads are daemons that the
     * whole library shares. A table of fewer than 65,536 rows stays on the caller's thread.
     */
    static Culler parallel(Spheres spheres) {
        return ParallelCuller.of(spheres.count(), () -> TableCuller.fastest(spheres));
    }

    /** {@link #simd(Boxes)} on several threads. See {@link #parallel(Spheres)}. */
    static Culler parallel(Boxes boxes) {
        return ParallelCuller.of(boxes.count(), () -> TableCuller.fastest(boxes));
    }

    /** How many rows {@link #simd} tests at once on this JVM: 4 or 8, or 1 when it falls back. */
    static int vectorLanes() {
        return Machine.LANES;
    }

    /** A sentence for a log: that SIMD is on, or why it is off and how to turn it on. It holds for collisions too. */
    static String simdStatus() {
        return Machine.OBSTACLE
                .map(reason -> "SIMD is off: " + reason + ".")
                .orElse("SIMD is on, with " + Machine.LANES + " floats a vector.");
    }
}
