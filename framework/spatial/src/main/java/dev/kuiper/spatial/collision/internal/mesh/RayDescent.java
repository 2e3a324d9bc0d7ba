package dev.kuiper.spatial.collision.internal.mesh;

import static dev.kuiper.spatial.collision.internal.mesh.WideTree.WIDTH;

/** A ray's descent of one placed tree, by the slab test. It misses no box that the ray passes within a margin of. */
final class RayDescent extends WideDescent {
    final Slab x = new Slab();
    final Slab y = new Slab();
    final Slab z = new Slab();

    /** Boxes are measured from this far along the ray, so that floats serve for a tree that is far away too. */
    private double start;

    /** The ray crosses a box's face at {@code rate} times the face's coordinate, plus {@code enter} or {@code leave}. */
    static final class Slab {
        /** Where in a node the faces are that it enters by; likewise {@code far}. */
        int near;

        int far;
        float rate;
        float enter;
        float leave;

        private void set(int axis, double exactRate, double middle, double margin, double reach) {
            double slack = margin + 0x1p-22 * Math.abs(middle) + 0x1p-120;
            // An axis that floats cannot hold rules out no box.
            boolean fits = Math.abs(exactRate) > 0x1p-100
                    && Math.abs(exactRate) * (reach + 1) + Math.abs(middle) + slack < 0x1p120;
            int backwards = 3 * (int) (Double.doubleToRawLongBits(exactRate) >>> 63);
            near = WIDTH * (axis + backwards);
            far = WIDTH * (axis + 3 - backwards);
            if (fits) {
                rate = (float) exactRate;
                enter = (float) (middle - slack);
                leave = (float) (middle + slack);
            } else {
                rate = 0;
                enter = Float.NEGATIVE_INFINITY;
                leave = Float.POSITIVE_INFINITY;
            }
        }
    }

    /** Begins a descent for a ray from the frame's origin along a unit direction. */
    void aim(AabbTree tree, QueryFrame frame, double dx, double dy, double dz, double margin) {
        double ahead = frame.offsetX * dx + frame.offsetY * dy + frame.offsetZ * dz - (frame.size(tree) + margin);
        // The larger of this and 0, with no branch.
        start = (ahead + Math.abs(ahead)) / 2;
        aim(x, 0, frame.x, frame, frame.x.across(dx, dy, dz), margin, tree.reach.x());
        aim(y, 1, frame.y, frame, frame.y.across(dx, dy, dz), margin, tree.reach.y());
        aim(z, 2, frame.z, frame, frame.z.across(dx, dy, dz), margin, tree.reach.z());
        begin(tree.wide);
    }

    /** Opens no box beyond a distance from now on, and none at all if that is negative. */
    void limitTo(double range) {
        limit = range < start ? -1 : limitFor(range - start);
    }

    @Override
    int measure(float[] boxes, int node) {
        if (BoxKernels.VECTORS) {
            return SimdBoxKernels.ray(this, boxes, node);
        }
        int lanes = 0;
        for (int lane = 0; lane < WIDTH; lane++) {
            int box = 6 * WIDTH * node + lane;
            int enter = Math.max(
                    Math.max(bits(boxes[box + x.near], x.rate, x.enter), bits(boxes[box + y.near], y.rate, y.enter)),
                    Math.max(bits(boxes[box + z.near], z.rate, z.enter), 0));
            int leave = Math.min(
                    Math.min(bits(boxes[box + x.far], x.rate, x.leave), bits(boxes[box + y.far], y.rate, y.leave)),
                    Math.min(bits(boxes[box + z.far], z.rate, z.leave), limit));
            measures[lane] = enter;
            lanes |= (enter - BoxKernels.ULPS <= leave ? 1 : 0) << lane;
        }
        return lanes;
    }

    private static int bits(float face, float rate, float offset) {
        return Float.floatToRawIntBits(face * rate + offset);
    }

    private void aim(
            Slab slab, int index, QueryFrame.Axis axis, QueryFrame frame, double speed, double margin, double reach) {
        // A parallel ray is tilted by far less than the margin, so that nothing is divided by 0.
        double slowest = 0x1p-50 * axis.acrossSize;
        double pace = 1 / (Math.abs(speed) > slowest ? speed : slowest);
        double middle = axis.across(frame.offsetX, frame.offsetY, frame.offsetZ) * pace - start;
        slab.set(index, axis.across(axis) * pace, middle, Math.abs(margin * axis.acrossSize * pace), reach);
    }
}
