package dev.kuiper.spatial.bounds;

import static java.lang.Float.NEGATIVE_INFINITY;
import static java.lang.Float.POSITIVE_INFINITY;

import java.util.Objects;
import org.joml.Matrix4fc;
import org.joml.Vector3d;

/** A solid axis-aligned box, from its least corner to its greatest. It may be flat, a point, or without end. */
public record Box(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) implements Volume {
    /** Holds nothing and touches nothing. Start from it when merging. */
    public static final Box EMPTY = new Box(
            POSITIVE_INFINITY,
            POSITIVE_INFINITY,
            POSITIVE_INFINITY,
            NEGATIVE_INFINITY,
            NEGATIVE_INFINITY,
            NEGATIVE_INFINITY);

    /** Refuses NaN, and corners that are not in order. {@link #between} takes corners in any order. */
    public Box {
        boolean empty = isVoid(minX, maxX) && isVoid(minY, maxY) && isVoid(minZ, maxZ);
        if (!empty && !(isSpan(minX, maxX) && isSpan(minY, maxY) && isSpan(minZ, maxZ))) {
            throw new IllegalArgumentException("A box's corners must be numbers in order, not %s, %s, %s to %s, %s, %s"
                    .formatted(minX, minY, minZ, maxX, maxY, maxZ));
        }
    }

    /** The box with two opposite corners, given in any order. */
    public static Box between(float x0, float y0, float z0, float x1, float y1, float z1) {
        return new Box(
                Math.min(x0, x1),
                Math.min(y0, y1),
                Math.min(z0, z1),
                Math.max(x0, x1),
                Math.max(y0, y1),
                Math.max(z0, z1));
    }

    /** The smallest box around a volume. */
    public static Box around(Volume volume) {
        if (volume.isEmpty()) {
            return EMPTY;
        }
        return new Box(
                Rounding.down(0 - Pairs.extentAlong(volume, -1, 0, 0)),
                Rounding.down(0 - Pairs.extentAlong(volume, 0, -1, 0)),
                Rounding.down(0 - Pairs.extentAlong(volume, 0, 0, -1)),
                Rounding.up(Pairs.extentAlong(volume, 1, 0, 0)),
                Rounding.up(Pairs.extentAlong(volume, 0, 1, 0)),
                Rounding.up(Pairs.extentAlong(volume, 0, 0, 1)));
    }

    /** The smallest box around points packed as x, y, z. No points give {@link #EMPTY}. */
    public static Box around(float[] xyz) {
        Points.check(xyz);
        float[] min = {POSITIVE_INFINITY, POSITIVE_INFINITY, POSITIVE_INFINITY};
        float[] max = {NEGATIVE_INFINITY, NEGATIVE_INFINITY, NEGATIVE_INFINITY};
        for (int i = 0; i < xyz.length; i += 3) {
            for (int axis = 0; axis < 3; axis++) {
                min[axis] = Math.min(min[axis], xyz[i + axis]);
                max[axis] = Math.max(max[axis], xyz[i + axis]);
            }
        }
        return new Box(min[0], min[1], min[2], max[0], max[1], max[2]);
    }

    @Override
    public boolean isEmpty() {
        return minX > maxX;
    }

    /** Stores the centre of a finite box in {@code dest} and returns it. The empty box's is the origin. */
    public Vector3d center(Vector3d dest) {
        return isEmpty()
                ? dest.zero()
                : dest.set(minX, minY, minZ).add(maxX, maxY, maxZ).mul(0.5);
    }

    /** Stores the whole lengths along x, y and z in {@code dest}, and returns it. They are 0 when empty. */
    public Vector3d size(Vector3d dest) {
        return isEmpty() ? dest.zero() : dest.set(maxX, maxY, maxZ).sub(minX, minY, minZ);
    }

    /** Stores a corner in {@code dest} and returns it. Bits 0, 1 and 2 of the index pick the greatest x, y and z. */
    public Vector3d corner(int index, Vector3d dest) {
        Objects.checkIndex(index, 8);
        return dest.set((index & 1) == 0 ? minX : maxX, (index & 2) == 0 ? minY : maxY, (index & 4) == 0 ? minZ : maxZ);
    }

    /** The space that it holds, in cubic units. */
    public double volume() {
        boolean solid = minX < maxX && minY < maxY && minZ < maxZ;
        return solid ? ((double) maxX - minX) * ((double) maxY - minY) * ((double) maxZ - minZ) : 0;
    }

    /** Stores the point of this box nearest to a place in {@code dest}, and returns it. Refused when empty. */
    public Vector3d closestPoint(double x, double y, double z, Vector3d dest) {
        if (isEmpty()) {
            throw new IllegalStateException("The empty box has no closest point");
        }
        return dest.set(clamp(x, minX, maxX), clamp(y, minY, maxY), clamp(z, minZ, maxZ));
    }

    @Override
    public boolean contains(double x, double y, double z) {
        return minX <= x && x <= maxX && minY <= y && y <= maxY && minZ <= z && z <= maxZ;
    }

    /** Whether all of the other box lies in this one. Every box contains the empty one. */
    public boolean contains(Box other) {
        return minX <= other.minX
                && other.maxX <= maxX
                && minY <= other.minY
                && other.maxY <= maxY
                && minZ <= other.minZ
                && other.maxZ <= maxZ;
    }

    /** Whether the two boxes share a point. */
    public boolean intersects(Box other) {
        return minX <= other.maxX
                && other.minX <= maxX
                && minY <= other.maxY
                && other.minY <= maxY
                && minZ <= other.maxZ
                && other.minZ <= maxZ
                && !isEmpty()
                && !other.isEmpty();
    }

    /** Whether the box and the sphere share a point. */
    public boolean intersects(Sphere sphere) {
        double dx = sphere.x() - clamp(sphere.x(), minX, maxX);
        double dy = sphere.y() - clamp(sphere.y(), minY, maxY);
        double dz = sphere.z() - clamp(sphere.z(), minZ, maxZ);
        return !sphere.isEmpty() && dx * dx + dy * dy + dz * dz <= (double) sphere.radius() * sphere.radius();
    }

    /** The smallest box that contains both. */
    public Box merge(Box other) {
        return new Box(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.min(minZ, other.minZ),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY),
                Math.max(maxZ, other.maxZ));
    }

    /** The smallest box around all eight corners under an affine matrix, which may shear and mirror. */
    public Box transform(Matrix4fc matrix) {
        if (isEmpty()) {
            return this;
        }
        return new Box(
                least(matrix, 0),
                least(matrix, 1),
                least(matrix, 2),
                greatest(matrix, 0),
                greatest(matrix, 1),
                greatest(matrix, 2));
    }

    /** The greatest dot product of a direction with a point of this box. */
    double extentAlong(double x, double y, double z) {
        return extent(x, minX, maxX) + extent(y, minY, maxY) + extent(z, minZ, maxZ);
    }

    /** Bounds the finite terms of {@link #extentAlong}. An endless side adds no rounding error. */
    double sizeAlong(double x, double y, double z) {
        return Math.abs(x) * largerEnd(minX, maxX)
                + Math.abs(y) * largerEnd(minY, maxY)
                + Math.abs(z) * largerEnd(minZ, maxZ);
    }

    double reachFrom(double x, double y, double z) {
        return Vector3d.length(
                Math.max(x - minX, maxX - x), Math.max(y - minY, maxY - y), Math.max(z - minZ, maxZ - z));
    }

    Hull hull() {
        return new Hull(new double[] {
            1, 0, 0, -minX, -1, 0, 0, maxX, 0, 1, 0, -minY, 0, -1, 0, maxY, 0, 0, 1, -minZ, 0, 0, -1, maxZ
        });
    }

    /** Zero times an endless side is zero here, not NaN. */
    private static double extent(double direction, float min, float max) {
        return direction == 0 ? 0 : direction * (direction < 0 ? min : max);
    }

    private static double largerEnd(float min, float max) {
        return Math.max(Float.isFinite(min) ? Math.abs(min) : 0, Float.isFinite(max) ? Math.abs(max) : 0);
    }

    private static double clamp(double value, float min, float max) {
        return value < min ? min : value > max ? max : value;
    }

    private float least(Matrix4fc m, int row) {
        return Rounding.down(m.get(3, row) - extentAlong(-m.get(0, row), -m.get(1, row), -m.get(2, row)));
    }

    private float greatest(Matrix4fc m, int row) {
        return Rounding.up(m.get(3, row) + extentAlong(m.get(0, row), m.get(1, row), m.get(2, row)));
    }

    private static boolean isVoid(float min, float max) {
        return min == POSITIVE_INFINITY && max == NEGATIVE_INFINITY;
    }

    private static boolean isSpan(float min, float max) {
        return min <= max && min != POSITIVE_INFINITY && max != NEGATIVE_INFINITY;
    }
}
