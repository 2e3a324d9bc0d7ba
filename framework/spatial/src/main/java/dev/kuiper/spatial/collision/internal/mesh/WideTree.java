package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.internal.Vec3;
import java.util.Arrays;

/**
 * A binary tree collapsed into one with up to eight children a node, whose boxes are stored so that one vector tests
 * them all. The root is node 0. A node's children are all nodes or all leaves, and are numbered in a row, so a descent
 * need not wait for memory to tell it where a child is.
 *
 * <p>A <em>group</em> is some children of one node, in a long. The lower half has a bit for each of their lanes. The upper
 * half is the node in lane 0, or else the place of the leaf there with the sign bit set.
 */
final class WideTree {
    static final int WIDTH = 8;

    /** For each node, the least x of its children, then their least y and z, and then the greatest. A lane that is not used repeats lane 0. */
    final float[] boxes;

    /** For each node, the group of all its children. */
    final long[] children;

    /** The node of the binary tree that each node stands for. */
    final int[] sources;

    /** The leaf of the binary tree that is in each place. */
    final int[] leaves;

    /** The most nodes on a path from the root. */
    final int depth;

    /** More than a measure can lose to floats that are too small to be normal. */
    final double underflow;

    WideTree(AabbTree binary) {
        underflow = 0x1p-120 * (1 + binary.reach.manhattanLength());
        Collapse collapse = new Collapse(binary);
        depth = binary.isEmpty() ? 0 : collapse.run();
        sources = Arrays.copyOf(collapse.sources, collapse.count);
        children = Arrays.copyOf(collapse.children, collapse.count);
        leaves = collapse.leaves;
        boxes = new float[6 * WIDTH * children.length];
        for (int node = 0; node < children.length; node++) {
            long group = children[node];
            for (int lane = 0; lane < WIDTH; lane++) {
                int source = (holdsLeaves(group) ? leaves : sources)[member(group, lane < size(group) ? lane : 0)];
                for (int side = 0; side < 6; side++) {
                    boxes[(6 * node + side) * WIDTH + lane] = binary.boxes[6 * source + side];
                }
            }
        }
    }

    static int lanes(long group) {
        return (int) group;
    }

    static int size(long group) {
        return Integer.bitCount(lanes(group));
    }

    static boolean holdsLeaves(long group) {
        return group < 0;
    }

    /** The node in a lane, or the place of the leaf. */
    static int member(long group, int lane) {
        return ((int) (group >> 32) & Integer.MAX_VALUE) + lane;
    }

    /**
     * Chooses the nodes whose boxes have the least area in all, by dynamic programming. Opening the largest box first
     * would leave the nodes next to the leaves half empty, and those are most of the tree.
     */
    private static final class Collapse {
        private final AabbTree binary;
        private final int[] leaves;

        /** For each binary node and each number of lanes, in four bits: how many go to its first child, or 0 to stay shut. */
        private final int[] shares;

        private int[] sources = new int[1];
        private long[] children = new long[1];
        private int count;
        private int placed;

        Collapse(AabbTree binary) {
            this.binary = binary;
            leaves = new int[binary.order.length];
            shares = new int[binary.links.length];
        }

        /** Returns the depth. */
        int run() {
            plan(0, binary.links.length);
            count = 1;
            return fill(0);
        }

        /** The least area of the subtree that ends before {@code end}, in 1 lane, in up to 2, and so on. */
        private double[] plan(int source, int end) {
            Vec3 half = binary.halfSize(source);
            double area = half.x() * half.y() + half.y() * half.z() + half.z() * half.x();
            double[] least = new double[WIDTH];
            if (end - source < 2 * WIDTH) {
                Arrays.fill(least, area);
                return least;
            }
            double[] first = plan(source + 1, binary.secondChild(source));
            double[] second = plan(binary.secondChild(source), end);
            for (int lanes = WIDTH; lanes > 1; lanes--) {
                int best = lanes / 2;
                for (int share = 1; share < lanes; share++) {
                    if (first[share - 1] + second[lanes - share - 1] < first[best - 1] + second[lanes - best - 1]) {
                        best = share;
                    }
                }
                double open = first[best - 1] + second[lanes - best - 1];
                least[0] = lanes == WIDTH ? area + open : least[0];
                least[lanes - 1] = Math.min(open, least[0]);
                shares[source] |= (open <= least[0] ? best : 0) << (4 * (lanes - 1));
            }
            return least;
        }

        /** Adds what is below a node, and returns the depth from it. */
        private int fill(int node) {
            int source = sources[node];
            if (shares[source] == 0) {
                int first = placed;
                addLeaves(source);
                children[node] = group(first, placed - first) | Long.MIN_VALUE;
                return 1;
            }
            int first = count;
            addNodes(source, WIDTH);
            int end = count;
            children[node] = group(first, end - first);
            int below = 0;
            for (int child = first; child < end; child++) {
                below = Math.max(below, fill(child));
            }
            return below + 1;
        }

        private void addNodes(int source, int lanes) {
            int share = (shares[source] >>> (4 * (lanes - 1))) & 15;
            if (share > 0) {
                addNodes(source + 1, share);
                addNodes(binary.secondChild(source), lanes - share);
                return;
            }
            if (count == sources.length) {
                sources = Arrays.copyOf(sources, 2 * count);
                children = Arrays.copyOf(children, 2 * count);
            }
            sources[count++] = source;
        }

        private void addLeaves(int source) {
            if (binary.isLeaf(source)) {
                leaves[placed++] = source;
            } else {
                addLeaves(source + 1);
                addLeaves(binary.secondChild(source));
            }
        }

        private static long group(int first, int size) {
            return (long) first << 32 | ((1 << size) - 1);
        }
    }
}
