package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.internal.Vec3;
import java.util.Arrays;

/**
 * A bounding volume hierarchy: a binary tree of AABBs with one item a leaf, in flat arrays. The root is node 0, and a
 * node's first child comes right after it.
 */
public class AabbTree {
    /** The least x, y and z of each node, then the greatest. */
    final float[] boxes;

    /** A node's second child, or for a leaf the complement of its place among the leaves. */
    final int[] links;

    /** The items in the order of the leaves. */
    final int[] order;

    /** The greatest absolute value of each coordinate. */
    final Vec3 reach;

    /** The same tree with eight children a node. */
    final WideTree wide;

    /**
     * @param itemBoxes six floats an item, laid out as a node's are
     * @param centers for each axis, about where the items lie along it. They are reordered.
     * @param crowd among fewer items than this, large ones are filed like the rest
     */
    AabbTree(float[] itemBoxes, float[][] centers, int crowd) {
        order = new int[itemBoxes.length / 6];
        Arrays.setAll(order, item -> item);
        links = new int[Math.max(0, 2 * order.length - 1)];
        boxes = new float[6 * links.length];
        if (order.length > 0) {
            new Builder(itemBoxes, centers, crowd).build(0, 0, order.length);
        }
        reach = isEmpty() ? Vec3.ZERO : center(0).abs().plus(halfSize(0));
        wide = new WideTree(this);
    }

    /** Half the longest side of each box. */
    static float[] radii(float[] itemBoxes) {
        float[] radii = new float[itemBoxes.length / 6];
        for (int item = 0; item < radii.length; item++) {
            for (int at = 6 * item; at < 6 * item + 3; at++) {
                radii[item] = Math.max(radii[item], itemBoxes[at + 3] / 2 - itemBoxes[at] / 2);
            }
        }
        return radii;
    }

    public final boolean isEmpty() {
        return links.length == 0;
    }

    final boolean isLeaf(int node) {
        return links[node] < 0;
    }

    final int secondChild(int node) {
        return links[node];
    }

    /** How many leaves come before one. */
    final int place(int leaf) {
        return ~links[leaf];
    }

    /** The number that a leaf's item had when the tree was built. */
    final int item(int leaf) {
        return order[place(leaf)];
    }

    /** Spelled out, like {@link #halfSize}: in a recursive search the JIT may not inline a chain of vectors. */
    final Vec3 center(int node) {
        int at = 6 * node;
        return new Vec3(
                ((double) boxes[at + 3] + boxes[at]) * 0.5,
                ((double) boxes[at + 4] + boxes[at + 1]) * 0.5,
                ((double) boxes[at + 5] + boxes[at + 2]) * 0.5);
    }

    final Vec3 halfSize(int node) {
        int at = 6 * node;
        return new Vec3(
                ((double) boxes[at + 3] - boxes[at]) * 0.5,
                ((double) boxes[at + 4] - boxes[at + 1]) * 0.5,
                ((double) boxes[at + 5] - boxes[at + 2]) * 0.5);
    }

    /**
     * Cuts the box around the items' centres in half across its longest side, again and again. A few items that are as
     * large as that box get a branch of their own, since each would widen every box above it.
     */
    private final class Builder {
        /** Large items count as few when they are at most one in this many. */
        private static final int FEW = 16;

        /** Large items get a branch of their own only among at least this many. */
        private final int crowd;

        private final float[] itemBoxes;

        /** A column for each axis, kept in {@link #order} so that every pass reads memory in sequence. */
        private final float[][] centers;

        /** Half the longest side of each item's box, in the same order. */
        private final float[] radii;

        Builder(float[] itemBoxes, float[][] centers, int crowd) {
            this.itemBoxes = itemBoxes;
            this.centers = centers;
            this.crowd = crowd;
            radii = radii(itemBoxes);
        }

        void build(int node, int from, int to) {
            if (to - from == 1) {
                links[node] = ~from;
                System.arraycopy(itemBoxes, 6 * order[from], boxes, 6 * node, 6);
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
            if (to - from >= crowd && hasFewAsLargeAs(length / 4, from, to)) {
                return partition(radii, length / 4, from, to - 1);
            }
            return length == 0 ? (from + to) >>> 1 : partition(longest, cut, from, to - 1);
        }

        private boolean hasFewAsLargeAs(double radius, int from, int to) {
            int allowed = (to - from) / FEW;
            int large = 0;
            for (int i = from; i < to && large <= allowed; i++) {
                if (radii[i] >= radius) {
                    large++;
                }
            }
            return large > 0 && large <= allowed;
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
            int item = order[i];
            order[i] = order[j];
            order[j] = item;
            float radius = radii[i];
            radii[i] = radii[j];
            radii[j] = radius;
            for (float[] column : centers) {
                float center = column[i];
                column[i] = column[j];
                column[j] = center;
            }
        }
    }
}
