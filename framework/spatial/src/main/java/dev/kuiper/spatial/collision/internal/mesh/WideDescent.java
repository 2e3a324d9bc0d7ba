package dev.kuiper.spatial.collision.internal.mesh;

import static dev.kuiper.spatial.collision.internal.mesh.WideTree.WIDTH;

/**
 * A descent of a wide tree, nearest box first. Boxes are measured in floats, with margins for their rounding, so they
 * only choose which leaves are tested. A measure is kept as the bits of a float that is not negative, which order as
 * integers do.
 */
abstract class WideDescent {
    private static final int LEVEL = WIDTH + 2;

    final float[] boxes;

    /** The stack. A level holds the measures of a node's children, the node, and a bit for each child that waits. */
    final int[] measures;

    /** A box that measures more is not opened. It is negative once the search is over. */
    int limit;

    private final int[] children;

    WideDescent(WideTree tree) {
        boxes = tree.boxes;
        children = tree.children;
        measures = new int[LEVEL * tree.depth];
    }

    /** Stores the measures of a node's children from {@code at} on, and returns a bit for each that is in the limit. */
    abstract int measure(int node, int at);

    /** Takes a leaf of the binary tree, and may lower the limit. */
    abstract void meet(int leaf);

    /** A loop, since the JIT gives up inlining vectors in a recursion. */
    final void descend() {
        if (children.length == 0) {
            return;
        }
        int node = 0;
        int at = 0;
        int lanes = 0;
        int child = 0;
        while (true) {
            if (lanes != 0) {
                measures[at + WIDTH] = node;
                measures[at + WIDTH + 1] = lanes;
                at += LEVEL;
            }
            node = child;
            lanes = measure(node, at);
            child = 0;
            while (child <= 0) {
                if (lanes == 0) {
                    if (at == 0 || limit < 0) {
                        return;
                    }
                    at -= LEVEL;
                    node = measures[at + WIDTH];
                    lanes = measures[at + WIDTH + 1];
                }
                int lane = (lanes & (lanes - 1)) == 0
                        ? Integer.numberOfTrailingZeros(lanes)
                        : nearest(measures, at, lanes);
                if ((measures[at + lane] & -WIDTH) > limit) {
                    lanes = 0;
                    continue;
                }
                lanes &= ~(1 << lane);
                child = children[WIDTH * node + lane];
                if (child < 0) {
                    meet(~child);
                }
            }
        }
    }

    /** The bits of a float that is above a number by more than the rounding of any measure. */
    static int limitFor(double measure) {
        return Float.floatToRawIntBits((float) (Math.max(0, measure) * (1 + 0x1p-19) + 0x1p-120));
    }

    /** The lane takes the place of a measure's last bits, so that one minimum finds it with no branch. */
    static int nearest(int[] measures, int at, int lanes) {
        int least = Integer.MAX_VALUE;
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            least = Math.min(least, (measures[at + lane] & -WIDTH) | lane);
        }
        return least & (WIDTH - 1);
    }
}
