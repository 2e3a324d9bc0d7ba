package dev.kuiper.spatial.collision;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** An immutable vector. JOML fuses multiplications and additions when a system property says so; this never does. */
record Vec(double x, double y, double z) {
    static final Vec ZERO = new Vec(0, 0, 0);
    static final Vec X = new Vec(1, 0, 0);
    static final Vec Y = new Vec(0, 1, 0);
    static final Vec Z = new Vec(0, 0, 1);

    /** Copies an argument, and refuses it by name unless it is finite. */
    static Vec finite(String name, Vector3dc v) {
        if (!v.isFinite()) {
            throw new IllegalArgumentException(
                    "The %s must be finite, not %s, %s, %s".formatted(name, v.x(), v.y(), v.z()));
        }
        return new Vec(v.x(), v.y(), v.z());
    }

    double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    Vec plus(Vec other) {
        return new Vec(x + other.x, y + other.y, z + other.z);
    }

    Vec minus(Vec other) {
        return new Vec(x - other.x, y - other.y, z - other.z);
    }

    Vec times(double factor) {
        return new Vec(x * factor, y * factor, z * factor);
    }

    Vec abs() {
        return new Vec(Math.abs(x), Math.abs(y), Math.abs(z));
    }

    double dot(Vec other) {
        return x * other.x + y * other.y + z * other.z;
    }

    Vec cross(Vec other) {
        return new Vec(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    double lengthSquared() {
        return dot(this);
    }

    double manhattanLength() {
        return Math.abs(x) + Math.abs(y) + Math.abs(z);
    }

    /** This direction at length 1, or {@code fallback} when there is none. */
    Vec unitOr(Vec fallback) {
        double size = manhattanLength();
        if (size == 0) {
            return fallback;
        }
        Vec tame = new Vec(x / size, y / size, z / size);
        double length = Math.sqrt(tame.lengthSquared());
        return new Vec(tame.x / length, tame.y / length, tame.z / length);
    }

    /** Adding 0 turns -0 into 0, which JOML's {@code equals} tells apart. */
    Vector3dc toJoml() {
        return new Vector3d(x + 0.0, y + 0.0, z + 0.0);
    }

    /**
     * When this gap, changing at a rate, is first no longer than a distance; infinity for never. It works from the closest
     * approach, since the discriminant of a long path cancels to nothing.
     */
    double timeToClose(Vec rate, double distance) {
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
