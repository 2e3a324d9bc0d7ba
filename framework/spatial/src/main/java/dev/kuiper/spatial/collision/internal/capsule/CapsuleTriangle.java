package dev.kuiper.spatial.collision.internal.capsule;

/**
 * The closest points of a triangle and a capsule's axis, which rises along Y from the origin. Lengths are in radii, so
 * that the tolerances suit any scale. The triangle may be a line or a point. Nothing here allocates.
 */
public final class CapsuleTriangle {
    /** Below this, a distance or the sine of an angle is rounding. */
    private static final double TINY = 1e-9;

    /** A grazing approach, the slowest, halves the remaining way each time. */
    private static final int MOST_ITERATIONS = 64;

    /** From the last measure. Where the axis crosses the triangle, it is minus the shorter of its two parts. */
    public double distance;

    /** The unit direction from the triangle to the axis. */
    public double normalX;

    public double normalY;
    public double normalZ;

    /** The height of the axis's closest point above its lower end. */
    public double along;

    private final double[] corners = new double[9];
    private double length;

    /** The face's unit normal, which never points down, or zero if there is no face. */
    private double faceX;

    private double faceY;
    private double faceZ;
    private boolean hasFace;

    /**
     * Takes a triangle, relative to the axis's lower end at {@code x, y, z}.
     *
     * @param scale radii for each of the caller's units
     * @param axisLength in radii
     */
    public void set(double[] triangle, double x, double y, double z, double scale, double axisLength) {
        double[] c = corners;
        for (int i = 0; i < 9; i += 3) {
            c[i] = (triangle[i] - x) * scale;
            c[i + 1] = (triangle[i + 1] - y) * scale;
            c[i + 2] = (triangle[i + 2] - z) * scale;
        }
        length = axisLength;
        double ux = c[3] - c[0];
        double uy = c[4] - c[1];
        double uz = c[5] - c[2];
        double vx = c[6] - c[0];
        double vy = c[7] - c[1];
        double vz = c[8] - c[2];
        double nx = uy * vz - uz * vy;
        double ny = uz * vx - ux * vz;
        double nz = ux * vy - uy * vx;
        double area = squared(nx, ny, nz);
        hasFace = area > 1e-24 * squared(ux, uy, uz) * squared(vx, vy, vz);
        double unit = hasFace ? Math.copySign(1 / Math.sqrt(area), ny) : 0;
        faceX = nx * unit;
        faceY = ny * unit;
        faceZ = nz * unit;
    }

    /**
     * How far the axis can travel in a unit direction before it is within {@code reach} of the triangle and closing; or
     * infinity, if that is farther than {@code range}. The fields then describe that moment.
     *
     * <p>The distance between convex shapes is a convex function of the travel, so Newton's method approaches the
     * contact from before it and cannot step over it.
     */
    public double sweep(double dx, double dy, double dz, double range, double reach) {
        double start = heightOverFace(0, 0, 0);
        double end = heightOverFace(dx * range, dy * range, dz * range);
        // Wider than the loop's own test, so that a contact at the very end of the range is not lost.
        double clear = reach + 2 * TINY;
        if (Math.min(start, end) > clear || Math.max(start, end) + length * faceY < -clear) {
            return Double.POSITIVE_INFINITY;
        }
        double travel = 0;
        for (int i = 0; i < MOST_ITERATIONS; i++) {
            measure(dx * travel, dy * travel, dz * travel);
            double closing = -(normalX * dx + normalY * dy + normalZ * dz);
            if (closing <= TINY) {
                return Double.POSITIVE_INFINITY;
            }
            if (distance <= reach + TINY) {
                break;
            }
            travel += (distance - reach) / closing;
            if (travel > range) {
                return Double.POSITIVE_INFINITY;
            }
        }
        return travel;
    }

    /** Sets the fields for the axis moved to {@code x, y, z}. */
    public void measure(double x, double y, double z) {
        if (hasFace && measureFace(x, y, z)) {
            return;
        }
        distance = Double.POSITIVE_INFINITY;
        measureEdge(0, 3, x, y, z);
        measureEdge(3, 6, x, y, z);
        measureEdge(6, 0, x, y, z);
        distance = Math.sqrt(distance);
        if (distance > TINY) {
            setNormal(normalX / distance, normalY / distance, normalZ / distance);
        } else {
            setNormal(hasFace ? faceX : 1, faceY, faceZ);
        }
    }

    /** Whether the point of the axis that is nearest to the plane lies over the face, which makes it the closest. */
    private boolean measureFace(double x, double y, double z) {
        double low = heightOverFace(x, y, z);
        double high = low + length * faceY;
        along = low >= 0 ? 0 : high <= 0 ? length : -low / faceY;
        double first = sideOfEdge(0, 3, x, y + along, z);
        double second = sideOfEdge(3, 6, x, y + along, z);
        double third = sideOfEdge(6, 0, x, y + along, z);
        if (!(first > 0 && second > 0 && third > 0) && !(first < 0 && second < 0 && third < 0)) {
            return false;
        }
        double side = low + high >= 0 ? 1 : -1;
        distance = side > 0 ? low : -high;
        setNormal(side * faceX, side * faceY, side * faceZ);
        return true;
    }

    private double heightOverFace(double x, double y, double z) {
        return faceX * (x - corners[0]) + faceY * (y - corners[1]) + faceZ * (z - corners[2]);
    }

    private double sideOfEdge(int from, int to, double x, double y, double z) {
        double[] c = corners;
        double ex = c[to] - c[from];
        double ey = c[to + 1] - c[from + 1];
        double ez = c[to + 2] - c[from + 2];
        double px = x - c[from];
        double py = y - c[from + 1];
        double pz = z - c[from + 2];
        return faceX * (ey * pz - ez * py) + faceY * (ez * px - ex * pz) + faceZ * (ex * py - ey * px);
    }

    /** Keeps the squared distance, and the gap in place of the normal, if this edge is the closest so far. */
    private void measureEdge(int from, int to, double x, double y, double z) {
        double[] c = corners;
        double ex = c[to] - c[from];
        double ey = c[to + 1] - c[from + 1];
        double ez = c[to + 2] - c[from + 2];
        double px = x - c[from];
        double py = y - c[from + 1];
        double pz = z - c[from + 2];

        // The closest point as seen from above is the answer, unless it lies beyond an end of the axis.
        double level = ex * ex + ez * ez;
        double share = level > 0 ? clamp((px * ex + pz * ez) / level, 1) : 0;
        double height = clamp(share * ey - py, length);
        double whole = level + ey * ey;
        share = whole > 0 ? clamp((px * ex + (py + height) * ey + pz * ez) / whole, 1) : 0;
        height = clamp(share * ey - py, length);

        double gapX = px - share * ex;
        double gapY = py + height - share * ey;
        double gapZ = pz - share * ez;
        double gap = squared(gapX, gapY, gapZ);
        if (gap < distance) {
            distance = gap;
            along = height;
            setNormal(gapX, gapY, gapZ);
        }
    }

    private void setNormal(double x, double y, double z) {
        normalX = x;
        normalY = y;
        normalZ = z;
    }

    private static double clamp(double value, double most) {
        return value < 0 ? 0 : value > most ? most : value;
    }

    private static double squared(double x, double y, double z) {
        return x * x + y * y + z * z;
    }
}
