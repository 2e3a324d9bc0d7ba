package dev.kuiper.spatial.collision.internal.mesh;

import static dev.kuiper.spatial.collision.internal.mesh.WideTree.WIDTH;

/** A ray's descent of one placed tree, by the slab test. It misses no box that the ray passes within a margin of. */
final class RayDescent extends WideDescent {
    final Slab x = new Slab();
    final Slab y = new Slab();
    final Slab z = new Slab();

    /** Distances are measured from this far along the ray, so that floats serve for a tree that is far away too. */
    double start;

    /**
     * The ray crosses a box's lower face at {@code rate} times the face's coordinate plus {@code lower}, and likewise its
     * upper face.
     */
    static final class Slab {
        float rate;
        float lower;
        float upper;

        /** How far across the ray goes in a unit of its length, and how far the tree's origin is across from its start. */
        double speed;

        double offset;

        /** Twice the slack that is allowed for the margin and for rounding. */
        float width() {
            return Math.abs(upper - lower);
        }

        private void set(QueryFrame.Axis axis, double speed, double offset, double margin) {
            this.speed = speed;
            this.offset = offset;
            // A parallel ray is tilted by far less than the margin, so that it is not divided by 0.
            double pace = 1 / (speed + 0x1p-50 * axis.acrossSize);
            // The constant outweighs whatever underflows in doubles.
            double slack = (margin * axis.acrossSize + 0x1p-900) + 0x1p-22 * Math.abs(offset);
            if (Math.abs(pace) * (axis.rise + 0x1p22 * slack) < 0x1p100) {
                rate = (float) (axis.rise * pace);
                lower = (float) ((offset - slack) * pace);
                upper = (float) ((offset + slack) * pace);
            } else {
                // An axis that floats cannot hold rules out no box.
                rate = 0;
                lower = Float.NEGATIVE_INFINITY;
                upper = Float.POSITIVE_INFINITY;
            }
        }
    }

    /** Begins a descent for a ray from the frame's origin along a unit direction. */
    void aim(AabbTree tree, QueryFrame frame, double dx, double dy, double dz, double margin) {
        double toX = frame.offsetX;
        double toY = frame.offsetY;
        double toZ = frame.offsetZ;
        double size = frame.size(tree);
        start = 0;
        if (frame.offsetLength() > 64 * size) {
            start = Math.max(0, toX * dx + toY * dy + toZ * dz - (size + margin));
            toX -= start * dx;
            toY -= start * dy;
            toZ -= start * dz;
        }
        double safe = margin + tree.wide.underflow;
        x.set(frame.x, frame.x.across(dx, dy, dz), frame.x.across(toX, toY, toZ), safe);
        y.set(frame.y, frame.y.across(dx, dy, dz), frame.y.across(toX, toY, toZ), safe);
        z.set(frame.z, frame.z.across(dx, dy, dz), frame.z.across(toX, toY, toZ), safe);
        begin(tree.wide);
    }

    /** Opens no box beyond a distance from now on, and none at all if that is negative. */
    void limitTo(double range) {
        limit = range < start ? -1 : limitFor(range - start);
    }

    /** A ray meets few boxes of a node. Branching on their order lets the processor go on before it is known. */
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
                node = first + Integer.numberOfTrailingZeros(lanes);
                for (; (lanes &= lanes - 1) != 0; top += 2) {
                    int lane = Integer.numberOfTrailingZeros(lanes);
                    int measure = entries[lane];
                    int least = entries[node - first];
                    if (measure < least) {
                        entries[top] = least;
                        entries[top + 1] = node;
                        node = first + lane;
                    } else {
                        entries[top] = measure;
                        entries[top + 1] = first + lane;
                    }
                }
            }
        }
        return -1;
    }

    @Override
    int measure(float[] boxes, int node) {
        return BoxKernels.VECTORS ? SimdBoxKernels.ray(this, boxes, node) : measureEach(boxes, node);
    }

    private int measureEach(float[] boxes, int node) {
        int missed = 0;
        for (int lane = 0; lane < WIDTH; lane++) {
            int box = 6 * WIDTH * node + lane;
            int lowerX = bits(boxes[box], x.rate, x.lower);
            int lowerY = bits(boxes[box + WIDTH], y.rate, y.lower);
            int lowerZ = bits(boxes[box + 2 * WIDTH], z.rate, z.lower);
            int upperX = bits(boxes[box + 3 * WIDTH], x.rate, x.upper);
            int upperY = bits(boxes[box + 4 * WIDTH], y.rate, y.upper);
            int upperZ = bits(boxes[box + 5 * WIDTH], z.rate, z.upper);
            int enter = Math.max(
                    Math.max(Math.min(lowerX, upperX), Math.min(lowerY, upperY)),
                    Math.max(Math.min(lowerZ, upperZ), 0));
            int leave = Math.min(
                    Math.min(Math.max(lowerX, upperX), Math.max(lowerY, upperY)),
                    Math.min(Math.max(lowerZ, upperZ), limit));
            stack[lane] = enter;
            missed |= (enter - BoxKernels.ULPS > leave ? 1 : 0) << lane;
        }
        return missed;
    }

    private static int bits(float face, float rate, float offset) {
        return Float.floatToRawIntBits(face * rate + offset);
    }
}
