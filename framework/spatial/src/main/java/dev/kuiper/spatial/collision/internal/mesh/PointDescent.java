package dev.kuiper.spatial.collision.internal.mesh;

import static dev.kuiper.spatial.collision.internal.mesh.WideTree.WIDTH;

/** A descent of one placed tree towards a frame's origin. A box's measure is the sum of its three squared gaps. */
final class PointDescent extends WideDescent {
    final Gap x = new Gap();
    final Gap y = new Gap();
    final Gap z = new Gap();

    /** The most that the squares of a unit vector along the three axes add up to: 1 without shear. */
    private double skew;

    /**
     * Across two of its faces, a box is above the origin by {@code scale} times its least coordinate plus {@code
     * above}, and below it by {@code below} less {@code scale} times its greatest.
     */
    static final class Gap {
        float scale;
        float above;
        float below;

        /**
         * @param error what the other two coordinates add across the faces: mere rounding, unless the map is nearly singular
         * @return the factor that takes the direction across to length 1, or 0 when the axis rules out no box
         */
        private double set(QueryFrame.Axis axis, QueryFrame frame, double reach, double error) {
            double squared = axis.across(axis.acrossX, axis.acrossY, axis.acrossZ);
            double unit = 1 / Math.sqrt(squared);
            double rise = axis.across(axis);
            double offset = axis.across(frame.offsetX, frame.offsetY, frame.offsetZ) * (rise < 0 ? -unit : unit);
            if (!(squared >= Double.MIN_NORMAL && squared <= Double.MAX_VALUE && Math.abs(offset) < 0x1p120)) {
                scale = 0;
                above = 0;
                below = 0;
                return 0;
            }
            double exactScale = Math.abs(rise) * unit;
            // What floats cannot hold is left to the margin.
            boolean fits = exactScale > 0x1p-100 && exactScale * (reach + 1) < 0x1p120;
            double margin = error * unit + 0x1p-22 * Math.abs(offset) + (fits ? 0 : exactScale * reach);
            scale = fits ? (float) exactScale : 0;
            above = (float) (offset - margin);
            below = (float) (-offset - margin);
            return unit;
        }

        private float squared(float least, float most) {
            int bits = Math.max(
                    Float.floatToRawIntBits(least * scale + above), Float.floatToRawIntBits(most * -scale + below));
            float gap = Float.intBitsToFloat(Math.max(bits, 0));
            return gap * gap;
        }
    }

    /** Begins a descent. */
    void aim(AabbTree tree, QueryFrame frame) {
        double reachX = tree.reach.x();
        double reachY = tree.reach.y();
        double reachZ = tree.reach.z();
        QueryFrame.Axis a = frame.x;
        QueryFrame.Axis b = frame.y;
        QueryFrame.Axis c = frame.z;
        double unitA = x.set(a, frame, reachX, Math.abs(a.across(b)) * reachY + Math.abs(a.across(c)) * reachZ);
        double unitB = y.set(b, frame, reachY, Math.abs(b.across(c)) * reachZ + Math.abs(b.across(a)) * reachX);
        double unitC = z.set(c, frame, reachZ, Math.abs(c.across(a)) * reachX + Math.abs(c.across(b)) * reachY);
        skew = 1 + lean(a, b, unitA * unitB) + lean(b, c, unitB * unitC) + lean(c, a, unitC * unitA);
        begin(tree.wide);
    }

    /** Opens no box beyond a distance from now on. */
    void limitTo(double distance) {
        limit = limitFor(distance * distance * skew);
    }

    @Override
    int measure(float[] boxes, int node) {
        if (BoxKernels.VECTORS) {
            return SimdBoxKernels.point(this, boxes, node);
        }
        int lanes = 0;
        for (int lane = 0; lane < WIDTH; lane++) {
            int box = 6 * WIDTH * node + lane;
            int squared = Float.floatToRawIntBits(x.squared(boxes[box], boxes[box + 3 * WIDTH])
                    + y.squared(boxes[box + WIDTH], boxes[box + 4 * WIDTH])
                    + z.squared(boxes[box + 2 * WIDTH], boxes[box + 5 * WIDTH]));
            measures[lane] = squared;
            lanes |= (squared <= limit ? 1 : 0) << lane;
        }
        return lanes;
    }

    /** 0 when two directions across are square, and 1 when they are parallel. */
    private static double lean(QueryFrame.Axis a, QueryFrame.Axis b, double units) {
        return units == 0 ? 0 : Math.abs(a.across(b.acrossX, b.acrossY, b.acrossZ)) * units;
    }
}
