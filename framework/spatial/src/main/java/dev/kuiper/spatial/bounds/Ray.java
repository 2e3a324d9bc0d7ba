package dev.kuiper.spatial.bounds;

import java.util.OptionalDouble;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A half line, for picking and for lines of sight. It is immutable. */
public final class Ray {
    private final Vector3dc origin;
    private final Vector3dc direction;

    /** Copies both vectors. The direction may have any length but 0. */
    public Ray(Vector3dc origin, Vector3dc direction) {
        // JOML's own length has other bits when it is told to fuse multiplications and additions.
        double length = Math.sqrt(
                direction.x() * direction.x() + direction.y() * direction.y() + direction.z() * direction.z());
        if (!(origin.isFinite() && length > 0 && Double.isFinite(length))) {
            throw new IllegalArgumentException(
                    "A ray needs a finite origin and direction, not %s, %s, %s along %s, %s, %s"
                            .formatted(
                                    origin.x(), origin.y(), origin.z(), direction.x(), direction.y(), direction.z()));
        }
        this.origin = new Vector3d(origin);
        this.direction = direction.div(length, new Vector3d());
    }

    /** Where it starts. */
    public Vector3dc origin() {
        return origin;
    }

    /** Which way it goes, at length 1. */
    public Vector3dc direction() {
        return direction;
    }

    /** Stores the point at a distance along the ray in {@code dest}, and returns it. */
    public Vector3d pointAt(double distance, Vector3d dest) {
        return direction.mul(distance, dest).add(origin);
    }

    /** The distance to the first point of a volume: 0 when the ray starts in it, and empty when the ray misses. */
    public OptionalDouble distanceTo(Volume volume) {
        if (volume.isEmpty()) {
            return OptionalDouble.empty();
        }
        if (volume instanceof Sphere sphere) {
            return distanceToSphere(sphere);
        }
        Segment inside = new Segment(origin, direction, 0);
        return Pairs.hull(volume).clip(inside) ? OptionalDouble.of(inside.from()) : OptionalDouble.empty();
    }

    /** Works from the ray's closest approach, since the discriminant of a small, far sphere cancels to nothing. */
    private OptionalDouble distanceToSphere(Sphere sphere) {
        if (sphere.contains(origin.x(), origin.y(), origin.z())) {
            return OptionalDouble.of(0);
        }
        Vector3d toCenter = sphere.center(new Vector3d()).sub(origin);
        double closest = toCenter.dot(direction);
        double miss = toCenter.cross(direction).length();
        double radius = sphere.radius();
        if (closest < 0 || miss > radius + 0x1p-48 * closest) {
            return OptionalDouble.empty();
        }
        return OptionalDouble.of(Math.max(0, closest - Math.sqrt(Math.max(0, (radius - miss) * (radius + miss)))));
    }
}
