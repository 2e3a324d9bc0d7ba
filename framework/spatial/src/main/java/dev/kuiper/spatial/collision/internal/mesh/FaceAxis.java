package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.internal.Vec3;

/**
 * The direction across two opposite faces of every box of a placed tree. Along it a point lies at {@code scale} times
 * one of its own coordinates plus {@code offset}, give or take {@code error}, so a box is projected with no inverse.
 *
 * @param x with {@code y} and {@code z}, a direction of length 1, or of 0 when the map leaves none; then every box projects to 0
 * @param scale never negative
 * @param error what the other two coordinates can add: mere rounding, unless the map is nearly singular
 */
record FaceAxis(double x, double y, double z, double scale, double offset, double error) {
    static FaceAxis of(TransformedTree placed, int axis) {
        Vec3 reach = placed.tree().reach;
        return switch (axis) {
            case 0 -> of(placed.x(), placed.y(), placed.z(), placed.offset(), reach.y(), reach.z());
            case 1 -> of(placed.y(), placed.z(), placed.x(), placed.offset(), reach.z(), reach.x());
            default -> of(placed.z(), placed.x(), placed.y(), placed.offset(), reach.x(), reach.y());
        };
    }

    private static FaceAxis of(Vec3 own, Vec3 u, Vec3 v, Vec3 offset, double reachU, double reachV) {
        double x = u.y() * v.z() - u.z() * v.y();
        double y = u.z() * v.x() - u.x() * v.z();
        double z = u.x() * v.y() - u.y() * v.x();
        if (x == 0 && y == 0 && z == 0) {
            // The map flattens these faces to lines, so any direction square to the lines serves.
            Vec3 line = u.manhattanLength() > v.manhattanLength() ? u : v;
            Vec3 square = line.manhattanLength() == 0 ? own : line.cross(own).cross(line);
            x = square.x();
            y = square.y();
            z = square.z();
        }
        double squared = x * x + y * y + z * z;
        if (!(squared >= Double.MIN_NORMAL && squared <= Double.MAX_VALUE)) {
            x = 0;
            y = 0;
            z = 0;
            squared = 1;
        }
        double scale = x * own.x() + y * own.y() + z * own.z();
        double unit = (scale < 0 ? -1 : 1) / Math.sqrt(squared);
        double error = Math.abs(x * u.x() + y * u.y() + z * u.z()) * reachU + Math.abs(x * v.x() + y * v.y() + z * v.z()) * reachV;
        return new FaceAxis(x * unit, y * unit, z * unit, Math.abs(scale * unit), (x * offset.x() + y * offset.y() + z * offset.z()) * unit, error * Math.abs(unit));
    }

    double along(Vec3 vector) {
        return x * vector.x() + y * vector.y() + z * vector.z();
    }
}
