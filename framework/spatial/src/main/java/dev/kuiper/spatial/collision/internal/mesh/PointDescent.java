package dev.kuiper.spatial.collision.internal.mesh;

import static dev.kuiper.spatial.collision.internal.mesh.WideTree.WIDTH;

/** A descent of one placed tree towards a frame's origin. A box's measure is the sum of its three squared gaps. */
final class PointDescent extends WideDescent {
    final Gap x = new Gap();
    final Gap y = new Gap();
    final Gap z = new Gap();

    /** The most that the squares of a unit vector along the three axes add up to: 1 without shear. */
    private double skew;

    /** What is left of the group that is being handed out. */
    private long triangles;

    /**
     * Across two of its faces, a box is above the origin by {@code scale} times its least coordinate plus {@code
     * above}, and below it by {@code below} less {@code scale} times its greatest.
     */
    static final class Gap {
        float scale;
        float above;
        float below;

        /** Returns the factor that takes the direction across to length 1, or 0 when the axis rules out no box. */
        private double set(QueryFrame.Axis axis, QueryFrame frame, double margin) {
            double squared = axis.across(axis.acrossX, axis.acrossY, axis.acrossZ);
            double unit = 1 / Math.sqrt(squared);
            double offset = axis.across(frame.offsetX, frame.offsetY, frame.offsetZ);
            double slack = margin * axis.acrossSize + 0x1p-22 * Math.abs(offset);
            if (!(squared >= Double.MIN_NORMAL && unit * (axis.rise + 0x1p22 * slack) < 0x1p100)) {
                scale = 0;
                above = 0;
                below = 0;
                return 0;
            }
            scale = (float) (axis.rise * unit);
            above = (float) ((offset - slack) * unit);
            below = (float) ((-offset - slack) * unit);
            return unit;
        }

        /** More than {@code scale} times a coordinate plus {@code above} can be wrong by, in sums of three too. */
        private float error(float reach) {
            return 0x1p-20f * (scale * reach + Math.abs(above)) - (above + below);
        }

        private float squared(float least, float most) {
            int bits = Math.max(
                    Float.floatToRawIntBits(least * scale + above), Float.floatToRawIntBits(most * -scale + below));
            float gap = Float.intBitsToFloat(Math.max(bits, 0));
            return gap * gap;
        }
    }

    /** Begins a descent that takes each box to be larger by a margin. */
    void aim(AabbTree tree, QueryFrame frame, double margin) {
        QueryFrame.Axis a = frame.x;
        QueryFrame.Axis b = frame.y;
        QueryFrame.Axis c = frame.z;
        double safe = margin + tree.wide.underflow;
        double unitA = x.set(a, frame, safe);
        double unitB = y.set(b, frame, safe);
        double unitC = z.set(c, frame, safe);
        skew = 1 + lean(a, b, unitA * unitB) + lean(b, c, unitB * unitC) + lean(c, a, unitC * unitA);
        triangles = 0;
        begin(tree.wide);
    }

    /** The place of the next triangle that may be in the limit, or -1. */
    int nextTriangle(MeshTree tree) {
        int lane;
        while ((lane = nearest(triangles)) < 0) {
            int node = next(tree.wide);
            if (node < 0) {
                return -1;
            }
            triangles = open(tree.wide, node);
            if (BoxKernels.VECTORS && WideTree.size(triangles) > 1) {
                triangles &= ~(long) tighten(tree, node);
            }
        }
        triangles ^= 1L << lane;
        return WideTree.member(triangles, lane);
    }

    /** Opens no box beyond a distance from now on. */
    void limitTo(double distance) {
        limit = limitFor(distance * distance * skew);
    }

    /** A sphere meets many boxes of a node, in an order that no processor can guess, so they are sorted with no branch. */
    @Override
    int next(WideTree tree) {
        float[] boxes = tree.boxes;
        long[] children = tree.children;
        int[] entries = stack;
        for (int top = end; top > WIDTH; ) {
            top -= 2;
            if (entries[top] > limit) {
                continue;
            }
            for (int node = entries[top + 1]; ; ) {
                long group = children[node];
                if (group < 0) {
                    end = top;
                    return node;
                }
                int lanes = (int) group & ~measure(boxes, node);
                if (lanes == 0) {
                    break;
                }
                int first = (int) (group >> 32);
                int lane = Integer.numberOfTrailingZeros(lanes);
                int least = (entries[lane] & -WIDTH) | lane;
                for (; (lanes &= lanes - 1) != 0; top += 2) {
                    lane = Integer.numberOfTrailingZeros(lanes);
                    int other = (entries[lane] & -WIDTH) | lane;
                    int farther = Math.max(least, other);
                    least = Math.min(least, other);
                    entries[top] = farther & -WIDTH;
                    entries[top + 1] = first + (farther & (WIDTH - 1));
                }
                node = first + (least & (WIDTH - 1));
            }
        }
        return -1;
    }

    @Override
    int measure(float[] boxes, int node) {
        return BoxKernels.VECTORS ? SimdBoxKernels.point(this, boxes, node) : measureEach(boxes, node);
    }

    private int measureEach(float[] boxes, int node) {
        int beyond = 0;
        for (int lane = 0; lane < WIDTH; lane++) {
            int box = 6 * WIDTH * node + lane;
            int squared = Float.floatToRawIntBits(x.squared(boxes[box], boxes[box + 3 * WIDTH])
                    + y.squared(boxes[box + WIDTH], boxes[box + 4 * WIDTH])
                    + z.squared(boxes[box + 2 * WIDTH], boxes[box + 5 * WIDTH]));
            stack[lane] = squared;
            beyond |= (squared > limit ? 1 : 0) << lane;
        }
        return beyond;
    }

    /** Measures a node's triangles more closely than their boxes do, and returns a bit for each that is ruled out. */
    private int tighten(MeshTree tree, int node) {
        float reach = tree.reaches[node];
        float error = x.error(reach) + y.error(reach) + z.error(reach) + 0x1p-60f;
        // With a larger error the squares could overflow.
        return error < 0x1p30f ? SimdBoxKernels.pointToTriangles(this, tree.columns, node, error) : 0;
    }

    /** 0 when two directions across are square, and 1 when they are parallel. */
    private static double lean(QueryFrame.Axis a, QueryFrame.Axis b, double units) {
        return units == 0 ? 0 : Math.abs(a.across(b.acrossX, b.acrossY, b.acrossZ)) * units;
    }
}
