package dev.kuiper.spatial.bounds;

import static java.lang.Float.NEGATIVE_INFINITY;
import static java.lang.Float.POSITIVE_INFINITY;

import org.joml.Matrix4fc;

/** A solid axis-aligned box, from its least corner to its greatest. It may be flat, or a point. */
public record Box(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
    /** Holds nothing and touches nothing. Start from it when merging. */
    public static final Box EMPTY = new Box(
            POSITIVE_INFINITY,
            POSITIVE_INFINITY,
            POSITIVE_INFINITY,
            NEGATIVE_INFINITY,
            NEGATIVE_INFINITY,
            NEGATIVE_INFINITY);

    /** Refuses corners that are not finite or not in order. {@link #around} takes corners in any order. */
    public Box {
        boolean empty = isVoid(minX, maxX) && isVoid(minY, maxY) && isVoid(minZ, maxZ);
        if (!empty && !(isSpan(minX, maxX) && isSpan(minY, maxY) && isSpan(minZ, maxZ))) {
            throw new IllegalArgumentException(
                    "A box's corners must be finite and in order, not %s, %s, %s to %s, %s, %s"
                            .formatted(minX, minY, minZ, maxX, maxY, maxZ));
        }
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

    /** Whether this holds no point at all. */
    public boolean isEmpty() {
        return minX > maxX;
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
        return x * (x < 0 ? minX : maxX) + y * (y < 0 ? minY : maxY) + z * (z < 0 ? minZ : maxZ);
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
        return Float.isFinite(min) && Float.isFinite(max) && min <= max;
    }
}
