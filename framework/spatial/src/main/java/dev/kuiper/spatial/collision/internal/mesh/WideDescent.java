package dev.kuiper.spatial.collision.internal.mesh;

import static dev.kuiper.spatial.collision.internal.mesh.WideTree.NONE;
import static dev.kuiper.spatial.collision.internal.mesh.WideTree.WIDTH;

/**
 * A descent of a wide tree that hands out one leaf at a time. Boxes are measured
 * in floats, with margins for their rounding, so they only choose which leaves are tested. A measure is kept as the bits
 * of a float that is not negative, which order as integers do.
 *
 * <p>One serves query after query. It is given its tree in every call, so that it keeps none from being collected.
 */
abstract class WideDescent {
    private static final long LOWER_HALF = 0xFFFF_FFFFL;

    /** Of the children of the node that was opened last. */
    final int[] measures = new int[WIDTH];

    /** A box that measures more is not opened. */
    int limit;

    /** The children that wait, each with its measure or 0 in the upper half. */
    private long[] stack = new long[1];

    private int waiting;

    /** Fills {@link #measures} for a node, and returns a bit for each child that is in the limit. */
    abstract int measure(float[] boxes, int node);

    /** Starts again from a tree's root. */
    final void begin(WideTree tree) {
        if (stack.length < WIDTH * tree.depth) {
            stack = new long[WIDTH * tree.depth];
        }
        stack[0] = 0;
        waiting = Math.min(1, tree.depth);
    }

    /**
     * The place of the next leaf whose box is in the limit, or -1. Spelled out, since the vectors use up what the JIT
     * will inline.
     *
     * @param nearestFirst whether it pays to open the nearest of a node's boxes before the others
     */
    final int next(WideTree tree, boolean nearestFirst) {
        float[] boxes = tree.boxes;
        int[] children = tree.children;
        long[] entries = stack;
        int top = waiting;
        while (top > 0) {
            long entry = entries[--top];
            int child = (int) (entry >> 32) > limit ? NONE : (int) entry;
            while (child >= 0) {
                int first = WIDTH * child;
                int lanes = measure(boxes, child);
                int lane = Integer.numberOfTrailingZeros(lanes);
                if (lanes == 0) {
                    child = NONE;
                } else if (nearestFirst && (lanes & (lanes - 1)) != 0) {
                    long nearest = (long) measures[lane] << 32 | (children[first + lane] & LOWER_HALF);
                    while ((lanes &= lanes - 1) != 0) {
                        lane = Integer.numberOfTrailingZeros(lanes);
                        long other = (long) measures[lane] << 32 | (children[first + lane] & LOWER_HALF);
                        entries[top++] = Math.max(nearest, other);
                        nearest = Math.min(nearest, other);
                    }
                    child = (int) nearest;
                } else {
                    child = children[first + lane];
                    while ((lanes &= lanes - 1) != 0) {
                        entries[top++] = children[first + Integer.numberOfTrailingZeros(lanes)] & LOWER_HALF;
                    }
                }
            }
            if (child != NONE) {
                waiting = top;
                return ~child;
            }
        }
        waiting = 0;
        return -1;
    }

    /** The bits of a float that is above a number by more than the rounding of any measure. */
    static int limitFor(double measure) {
        return Float.floatToRawIntBits((float) (measure * (1 + 0x1p-19) + 0x1p-120));
    }
}
