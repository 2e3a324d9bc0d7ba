package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.internal.Vec3;

/**
 * The slab test of one ray against the boxes of one tree. It never misses a box that the ray passes within a margin of,
 * and needs no inverse of the tree's map.
 */
final class RaySlabs {
    private final float[] boxes;
    private final Slab x;
    private final Slab y;
    private final Slab z;

    /**
     * The ray crosses a box's face at {@code rate} times the face's coordinate, plus {@code enter} or {@code leave}.
     *
     * @param near which of a box's six numbers is the face that it enters by; likewise {@code far}
     */
    private record Slab(int near, int far, double rate, double enter, double leave) {
        /** For the faces that {@code u} and {@code v} span, in a tree whose own origin is at {@code offset}. */
        static Slab of(int axis, Vec3 u, Vec3 v, double determinant, Vec3 offset, Vec3 direction, double margin) {
            double size = u.manhattanLength() * v.manhattanLength();
            if (size == 0) {
                return new Slab(axis, axis, 0, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
            }
            Vec3 across = u.cross(v);
            double speed = across.dot(direction);
            // A parallel ray is tilted by far less than the margin, so that nothing is divided by 0.
            double pace = 1 / (Math.abs(speed) > 0x1p-60 * size ? speed : 0x1p-60 * size);
            double rate = determinant * pace;
            double middle = across.dot(offset) * pace;
            double slack = Math.abs(margin * size * pace);
            int backwards = 3 * (int) (Double.doubleToRawLongBits(rate) >>> 63);
            return new Slab(axis + backwards, axis + 3 - backwards, rate, middle - slack, middle + slack);
        }
    }

    /** For a ray from the origin, and a tree whose own axes go to {@code a}, {@code b} and {@code c}. */
    RaySlabs(AabbTree tree, Vec3 a, Vec3 b, Vec3 c, Vec3 offset, Vec3 direction, double margin) {
        boxes = tree.boxes;
        double determinant = a.dot(b.cross(c));
        x = Slab.of(0, b, c, determinant, offset, direction, margin);
        y = Slab.of(1, c, a, determinant, offset, direction, margin);
        z = Slab.of(2, a, b, determinant, offset, direction, margin);
    }

    /** How far the ray goes before it enters a node's box, or NaN when it does not within a range. */
    double entry(int node, double range) {
        int at = 6 * node;
        double enter = Math.max(
                Math.max(boxes[at + x.near] * x.rate + x.enter, boxes[at + y.near] * y.rate + y.enter),
                Math.max(boxes[at + z.near] * z.rate + z.enter, 0));
        double leave = Math.min(
                Math.min(boxes[at + x.far] * x.rate + x.leave, boxes[at + y.far] * y.rate + y.leave),
                Math.min(boxes[at + z.far] * z.rate + z.leave, range));
        return enter <= leave ? enter : Double.NaN;
    }
}
