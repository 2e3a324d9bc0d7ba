package dev.kuiper.spatial.collision.internal;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An immutable vector. JOML fuses multiplications and additions when a system property says so; this never does. */
public record Vec3(double x, double y, double z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    public static final Vec3 X = new Vec3(1, 0, 0);
    public static final Vec3 Y = new Vec3(0, 1, 0);
    public static final Vec3 Z = new Vec3(0, 0, 1);

    /** Copies an argument, and refuses it by name unless it is finite. */
    public static Vec3 finite(String name, Vector3dc v) {
        if (!v.isFinite()) {
            throw new IllegalArgumentException(
                    "The %s must be finite, not %s, %s, %s".formatted(name, v.x(), v.y(), v.z()));
        }
        return new Vec3(v.x(), v.y(), v.z());
    }

    public double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    public Vec3 abs() {
        return new Vec3(Math.abs(x), Math.abs(y), Math.abs(z));
    }

    public double dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public double lengthSquared() {
        return dot(this);
    }

    public double manhattanLength() {
        return Math.abs(x) + Math.abs(y) + Math.abs(z);
    }

    /** This direction at length 1, or {@code fallback} when there is none. */
    public Vec3 unitOr(Vec3 fallback) {
        double size = manhattanLength();
        if (size == 0) {
            return fallback;
        }
        Vec3 tame = new Vec3(x / size, y / size, z / size);
        double length = Math.sqrt(tame.lengthSquared());
        return new Vec3(tame.x / length, tame.y / length, tame.z / length);
    }

    /** Adding 0 turns -0 into 0, which JOML's {@code equals} tells apart. */
    public Vector3dc toJoml() {
        return new Vector3d(x + 0.0, y + 0.0, z + 0.0);
    }

    /**
     * When this gap, changing at a rate, is first no longer than a distance; infinity for never. It works from the closest
     * approach, since the discriminant of a long path cancels to nothing.
     */
    public double timeToClose(Vec3 rate, double distance) {
        if (lengthSquared() <= distance * distance) {
            return 0;
        }
        double closing = -dot(rate);
        double speedSquared = rate.lengthSquared();
        double room = distance * distance * speedSquared - cross(rate).lengthSquared();
        return room >= 0 && closing > 0
                ? Math.max(0, closing - Math.sqrt(room)) / speedSquared
                : Double.POSITIVE_INFINITY;
    }
}
