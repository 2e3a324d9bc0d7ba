package dev.kuiper.spatial.bounds;

/** Points packed as x, y, z, x, y, z and so on. */
final class Points {
    private Points() {}

    static void check(float[] xyz) {
        if (xyz.length % 3 != 0) {
            throw new IllegalArgumentException("Points take three numbers each, but there are " + xyz.length);
        }
        for (int i = 0; i < xyz.length; i++) {
            if (!Float.isFinite(xyz[i])) {
                throw new IllegalArgumentException("Point " + i / 3 + " is not finite: it holds " + xyz[i]);
            }
        }
    }

    static double distanceSquared(float[] xyz, int point, double x, double y, double z) {
        double dx = xyz[3 * point] - x;
        double dy = xyz[3 * point + 1] - y;
        double dz = xyz[3 * point + 2] - z;
        return dx * dx + dy * dy + dz * dz;
    }

    /** The index of the point farthest from the given place. */
    static int farthest(float[] xyz, double x, double y, double z) {
        int farthest = 0;
        double most = -1;
        for (int point = 0; point < xyz.length / 3; point++) {
            double distance = distanceSquared(xyz, point, x, y, z);
            if (distance > most) {
                most = distance;
                farthest = point;
            }
        }
        return farthest;
    }
}
