package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.internal.Vec3;

/**
 * Finds and holds a triangle's nearest point to a target. It compares true points of the triangle, so a sliver whose
 * plane is lost to rounding still gives a near one.
 */
final class PointOnTriangle {
    double x;
    double y;
    double z;

    /** The square of its distance from the target. */
    double squared;

    /** Takes a triangle's nine coordinates. */
    void find(double[] corners, Vec3 target) {
        tryFace(corners, target);
        tryEdge(corners, 0, 3, target);
        tryEdge(corners, 3, 6, target);
        tryEdge(corners, 6, 0, target);
    }

    void set(PointOnTriangle other) {
        x = other.x;
        y = other.y;
        z = other.z;
        squared = other.squared;
    }

    boolean isAt(PointOnTriangle other) {
        return x == other.x && y == other.y && z == other.z;
    }

    Vec3 toVec3() {
        return new Vec3(x, y, z);
    }

    /** Starts from the point of the face that is under the target, or else from the first corner. */
    private void tryFace(double[] corners, Vec3 target) {
        double ux = corners[3] - corners[0];
        double uy = corners[4] - corners[1];
        double uz = corners[5] - corners[2];
        double vx = corners[6] - corners[0];
        double vy = corners[7] - corners[1];
        double vz = corners[8] - corners[2];
        double nx = uy * vz - uz * vy;
        double ny = uz * vx - ux * vz;
        double nz = ux * vy - uy * vx;
        double weightA = weight(corners, 3, 6, target, nx, ny, nz);
        double weightB = weight(corners, 6, 0, target, nx, ny, nz);
        double weightC = weight(corners, 0, 3, target, nx, ny, nz);
        double sum = weightA + weightB + weightC;
        boolean inside = weightA > 0 && weightB > 0 && weightC > 0;
        double toB = inside ? weightB / sum : 0;
        double toC = inside ? weightC / sum : 0;
        x = corners[0] + ux * toB + vx * toC;
        y = corners[1] + uy * toB + vy * toC;
        z = corners[2] + uz * toB + vz * toC;
        squared = squared(x - target.x(), y - target.y(), z - target.z());
    }

    private void tryEdge(double[] corners, int from, int to, Vec3 target) {
        double edgeX = corners[to] - corners[from];
        double edgeY = corners[to + 1] - corners[from + 1];
        double edgeZ = corners[to + 2] - corners[from + 2];
        double along = (target.x() - corners[from]) * edgeX
                + (target.y() - corners[from + 1]) * edgeY
                + (target.z() - corners[from + 2]) * edgeZ;
        double whole = squared(edgeX, edgeY, edgeZ);
        double share = along > 0 ? (along >= whole ? 1 : along / whole) : 0;
        double onX = corners[from] + edgeX * share;
        double onY = corners[from + 1] + edgeY * share;
        double onZ = corners[from + 2] + edgeZ * share;
        double distance = squared(onX - target.x(), onY - target.y(), onZ - target.z());
        if (distance < squared) {
            squared = distance;
            x = onX;
            y = onY;
            z = onZ;
        }
    }

    /** Positive when the target is on the inner side of an edge. */
    private static double weight(double[] corners, int from, int to, Vec3 target, double nx, double ny, double nz) {
        double ax = corners[from] - target.x();
        double ay = corners[from + 1] - target.y();
        double az = corners[from + 2] - target.z();
        double ex = corners[to] - corners[from];
        double ey = corners[to + 1] - corners[from + 1];
        double ez = corners[to + 2] - corners[from + 2];
        return (ay * ez - az * ey) * nx + (az * ex - ax * ez) * ny + (ax * ey - ay * ex) * nz;
    }

    private static double squared(double a, double b, double c) {
        return a * a + b * b + c * c;
    }
}
