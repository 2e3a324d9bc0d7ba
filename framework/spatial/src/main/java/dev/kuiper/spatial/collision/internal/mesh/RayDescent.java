package dev.kuiper.spatial.collision.internal.mesh;

import static dev.kuiper.spatial.collision.internal.mesh.WideTree.WIDTH;

import dev.kuiper.spatial.collision.internal.Vec3;

/** A ray's descent of one placed tree, by the slab test. It misses no box that the ray passes within a margin of. */
abstract class RayDescent extends WideDescent {
    final Slab x;
    final Slab y;
    final Slab z;

    /** Boxes are measured from this far along the ray, so that floats serve for a tree that is far away too. */
    private final double start;

    /**
     * The ray crosses a box's face at {@code rate} times the face's coordinate, plus {@code enter} or {@code leave}.
     *
     * @param near where in a node the faces are that it enters by; likewise {@code far}
     */
    record Slab(int near, int far, float rate, float enter, float leave) {}

    /** For a ray from the origin, and a tree whose own axes go to {@code a}, {@code b} and {@code c}. */
    RayDescent(AabbTree tree, Vec3 a, Vec3 b, Vec3 c, Vec3 offset, Vec3 direction, double margin) {
        super(tree.wide);
        Vec3 reach = tree.reach;
        double size =
                a.manhattanLength() * reach.x() + b.manhattanLength() * reach.y() + c.manhattanLength() * reach.z();
        double ahead = offset.dot(direction) - (size + margin);
        start = ahead > 0 ? ahead : 0;
        x = slab(0, a, b, c, reach.x(), offset, direction, margin);
        y = slab(1, b, c, a, reach.y(), offset, direction, margin);
        z = slab(2, c, a, b, reach.z(), offset, direction, margin);
    }

    /** Opens no box beyond a distance from now on, and none at all if that is negative. */
    final void limitTo(double range) {
        limit = range < start ? -1 : limitFor(range - start);
    }

    @Override
    final int measure(int node, int at) {
        if (BoxKernels.VECTORS) {
            return SimdBoxKernels.ray(this, node, at);
        }
        int lanes = 0;
        for (int lane = 0; lane < WIDTH; lane++) {
            int box = 6 * WIDTH * node + lane;
            int enter = Math.max(
                    Math.max(bits(box + x.near, x.rate, x.enter), bits(box + y.near, y.rate, y.enter)),
                    Math.max(bits(box + z.near, z.rate, z.enter), 0));
            int leave = Math.min(
                    Math.min(bits(box + x.far, x.rate, x.leave), bits(box + y.far, y.rate, y.leave)),
                    Math.min(bits(box + z.far, z.rate, z.leave), limit));
            measures[at + lane] = enter;
            lanes |= (enter - BoxKernels.ULPS <= leave ? 1 : 0) << lane;
        }
        return lanes;
    }

    private int bits(int face, float rate, float offset) {
        return Float.floatToRawIntBits(boxes[face] * rate + offset);
    }

    /** For the faces that {@code u} and {@code v} span. Spelled out, since a short query's time is mostly spent here. */
    private Slab slab(int axis, Vec3 own, Vec3 u, Vec3 v, double reach, Vec3 offset, Vec3 direction, double margin) {
        double acrossX = u.y() * v.z() - u.z() * v.y();
        double acrossY = u.z() * v.x() - u.x() * v.z();
        double acrossZ = u.x() * v.y() - u.y() * v.x();
        double size = u.manhattanLength() * v.manhattanLength();
        if (size == 0) {
            // The map flattens these faces to lines, so any direction square to the lines serves.
            Vec3 line = u.plus(v);
            Vec3 square = line.cross(own).cross(line);
            acrossX = square.x();
            acrossY = square.y();
            acrossZ = square.z();
            size = line.manhattanLength() * line.manhattanLength() * own.manhattanLength();
        }
        double speed = acrossX * direction.x() + acrossY * direction.y() + acrossZ * direction.z();
        // A parallel ray is tilted by far less than the margin, so that nothing is divided by 0.
        double pace = 1 / (Math.abs(speed) > 0x1p-50 * size ? speed : 0x1p-50 * size);
        double rate = (acrossX * own.x() + acrossY * own.y() + acrossZ * own.z()) * pace;
        double middle = (acrossX * offset.x() + acrossY * offset.y() + acrossZ * offset.z()) * pace - start;
        return slab(axis, rate, middle, Math.abs(margin * size * pace), reach);
    }

    private static Slab slab(int axis, double rate, double middle, double margin, double reach) {
        double slack = margin + 0x1p-22 * Math.abs(middle) + 0x1p-120;
        if (!(Math.abs(rate) > 0x1p-100 && Math.abs(rate) * (reach + 1) + Math.abs(middle) + slack < 0x1p120)) {
            // Floats cannot hold it, so this axis rules out no box.
            return new Slab(0, 0, 0, Float.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY);
        }
        int backwards = 3 * (int) (Double.doubleToRawLongBits(rate) >>> 63);
        return new Slab(
                WIDTH * (axis + backwards),
                WIDTH * (axis + 3 - backwards),
                (float) rate,
                (float) (middle - slack),
                (float) (middle + slack));
    }
}
