package dev.kuiper.spatial.collision.internal.mesh;

/**
 * The watertight test of a ray against a triangle, in a frame where the ray runs from the origin along +Z.
 *
 * <p>The plane y = 0 cuts the triangle in a segment, and the ray meets that segment at x = 0. Neighbours compute the
 * point on their common edge from the same numbers in the same order, so their segments join with no gap. Every step
 * interpolates between points of the triangle, so one that is a line, a point or seen edge on still gives a true point.
 */
final class RayTriangle {
    private double leftX = Double.POSITIVE_INFINITY;
    private double leftZ;
    private double rightX = Double.NEGATIVE_INFINITY;
    private double rightZ;
    private double leastZ = Double.POSITIVE_INFINITY;
    private double mostZ = Double.NEGATIVE_INFINITY;

    private RayTriangle() {}

    /** A quick test by signed areas: whether the ray is outside one edge and inside another, each by a clear margin. */
    static boolean clearlyMisses(double ax, double ay, double bx, double by, double cx, double cy, double tolerance) {
        double ab = ax * by - ay * bx;
        double bc = bx * cy - by * cx;
        double ca = cx * ay - cy * ax;
        double size = (Math.abs(ax) + Math.abs(ay)) + (Math.abs(bx) + Math.abs(by)) + (Math.abs(cx) + Math.abs(cy));
        // The left side is twice the smaller of the positive areas' sum and the negative ones'.
        return (Math.abs(ab) + Math.abs(bc) + Math.abs(ca)) - Math.abs(ab + bc + ca) > 16 * tolerance * size;
    }

    /**
     * The distance to the first point of a triangle, or NaN for a miss. A corner within the tolerance of x = 0 or y = 0
     * must be given as lying on it.
     */
    static double distance(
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
        if (ay == 0 && by == 0 && cy == 0 && (ax != 0 || bx != 0 || cx != 0)) {
            return distance(0, ax, az, 0, bx, bz, 0, cx, cz, tolerance);
        }
        RayTriangle segment = new RayTriangle();
        segment.cut(ax, ay, az, bx, by, bz);
        segment.cut(bx, by, bz, cx, cy, cz);
        segment.cut(cx, cy, cz, ax, ay, az);
        return segment.distance(tolerance);
    }

    private double distance(double tolerance) {
        if (leftX > tolerance || rightX < -tolerance) {
            return Double.NaN;
        }
        if (leftX >= -tolerance && rightX <= tolerance) {
            return mostZ >= -tolerance ? Math.max(0, leastZ) : Double.NaN;
        }
        double z = leftX >= 0 ? leftZ : rightX <= 0 ? rightZ : leftZ + (rightZ - leftZ) * (leftX / (leftX - rightX));
        return z >= -tolerance ? Math.max(0, z) : Double.NaN;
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
