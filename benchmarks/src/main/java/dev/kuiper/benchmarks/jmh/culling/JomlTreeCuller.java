package dev.kuiper.benchmarks.jmh.culling;

import dev.kuiper.spatial.bounds.Spheres;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.FrustumIntersection;

/**
 * A binary tree of boxes over JOML's tests, in flat arrays. Each node is halved across its longest side. The ids under a
 * box that is wholly inside are copied in bulk, and the spheres of a leaf lie together in memory.
 */
final class JomlTreeCuller implements SceneCuller {
    private static final int LEAF = 32;

    private final FrustumIntersection[] frusta;
    private final int[] ids;

    /** x, y, z and the radius, in the order of {@link #ids}. */
    private final float[] spheres;

    /** The least and the greatest corner of each node. The root is 1, and the children of n are 2n and 2n + 1. */
    private final float[] boxes;

    JomlTreeCuller(CullingScene scene) {
        frusta = scene.poses().stream().map(JomlCuller::frustum).toArray(FrustumIntersection[]::new);
        Spheres table = scene.spheres();
        ids = IntStream.range(0, table.count()).toArray();
        boxes = new float[6 * 4 * (ids.length / LEAF + 1)];
        float[][] columns = {table.xs(), table.ys(), table.zs(), scene.radii()};
        build(columns, 1, 0, ids.length);
        spheres = new float[4 * ids.length];
        for (int i = 0; i < spheres.length; i++) {
            spheres[i] = columns[i % 4][ids[i / 4]];
        }
    }

    @Override
    public int cull(int pose, int[] visible) {
        return visit(frusta[pose], 1, 0, ids.length, visible, 0);
    }

    private int visit(FrustumIntersection frustum, int node, int first, int end, int[] visible, int size) {
        int at = 6 * node;
        int result = frustum.intersectAab(
                boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3], boxes[at + 4], boxes[at + 5]);
        if (result == FrustumIntersection.INSIDE) {
            System.arraycopy(ids, first, visible, size, end - first);
            return size + end - first;
        }
        if (result != FrustumIntersection.INTERSECT) {
            return size;
        }
        if (end - first > LEAF) {
            int middle = (first + end) >>> 1;
            int found = visit(frustum, 2 * node, first, middle, visible, size);
            return visit(frustum, 2 * node + 1, middle, end, visible, found);
        }
        int found = size;
        for (int i = first; i < end; i++) {
            if (frustum.testSphere(spheres[4 * i], spheres[4 * i + 1], spheres[4 * i + 2], spheres[4 * i + 3])) {
                visible[found++] = ids[i];
            }
        }
        return found;
    }

    private void build(float[][] columns, int node, int first, int end) {
        int at = 6 * node;
        int longest = 0;
        for (int axis = 0; axis < 3; axis++) {
            float least = Float.MAX_VALUE;
            float most = -Float.MAX_VALUE;
            for (int i = first; i < end; i++) {
                least = Math.min(least, columns[axis][ids[i]] - columns[3][ids[i]]);
                most = Math.max(most, columns[axis][ids[i]] + columns[3][ids[i]]);
            }
            boxes[at + axis] = least;
            boxes[at + 3 + axis] = most;
            if (most - least > boxes[at + 3 + longest] - boxes[at + longest]) {
                longest = axis;
            }
        }
        if (end - first > LEAF) {
            sort(columns[longest], boxes[at + longest], first, end);
            int middle = (first + end) >>> 1;
            build(columns, 2 * node, first, middle);
            build(columns, 2 * node + 1, middle, end);
        }
    }

    private void sort(float[] keys, float least, int first, int end) {
        long[] keysAndIds = new long[end - first];
        Arrays.setAll(
                keysAndIds, i -> ((long) Float.floatToRawIntBits(keys[ids[first + i]] - least) << 32) | ids[first + i]);
        Arrays.sort(keysAndIds);
        for (int i = first; i < end; i++) {
            ids[i] = (int) keysAndIds[i - first];
        }
    }
}
