package dev.kuiper.spatial.bounds;

/** Points packed as x, y, z, x, y, z and so on. */
final class Points {
    private Points() {}

    static void check(float[] xyz) {
        int count = count(xyz);
        for (int point = 0; point < count; point++) {
            check(xyz, point);
        }
    }

    static int count(float[] xyz) {
        if (xyz.length % 3 != 0) {
            throw new IllegalArgumentException("Points take three numbers each, but there are " + xyz.length);
        }
        return xyz.length / 3;
    }

    static double distanceSquared(float[] xyz, int point, double x, double y, double z) {
        double dx = xyz[3 * point] - x;
        double dy = xyz[3 * point + 1] - y;
        double dz = xyz[3 * point + 2] - z;
        return dx * dx + dy * dy + dz * dz;
    }

    /**
     * Among a range of points, the farthest from a place, or -1 when none lies beyond a squared distance. Refuses a point
     * that is not finite.
     */
    static int farthest(float[] xyz, int from, int to, double x, double y, double z, double beyond) {
        int farthest = -1;
        double most = beyond;
        for (int point = from; point < to; point++) {
            double distance = distanceSquared(xyz, point, x, y, z);
            if (!(distance <= most)) {
                if (!Double.isFinite(distance)) {
                    check(xyz);
                }
                most = distance;
                farthest = point;
            }
        }
        return farthest;
    }

    private static void check(float[] xyz, int point) {
        for (int i = 3 * point; i < 3 * point + 3; i++) {
            if (!Float.isFinite(xyz[i])) {
                throw new IllegalArgumentException("Point " + point + " is not finite: it holds " + xyz[i]);
            }
        }
    }
}
