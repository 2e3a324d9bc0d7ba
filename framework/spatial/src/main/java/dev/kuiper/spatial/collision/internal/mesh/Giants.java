package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.internal.Vec3;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds a level's giants. A giant is one of its few largest meshes, and is at least half as wide as the region where the
 * meshes of under half its size stand. That region is where the queries are expected.
 */
final class Giants {
    /** Bounds the time to build their grids. */
    private static final int MOST = 32;

    /** About this many meshes stand for all in finding a region. */
    private static final int SAMPLE = 256;

    /** One mesh in this many, at each end of an axis, may be an outlier. */
    private static final int STRAYS = 32;

    /** A grid's side over its region's longest. */
    private static final double ROOM = 1.25;

    private Giants() {}

    /**
     * Returns a grid for each mesh that is a giant, and null for the others.
     *
     * @param ids the mesh of each item
     * @param boxes as {@link AabbTree} takes them, measured from {@code anchor}
     */
    static @Nullable Clearance[] clearances(TransformedTree[] meshes, int[] ids, float[] boxes, Vec3 anchor) {
        float[] radii = AabbTree.radii(boxes);
        float[] sorted = radii.clone();
        Arrays.sort(sorted);
        float ordinary = ids.length > MOST ? sorted[ids.length - 1 - MOST] : 0;
        int stride = 1 + ids.length / SAMPLE;
        @Nullable Clearance[] clearances = new Clearance[meshes.length];
        for (int item = 0; item < ids.length; item++) {
            float radius = radii[item];
            if (radius > ordinary) {
                int[] smaller = IntStream.iterate(0, other -> other < ids.length, other -> other + stride)
                        .filter(other -> radii[other] < radius / 2)
                        .toArray();
                clearances[ids[item]] =
                        smaller.length == 0 ? null : over(smaller, boxes, anchor, meshes[ids[item]], radius);
            }
        }
        return clearances;
    }

    private static @Nullable Clearance over(
            int[] items, float[] boxes, Vec3 anchor, TransformedTree mesh, float radius) {
        Vec3 least = corner(items, boxes, 0, items.length / STRAYS);
        Vec3 size = corner(items, boxes, 3, items.length - 1 - items.length / STRAYS)
                .minus(least);
        double longest = Math.max(size.x(), Math.max(size.y(), size.z()));
        return 2 * radius >= longest / 2
                ? new Clearance(mesh, anchor.plus(least).plus(size.times(0.5)), ROOM * longest)
                : null;
    }

    /** The coordinates of one rank among the items' least corners, which start at 0, or their greatest, at 3. */
    private static Vec3 corner(int[] items, float[] boxes, int start, int rank) {
        double[] ranked = new double[3];
        Arrays.setAll(ranked, axis -> Arrays.stream(items)
                .mapToDouble(item -> boxes[6 * item + start + axis])
                .sorted()
                .toArray()[rank]);
        return new Vec3(ranked[0], ranked[1], ranked[2]);
    }
}
