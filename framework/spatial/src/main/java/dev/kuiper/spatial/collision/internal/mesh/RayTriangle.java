package dev.kuiper.spatial.collision.internal.mesh;

/**
 * The watertight test of a ray against a triangle, in a frame where the ray runs from the origin along +Z.
 *
 * <p>The plane y = 0 cuts the triangle in a segment, and the ray meets that segment at x = 0. Neighbours compute the
 * point on their common edge from the same numbers in the same order, so their segments join with no gap. Every step
 * interpolates between points of the triangle, so one that is a line, a point or seen edge on still gives a true point.
 */
final class RayTriangle {
    private double leftX;
    private double leftZ;
    private double rightX;
    private double rightZ;
    private double leastZ;
    private double mostZ;

    /** A distance along the ray, or NaN for one that is behind its start by more than the tolerance. */
    static double ifAhead(double z, double tolerance) {
        return z > 0 ? z : z >= -tolerance ? 0 : Double.NaN;
    }

    /** The distance to the first point of a triangle, or NaN for a miss. */
    double distance(
            double ax,
            double ay,
            double az,
            double bx,
            double by,
            double bz,
            double cx,
            double cy,
            double cz,
            double tolerance) {
        boolean level = snap(ay, tolerance) == 0 && snap(by, tolerance) == 0 && snap(cy, tolerance) == 0;
        // A triangle that lies in the plane y = 0 is cut by x = 0 instead.
        double x0 = level ? 0 : snap(ax, tolerance);
        double x1 = level ? 0 : snap(bx, tolerance);
        double x2 = level ? 0 : snap(cx, tolerance);
        double y0 = snap(level ? ax : ay, tolerance);
        double y1 = snap(level ? bx : by, tolerance);
        double y2 = snap(level ? cx : cy, tolerance);
        leftX = Double.POSITIVE_INFINITY;
        rightX = Double.NEGATIVE_INFINITY;
        leastZ = Double.POSITIVE_INFINITY;
        mostZ = Double.NEGATIVE_INFINITY;
        cut(x0, y0, az, x1, y1, bz);
        cut(x1, y1, bz, x2, y2, cz);
        cut(x2, y2, cz, x0, y0, az);
        return distance(tolerance);
    }

    private double distance(double tolerance) {
        if (leftX > tolerance || rightX < -tolerance) {
            return Double.NaN;
        }
        if (leftX >= -tolerance && rightX <= tolerance) {
            return mostZ >= -tolerance ? Math.max(0, leastZ) : Double.NaN;
        }
        double z = leftX >= 0 ? leftZ : rightX <= 0 ? rightZ : leftZ + (rightZ - leftZ) * (leftX / (leftX - rightX));
        return ifAhead(z, tolerance);
    }

    /** A corner within the tolerance of x = 0 or y = 0 is taken to lie on it. */
    private static double snap(double coordinate, double tolerance) {
        return Math.abs(coordinate) <= tolerance ? 0 : coordinate;
    }

    /** Adds the start of an edge if that is on the plane, or else the point where the edge crosses it. */
    private void cut(double fromX, double fromY, double fromZ, double toX, double toY, double toZ) {
        if (fromY == 0) {
            add(fromX, fromZ);
        } else if (toY != 0 && (fromY < 0) != (toY < 0)) {
            // Swapping the ends changes no bit of these sums.
            double from = Math.abs(toY);
            double to = Math.abs(fromY);
            double scale = 1 / (from + to);
            add((fromX * from + toX * to) * scale, (fromZ * from + toZ * to) * scale);
        }
    }

    private void add(double x, double z) {
        if (x < leftX) {
            leftX = x;
            leftZ = z;
        }
        if (x > rightX) {
            rightX = x;
            rightZ = z;
        }
        leastZ = Math.min(leastZ, z);
        mostZ = Math.max(mostZ, z);
    }
}
