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

    /** The distance to the first point of a triangle whose corners are measured from the ray's start, or NaN for a miss. */
    double distance(double[] corners, double dx, double dy, double dz, double tolerance) {
        // Square to the ray, and at least 0.7 long.
        boolean alongX = Math.abs(dx) > 0.7;
        double sideX = alongX ? -dz : 0;
        double sideY = alongX ? 0 : dz;
        double sideZ = alongX ? dx : -dy;
        double upX = dy * sideZ - dz * sideY;
        double upY = dz * sideX - dx * sideZ;
        double upZ = dx * sideY - dy * sideX;
        double ax = along(sideX, sideY, sideZ, corners, 0);
        double bx = along(sideX, sideY, sideZ, corners, 3);
        double cx = along(sideX, sideY, sideZ, corners, 6);
        double ay = along(upX, upY, upZ, corners, 0);
        double by = along(upX, upY, upZ, corners, 3);
        double cy = along(upX, upY, upZ, corners, 6);
        double az = along(dx, dy, dz, corners, 0);
        double bz = along(dx, dy, dz, corners, 3);
        double cz = along(dx, dy, dz, corners, 6);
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

    private static double along(double x, double y, double z, double[] corners, int at) {
        return x * corners[at] + y * corners[at + 1] + z * corners[at + 2];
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
