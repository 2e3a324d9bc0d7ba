package dev.kuiper.spatial.collision.internal;

import org.joml.Vector3dc;

/** Refuses a query's bad numbers by name. */
public final class QueryArguments {
    private QueryArguments() {}

    /** Returns a length that is finite and not negative. */
    public static float distance(String name, float distance) {
        if (!(distance >= 0 && Float.isFinite(distance))) {
            throw new IllegalArgumentException("The " + name + " must be finite and 0 or more, not " + distance);
        }
        return distance;
    }

    /** Checks a centre and a radius, and returns the radius. */
    public static float sphere(double x, double y, double z, float radius) {
        if (!(Double.isFinite(x) && Double.isFinite(y) && Double.isFinite(z))) {
            throw new IllegalArgumentException("The centre must be finite, not %s, %s, %s".formatted(x, y, z));
        }
        return distance("radius", radius);
    }

    /** Returns a ray's direction at length 1. */
    public static Vec3 direction(Vector3dc direction) {
        Vec3 unit = Vec3.finite("direction", direction).unitOr(Vec3.ZERO);
        if (unit.lengthSquared() == 0) {
            throw new IllegalArgumentException("A ray's direction must have a length above 0");
        }
        return unit;
    }

    /** Returns a ray's range, which may be infinite. */
    public static double range(double range) {
        if (!(range >= 0)) {
            throw new IllegalArgumentException("A ray's range must be 0 or more, not " + range);
        }
        return range;
    }
}
