package dev.kuiper.spatial.collision.internal;

import org.joml.Vector3dc;

/** Refuses a query's bad numbers by name. */
public final class QueryArguments {
    /** The square of its product with a distance between two spheres is still finite. */
    private static final double LONGEST_MOTION = 1e100;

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

    /** Returns a moving sphere's motion. */
    public static Vec3 motion(Vector3dc motion) {
        Vec3 given = Vec3.finite("motion", motion);
        if (Math.max(Math.abs(given.x()), Math.max(Math.abs(given.y()), Math.abs(given.z()))) > LONGEST_MOTION) {
            throw new IllegalArgumentException("The motion must be at most %s along each axis, not %s, %s, %s"
                    .formatted(LONGEST_MOTION, given.x(), given.y(), given.z()));
        }
        return given;
    }

    /** Returns a ray's direction at length 1. */
    public static Vec3 direction(Vector3dc direction) {
        Vec3 given = Vec3.finite("direction", direction);
        Vec3 unit = (Double.isFinite(given.manhattanLength()) ? given : given.times(0.25)).unitOr(Vec3.ZERO);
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
