package dev.kuiper.spatial.collision.internal.mesh;

import static dev.kuiper.spatial.collision.internal.mesh.WideTree.WIDTH;

/**
 * A descent of a wide tree to the nodes that hold leaves. Boxes are measured in floats, with margins for their rounding,
 * so they only choose which leaves are tested. A measure is kept as the bits of a float that is not negative, which
 * order as integers do.
 *
 * <p>One serves query after query. It is given its tree in every call, so that it keeps none from being collected.
 * Each kind spells out its own loop, since the vectors use up what the JIT will inline, and two kinds in one loop use up
 * its registers.
 */
abstract class WideDescent {
    /** The measures of the node that was opened last, and after them a measure and a node for each that waits. */
    int[] stack = new int[2 * WIDTH];

    /** Where the waiting nodes end. */
    int end;

    /** A box that measures more is not opened. */
    int limit;

    /** The next node that holds leaves and whose box is in the limit, or -1. A node's nearest child comes first. */
    abstract int next(WideTree tree);

    /** Stores the measures of a node's boxes, and returns a bit for each lane that is ruled out. */
    abstract int measure(float[] boxes, int node);

    /** Starts again from a tree's root. */
    final void begin(WideTree tree) {
        if (stack.length < 2 * WIDTH * tree.depth) {
            stack = new int[2 * WIDTH * tree.depth];
        }
        stack[WIDTH] = 0;
        stack[WIDTH + 1] = 0;
        end = tree.depth == 0 ? WIDTH : WIDTH + 2;
    }

    /** The group of a node's children whose boxes are in the limit. */
    final long open(WideTree tree, int node) {
        return tree.children[node] & ~(long) measure(tree.boxes, node);
    }

    /** The nearest lane of what is left of the group that was opened last, or -1 if none is still in the limit. */
    final int nearest(long group) {
        int lane = nearest(WideTree.lanes(group), stack);
        return WideTree.lanes(group) != 0 && (stack[lane] & -WIDTH) <= limit ? lane : -1;
    }

    /** The lane takes the place of a measure's last bits, so that one minimum finds it with no branch. */
    static int nearest(int lanes, int[] measures) {
        int least = Integer.MAX_VALUE;
        for (int rest = lanes; rest != 0; rest &= rest - 1) {
            int lane = Integer.numberOfTrailingZeros(rest);
            least = Math.min(least, (measures[lane] & -WIDTH) | lane);
        }
        return least & (WIDTH - 1);
    }

    /** The bits of a float that is above a number by more than the rounding of any measure. */
    static int limitFor(double measure) {
        return Float.floatToRawIntBits((float) (measure * (1 + 0x1p-19) + 0x1p-120));
    }
}
