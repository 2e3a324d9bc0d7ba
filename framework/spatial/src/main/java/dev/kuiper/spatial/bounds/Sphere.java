package dev.kuiper.spatial.bounds;

import org.joml.Matrix4fc;
import org.joml.Vector3d;

/**
 * A solid ball. A radius of 0 is a point; only {@link #EMPTY} holds nothing.
 *
 * @param x the centre's x
 * @param y the centre's y
 * @param z the centre's z
 * @param radius finite and not negative, but for the empty sphere's negative infinity
 */
public record Sphere(float x, float y, float z, float radius) implements Volume {
    /** Holds nothing and touches nothing. Start from it when merging. */
    public static final Sphere EMPTY = new Sphere(0, 0, 0, Float.NEGATIVE_INFINITY);

    /** Refuses numbers that are not finite, and negative radii. */
    public Sphere {
        // One comparison passes every ordinary sphere, which keeps this small enough to inline.
        if (!(Math.abs(x) + Math.abs(y) + Math.abs(z) + radius <= Float.MAX_VALUE && radius >= 0)) {
            checkClosely(x, y, z, radius);
        }
    }

    /** The smallest sphere around points packed as x, y, z, in linear time. No points give {@link #EMPTY}. */
    public static Sphere around(float[] xyz) {
        return SmallestSphere.around(xyz);
    }

    /** The smallest sphere around a finite box. */
    public static Sphere around(Box box) {
        if (box.isEmpty()) {
            return EMPTY;
        }
        Vector3d center = box.center(new Vector3d());
        float x = (float) center.x;
        float y = (float) center.y;
        float z = (float) center.z;
        return new Sphere(x, y, z, Rounding.up(box.reachFrom(x, y, z)));
    }

    @Override
    public boolean isEmpty() {
        return radius < 0;
    }

    /** Stores the centre in {@code dest} and returns it. */
    public Vector3d center(Vector3d dest) {
        return dest.set(x, y, z);
    }

    /** The space that it holds, in cubic units. */
    public double volume() {
        return isEmpty() ? 0 : 4 * Math.PI / 3 * radius * radius * radius;
    }

    @Override
    public boolean contains(double px, double py, double pz) {
        return distanceTo(px, py, pz) <= radius;
    }

    /** Whether all of the other sphere lies in this one. Every sphere contains the empty one. */
    public boolean contains(Sphere other) {
        return other.reachFrom(x, y, z) <= radius;
    }

    /** Whether the two share a point, which they do when they touch and when one lies inside the other. */
    public boolean intersects(Sphere other) {
        return distanceTo(other.x, other.y, other.z) <= (double) radius + other.radius;
    }

    /** The smallest sphere that contains both. */
    public Sphere merge(Sphere other) {
        double distance = distanceTo(other.x, other.y, other.z);
        if (distance + other.radius <= radius) {
            return this;
        }
        if (distance + radius <= other.radius) {
            return other;
        }
        double share = 0.5 + ((double) other.radius - radius) / (2 * distance);
        float cx = (float) (x + share * ((double) other.x - x));
        float cy = (float) (y + share * ((double) other.y - y));
        float cz = (float) (z + share * ((double) other.z - z));
        return new Sphere(cx, cy, cz, Rounding.lengthUp(Math.max(reachFrom(cx, cy, cz), other.reachFrom(cx, cy, cz))));
    }

    /** The smallest sphere around this one's image under an affine matrix, which may shear and mirror. */
    public Sphere transform(Matrix4fc matrix) {
        if (isEmpty()) {
            return this;
        }
        double exactX = dot(matrix.m00(), matrix.m10(), matrix.m20()) + matrix.m30();
        double exactY = dot(matrix.m01(), matrix.m11(), matrix.m21()) + matrix.m31();
        double exactZ = dot(matrix.m02(), matrix.m12(), matrix.m22()) + matrix.m32();
        float cx = (float) exactX;
        float cy = (float) exactY;
        float cz = (float) exactZ;
        double drift = length(exactX - cx, exactY - cy, exactZ - cz);
        return new Sphere(cx, cy, cz, Rounding.lengthUp(radius * Stretch.largest(matrix) + drift));
    }

    private double dot(double dx, double dy, double dz) {
        return dx * x + dy * y + dz * z;
    }

    /** The distance from a place to this sphere's farthest point. */
    double reachFrom(double px, double py, double pz) {
        return distanceTo(px, py, pz) + radius;
    }

    private double distanceTo(double px, double py, double pz) {
        return length(px - x, py - y, pz - z);
    }

    private static void checkClosely(float x, float y, float z, float radius) {
        if (!(Float.isFinite(x) && Float.isFinite(y) && Float.isFinite(z))) {
            throw new IllegalArgumentException("A sphere's centre must be finite, not " + x + ", " + y + ", " + z);
        }
        boolean empty = radius == Float.NEGATIVE_INFINITY && x == 0 && y == 0 && z == 0;
        if (!empty && !(radius >= 0 && Float.isFinite(radius))) {
            throw new IllegalArgumentException("A sphere's radius must be finite and not negative, not " + radius);
        }
    }

    private static double length(double dx, double dy, double dz) {
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }
}
