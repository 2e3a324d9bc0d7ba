package dev.kuiper.spatial.culling;

import dev.kuiper.spatial.bounds.Boxes;
import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.internal.Machine;

/** A culler that tests every row of a table, and so can do any range of rows alone. */
abstract class TableCuller implements Culler {
    final int count;
    final SixPlanes planes = new SixPlanes();

    TableCuller(int count) {
        this.count = count;
    }

    static TableCuller fastest(Spheres spheres) {
        return Machine.LANES > 1 ? new SimdCuller(spheres) : new ScalarCuller(spheres);
    }

    static TableCuller fastest(Boxes boxes) {
        return Machine.LANES > 1 ? new SimdBoxCuller(boxes) : new ScalarBoxCuller(boxes);
    }

    static void requireRoom(int count, int[] visible) {
        if (visible.length < count) {
            throw new IllegalArgumentException(
                    "Culling " + count + " objects needs as many slots for ids, not " + visible.length);
        }
    }

    @Override
    public final int cull(Frustum frustum, double x, double y, double z, int[] visible) {
        requireRoom(count, visible);
        aim(frustum, x, y, z);
        return append(0, count, visible, 0);
    }

    /** Takes the frustum for the calls of {@link #append} that follow. */
    void aim(Frustum frustum, double x, double y, double z) {
        planes.set(frustum, x, y, z);
    }

    /**
     * Adds the visible ids from {@code first} up to {@code end} to a list of {@code size} ids, and returns its new size.
     * It writes no more slots than there are rows. {@code first} is a multiple of the block, unless the culler is a scalar one.
     */
    abstract int append(int first, int end, int[] visible, int size);
}
