package dev.kuiper.spatial.collision.internal.bodies;

import static dev.kuiper.spatial.internal.KdOrder.ROW;

/** A branch-and-bound search of a {@link BodyTree}. Each kind has a measure, such as a distance or a time, and wants it small. */
abstract class BodySearch {
    static final double NEVER = Double.POSITIVE_INFINITY;

    /** Makes a bound smaller by more than rounding can make it too large. */
    static final double SAFE = 1 - 0x1p-48;

    final BodyTree tree;

    /** The largest measure that is still of interest. It is finite. */
    double limit;

    /** Where the search starts from. */
    double x;

    double y;
    double z;

    BodySearch(BodyTree tree) {
        this.tree = tree;
    }

    /** The least measure of anything in the box that starts at an index of the tree's boxes. */
    abstract double bound(int box);

    abstract void test(int entry);

    final void startAt(double atX, double atY, double atZ) {
        x = atX;
        y = atY;
        z = atZ;
    }

    final double squaredToBox(int box) {
        float[] boxes = tree.boxes;
        double dx = gap(x, boxes[box], boxes[box + 3]);
        double dy = gap(y, boxes[box + 1], boxes[box + 4]);
        double dz = gap(z, boxes[box + 2], boxes[box + 5]);
        return SAFE * (dx * dx + dy * dy + dz * dz);
    }

    /** Twice the positive part of a number is the number plus its size, which takes no branch. */
    private static double gap(double at, double min, double max) {
        return 0.5 * ((min - at + Math.abs(min - at)) + (at - max + Math.abs(at - max)));
    }

    final double squaredToCenter(int entry) {
        double dx = tree.spheres[ROW * entry] - x;
        double dy = tree.spheres[ROW * entry + 1] - y;
        double dz = tree.spheres[ROW * entry + 2] - z;
        return dx * dx + dy * dy + dz * dz;
    }

    final double radius(int entry) {
        return tree.spheres[ROW * entry + 3];
    }
}
