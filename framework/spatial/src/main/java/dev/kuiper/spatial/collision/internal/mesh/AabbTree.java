package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.internal.Vec3;
import java.util.Arrays;

/**
 * A bounding volume hierarchy: a binary tree of AABBs with one triangle a leaf, in flat arrays. The root is node 0, and
 * a node's first child comes right after it.
 */
public final class AabbTree {
    /** The least x, y and z of each node, then the greatest. */
    final float[] boxes;

    /** Nine floats a triangle, in the order of the leaves. */
    private final float[] corners;

    /** A node's second child, or for a leaf the complement of its triangle. */
    private final int[] links;

    /** Copies a mesh with three coordinates a vertex and three indices a triangle. */
    public AabbTree(float[] xyz, int[] indices) {
        int count = indices.length / 3;
        links = new int[Math.max(0, 2 * count - 1)];
        boxes = new float[6 * links.length];
        corners = new float[9 * count];
        if (count > 0) {
            new Builder(xyz, indices).build(0, 0, count);
        }
    }

    public boolean isEmpty() {
        return links.length == 0;
    }

    boolean isLeaf(int node) {
        return links[node] < 0;
    }

    int secondChild(int node) {
        return links[node];
    }

    /** Corner 0, 1 or 2 of a leaf's triangle. */
    Vec3 corner(int leaf, int index) {
        return point(corners, 9 * ~links[leaf] + 3 * index);
    }

    /** Spelled out, like {@link #halfSize}: in a recursive search the JIT may not inline a chain of vectors. */
    Vec3 center(int node) {
        int at = 6 * node;
        return new Vec3(
                ((double) boxes[at + 3] + boxes[at]) * 0.5,
                ((double) boxes[at + 4] + boxes[at + 1]) * 0.5,
                ((double) boxes[at + 5] + boxes[at + 2]) * 0.5);
    }

    Vec3 halfSize(int node) {
        int at = 6 * node;
        return new Vec3(
                ((double) boxes[at + 3] - boxes[at]) * 0.5,
                ((double) boxes[at + 4] - boxes[at + 1]) * 0.5,
                ((double) boxes[at + 5] - boxes[at + 2]) * 0.5);
    }

    private static Vec3 point(float[] coordinates, int at) {
        return new Vec3(coordinates[at], coordinates[at + 1], coordinates[at + 2]);
    }

    /** Cuts the box around the triangles' centres in half across its longest side, again and again. */
    private final class Builder {
        private final float[] xyz;
        private final int[] indices;
        private final int[] order;

        /** A column for each axis, kept in {@link #order} so that every pass reads memory in sequence. */
        private final float[][] centers;

        Builder(float[] xyz, int[] indices) {
            this.xyz = xyz;
            this.indices = indices;
            order = new int[indices.length / 3];
            Arrays.setAll(order, triangle -> triangle);
            centers = new float[3][order.length];
            for (int i = 0; i < indices.length; i++) {
                for (int axis = 0; axis < 3; axis++) {
                    // Only the order matters, and three quarters cannot overflow.
                    centers[axis][i / 3] += xyz[3 * indices[i] + axis] / 4;
                }
            }
        }

        void build(int node, int from, int to) {
            if (to - from == 1) {
                makeLeaf(node, from);
                return;
            }
            int middle = to - from == 2 ? from + 1 : split(from, to);
            int second = node + 2 * (middle - from);
            links[node] = second;
            build(node + 1, from, middle);
            build(second, middle, to);
            for (int i = 0; i < 3; i++) {
                boxes[6 * node + i] = Math.min(boxes[6 * node + 6 + i], boxes[6 * second + i]);
                boxes[6 * node + 3 + i] = Math.max(boxes[6 * node + 9 + i], boxes[6 * second + 3 + i]);
            }
        }

        private void makeLeaf(int node, int slot) {
            links[node] = ~slot;
            int first = 3 * order[slot];
            for (int axis = 0; axis < 3; axis++) {
                float a = xyz[3 * indices[first] + axis];
                float b = xyz[3 * indices[first + 1] + axis];
                float c = xyz[3 * indices[first + 2] + axis];
                corners[9 * slot + axis] = a;
                corners[9 * slot + 3 + axis] = b;
                corners[9 * slot + 6 + axis] = c;
                boxes[6 * node + axis] = Math.min(a, Math.min(b, c));
                boxes[6 * node + 3 + axis] = Math.max(a, Math.max(b, c));
            }
        }

        /** Sorts a range into two halves that both hold something, and returns where the second starts. */
        private int split(int from, int to) {
            float[] longest = centers[0];
            double length = 0;
            double cut = 0;
            for (float[] column : centers) {
                float least = column[from];
                float most = least;
                for (int i = from + 1; i < to; i++) {
                    if (column[i] < least) {
                        least = column[i];
                    } else if (column[i] > most) {
                        most = column[i];
                    }
                }
                if ((double) most - least > length) {
                    longest = column;
                    length = (double) most - least;
                    cut = least + length / 2;
                }
            }
            return length == 0 ? (from + to) >>> 1 : partition(longest, cut, from, to - 1);
        }

        private int partition(float[] column, double cut, int first, int last) {
            int low = first;
            int high = last;
            while (true) {
                while (column[low] < cut) {
                    low++;
                }
                while (column[high] >= cut) {
                    high--;
                }
                if (low > high) {
                    return low;
                }
                swap(low, high);
            }
        }

        private void swap(int i, int j) {
            int triangle = order[i];
            order[i] = order[j];
            order[j] = triangle;
            for (float[] column : centers) {
                float center = column[i];
                column[i] = column[j];
                column[j] = center;
            }
        }
    }
}
