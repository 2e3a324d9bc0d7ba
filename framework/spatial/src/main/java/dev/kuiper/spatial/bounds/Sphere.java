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
        if (!(Float.isFinite(x) && Float.isFinite(y) && Float.isFinite(z))) {
            throw new IllegalArgumentException("A sphere's centre must be finite, not " + x + ", " + y + ", " + z);
        }
        boolean empty = radius == Float.NEGATIVE_INFINITY && x == 0 && y == 0 && z == 0;
        if (!empty && !(radius >= 0 && Float.isFinite(radius))) {
            throw new IllegalArgumentException("A sphere's radius must be finite and not negative, not " + radius);
        }
    }

    /** The smallest sphere around points packed as x, y, z, in linear time. No points give {@link #EMPTY}. */
    public static Sphere around(float[] xyz) {
        Points.check(xyz);
        if (xyz.length == 0) {
            return EMPTY;
        }
        Vector3d center = SmallestBall.centerOf(xyz);
        float x = (float) center.x;
        float y = (float) center.y;
        float z = (float) center.z;
        double radius = Math.sqrt(Points.distanceSquared(xyz, Points.farthest(xyz, x, y, z), x, y, z));
        return new Sphere(x, y, z, Rounding.up(radius));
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
        if (contains(other)) {
            return this;
        }
        if (other.contains(this)) {
            return other;
        }
        double share = 0.5 + ((double) other.radius - radius) / (2 * distanceTo(other.x, other.y, other.z));
        float cx = (float) (x + share * ((double) other.x - x));
        float cy = (float) (y + share * ((double) other.y - y));
        float cz = (float) (z + share * ((double) other.z - z));
        return new Sphere(cx, cy, cz, Rounding.up(Math.max(reachFrom(cx, cy, cz), other.reachFrom(cx, cy, cz))));
    }

    /** The smallest sphere around this one's image under an affine matrix, which may shear and mirror. */
    public Sphere transform(Matrix4fc matrix) {
        if (isEmpty()) {
            return this;
        }
        double exactX = coordinateUnder(matrix, 0);
        double exactY = coordinateUnder(matrix, 1);
        double exactZ = coordinateUnder(matrix, 2);
        float cx = (float) exactX;
        float cy = (float) exactY;
        float cz = (float) exactZ;
        double drift = length(exactX - cx, exactY - cy, exactZ - cz);
        return new Sphere(cx, cy, cz, Rounding.up(radius * Stretch.largest(matrix) + drift));
    }

    private double coordinateUnder(Matrix4fc m, int row) {
        return (double) m.get(0, row) * x + (double) m.get(1, row) * y + (double) m.get(2, row) * z + m.get(3, row);
    }

    /** The distance from a place to this sphere's farthest point. */
    double reachFrom(double px, double py, double pz) {
        return distanceTo(px, py, pz) + radius;
    }

    private double distanceTo(double px, double py, double pz) {
        return length(px - x, py - y, pz - z);
    }

    private static double length(double dx, double dy, double dz) {
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }
}
