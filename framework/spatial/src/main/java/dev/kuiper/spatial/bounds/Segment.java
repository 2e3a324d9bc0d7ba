package dev.kuiper.spatial.bounds;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A part of a line, which planes cut shorter. Either end may lie at infinity. */
final class Segment {
    /** Below this cosine a line runs along a plane, to within the rounding of their directions. */
    private static final double PARALLEL = 0x1p-46;

    private final Vector3dc origin;
    private final Vector3dc direction;
    private double from;
    private double to = Double.POSITIVE_INFINITY;

    /** The points {@code origin + t * direction} from {@code t = from} on, for a unit direction. */
    Segment(Vector3dc origin, Vector3dc direction, double from) {
        this.origin = origin;
        this.direction = direction;
        this.from = from;
    }

    /** The whole line where two planes meet. It does not exist when they are parallel or one lies at infinity. */
    static Segment where(Vector3dc first, double firstOffset, Vector3dc second, double secondOffset) {
        Vector3d direction = first.cross(second, new Vector3d());
        double sine = direction.length();
        direction.div(sine);
        Vector3d origin = direction.cross(second, new Vector3d()).mul(firstOffset / sine);
        origin.add(first.cross(direction, new Vector3d()).mul(secondOffset / sine));
        return new Segment(origin, direction, origin.isFinite() ? Double.NEGATIVE_INFINITY : Double.NaN);
    }

    boolean exists() {
        return from <= to;
    }

    /** Where it starts, in units along the line from its origin. */
    double from() {
        return from;
    }

    /** Cuts off what lies outside a plane, which is first moved out by a share of the size of the numbers. */
    void keepInside(double x, double y, double z, double offset, double slack) {
        if (offset == Double.POSITIVE_INFINITY) {
            return;
        }
        double size = Math.abs(x * origin.x()) + Math.abs(y * origin.y()) + Math.abs(z * origin.z());
        double depth = origin.dot(x, y, z) + offset + slack * (size + Math.abs(offset));
        double rate = direction.dot(x, y, z);
        if (rate > PARALLEL) {
            from = Math.max(from, -depth / rate);
        } else if (rate < -PARALLEL) {
            to = Math.min(to, -depth / rate);
        } else if (depth < 0) {
            from = Double.NaN;
        }
    }

    double distanceTo(double x, double y, double z) {
        double nearest = direction.dot(x - origin.x(), y - origin.y(), z - origin.z());
        return distanceAt(Math.max(from, Math.min(to, nearest)), x, y, z);
    }

    double reachFrom(double x, double y, double z) {
        return Double.isFinite(to - from)
                ? Math.max(distanceAt(from, x, y, z), distanceAt(to, x, y, z))
                : Double.POSITIVE_INFINITY;
    }

    double extentAlong(double x, double y, double z) {
        double rate = direction.dot(x, y, z);
        double end = rate > 0 ? to : from;
        return origin.dot(x, y, z) + (Math.abs(rate) <= PARALLEL && Double.isInfinite(end) ? 0 : rate * end);
    }

    private double distanceAt(double t, double x, double y, double z) {
        return origin.distance(x - t * direction.x(), y - t * direction.y(), z - t * direction.z());
    }
}
