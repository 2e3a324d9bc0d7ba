package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.internal.Vec3;

/**
 * The direction across two opposite faces of every box of a placed tree. Along it a point lies {@code scale} times one
 * of its own coordinates from the tree's origin, give or take {@code error}, so a box is projected with no inverse.
 *
 * @param x with {@code y} and {@code z}, a direction of length 1, or of 0 when the map leaves none
 * @param scale never negative
 * @param error what the other two coordinates can add: mere rounding, unless the map is nearly singular
 */
record FaceAxis(double x, double y, double z, double scale, double error) {
    private static final FaceAxis NONE = new FaceAxis(0, 0, 0, 0, 0);

    /** For the X, Y and Z faces. */
    static FaceAxis[] all(TransformedTree placed) {
        Vec3 reach = placed.tree().reach;
        return new FaceAxis[] {
            of(placed.x(), placed.y(), placed.z(), reach.y(), reach.z()),
            of(placed.y(), placed.z(), placed.x(), reach.z(), reach.x()),
            of(placed.z(), placed.x(), placed.y(), reach.x(), reach.y())
        };
    }

    /** For the faces that two placed axes span, along which the tree's coordinates have these reaches. */
    private static FaceAxis of(Vec3 own, Vec3 u, Vec3 v, double reachU, double reachV) {
        Vec3 across = u.cross(v);
        if (across.lengthSquared() > 0) {
            return along(across, own, u, v, reachU, reachV);
        }
        // The map flattens these faces to lines, so any direction square to the lines serves.
        Vec3 line = u.manhattanLength() > v.manhattanLength() ? u : v;
        return along(line.manhattanLength() == 0 ? own : line.cross(own).cross(line), own, u, v, reachU, reachV);
    }

    private static FaceAxis along(Vec3 across, Vec3 own, Vec3 u, Vec3 v, double reachU, double reachV) {
        double squared = across.lengthSquared();
        if (!(squared >= Double.MIN_NORMAL && squared <= Double.MAX_VALUE)) {
            return NONE;
        }
        double scale = across.dot(own);
        double unit = (scale < 0 ? -1 : 1) / Math.sqrt(squared);
        double error = Math.abs(across.dot(u)) * reachU + Math.abs(across.dot(v)) * reachV;
        return new FaceAxis(
                across.x() * unit,
                across.y() * unit,
                across.z() * unit,
                Math.abs(scale * unit),
                Math.abs(error * unit));
    }

    double along(Vec3 vector) {
        return x * vector.x() + y * vector.y() + z * vector.z();
    }
}
