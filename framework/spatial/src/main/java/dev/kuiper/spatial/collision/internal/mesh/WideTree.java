package dev.kuiper.spatial.collision.internal.mesh;

import java.util.Arrays;

/**
 * A binary tree collapsed into one with up to eight children a node, whose boxes are stored so that one vector tests
 * them all. The root is node 0.
 */
final class WideTree {
    static final int WIDTH = 8;

    /** The child of a lane that is not used. */
    static final int NONE = Integer.MIN_VALUE;

    /** For each node, the least x of its children, then their least y and z, and then the greatest. */
    final float[] boxes;

    /** For each lane of each node: a node, the complement of a place among the leaves, or {@link #NONE}. */
    final int[] children;

    /** The node of the binary tree that each node stands for. */
    final int[] sources;

    /** The leaf of the binary tree that is in each place. */
    final int[] leaves;

    /** The most nodes on a path from the root. */
    final int depth;

    WideTree(AabbTree binary) {
        Collapse collapse = new Collapse(binary);
        depth = binary.isEmpty() ? 0 : collapse.add(0, binary.order.length);
        sources = Arrays.copyOf(collapse.sources, collapse.count);
        children = Arrays.copyOf(collapse.children, WIDTH * collapse.count);
        leaves = collapse.leaves;
        boxes = new float[6 * children.length];
        for (int i = 0; i < children.length; i++) {
            for (int side = 0; side < 6; side++) {
                float none = side < 3 ? Float.MAX_VALUE : -Float.MAX_VALUE;
                boxes[(6 * (i / WIDTH) + side) * WIDTH + i % WIDTH] =
                        children[i] == NONE ? none : binary.boxes[6 * source(children[i]) + side];
            }
        }
    }

    /** The node of the binary tree that a child stands for. */
    int source(int child) {
        return child < 0 ? leaves[~child] : sources[child];
    }

    private static final class Collapse {
        private final AabbTree binary;
        private final int[] leaves;
        private int[] sources = new int[1];
        private int[] children = new int[WIDTH];
        private int count;

        Collapse(AabbTree binary) {
            this.binary = binary;
            leaves = new int[binary.order.length];
        }

        /** Adds the nodes for a subtree with so many leaves, and returns their depth. */
        int add(int source, int size) {
            int node = count++;
            if (node == sources.length) {
                sources = Arrays.copyOf(sources, 2 * node);
                children = Arrays.copyOf(children, 2 * WIDTH * node);
            }
            sources[node] = source;
            int[] lanes = new int[WIDTH];
            int[] sizes = new int[WIDTH];
            lanes[0] = source;
            sizes[0] = size;
            int used = 1;
            for (int lane = nextToOpen(lanes, sizes, used); lane >= 0; lane = nextToOpen(lanes, sizes, ++used)) {
                lanes[used] = binary.secondChild(lanes[lane]);
                sizes[used] = sizes[lane] - (lanes[used] - lanes[lane]) / 2;
                sizes[lane] -= sizes[used];
                lanes[lane]++;
            }
            Arrays.fill(children, WIDTH * node + used, WIDTH * (node + 1), NONE);
            int below = 0;
            for (int lane = 0; lane < used; lane++) {
                if (sizes[lane] == 1) {
                    children[WIDTH * node + lane] = ~binary.place(lanes[lane]);
                    leaves[binary.place(lanes[lane])] = lanes[lane];
                } else {
                    children[WIDTH * node + lane] = count;
                    below = Math.max(below, add(lanes[lane], sizes[lane]));
                }
            }
            return below + 1;
        }

        /** The largest box, or -1. A subtree that fits in one node is opened only if all of it fits in this one. */
        private int nextToOpen(int[] lanes, int[] sizes, int used) {
            int largest = -1;
            double most = -1;
            for (int lane = 0; lane < used && used < WIDTH; lane++) {
                if (sizes[lane] > WIDTH || (sizes[lane] > 1 && used + sizes[lane] - 1 <= WIDTH)) {
                    double size = binary.halfSize(lanes[lane]).manhattanLength();
                    if (size > most) {
                        most = size;
                        largest = lane;
                    }
                }
            }
            return largest;
        }
    }
}
