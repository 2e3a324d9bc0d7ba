package dev.kuiper.spatial.bounds;

import org.joml.Matrix4fc;

/** How much a matrix can lengthen a vector. Under shear that is more than the length of any of its axes. */
final class Stretch {
    /** Covers the loss of precision where two eigenvalues nearly coincide, and the Newton step's error. */
    private static final double MARGIN = 1 + 2e-7;

    private Stretch() {}

    /** A tight upper bound on the largest singular value of the upper left 3x3 part. */
    static double largest(Matrix4fc m) {
        double xx = dot(m.m00(), m.m01(), m.m02(), m.m00(), m.m01(), m.m02());
        double yy = dot(m.m10(), m.m11(), m.m12(), m.m10(), m.m11(), m.m12());
        double zz = dot(m.m20(), m.m21(), m.m22(), m.m20(), m.m21(), m.m22());
        double xy = dot(m.m00(), m.m01(), m.m02(), m.m10(), m.m11(), m.m12());
        double xz = dot(m.m00(), m.m01(), m.m02(), m.m20(), m.m21(), m.m22());
        double yz = dot(m.m10(), m.m11(), m.m12(), m.m20(), m.m21(), m.m22());
        double longestAxis = Math.max(xx, Math.max(yy, zz));
        double skew = Math.abs(xy) + Math.abs(xz) + Math.abs(yz);
        // With rotation and scale alone, Gershgorin's bound is tight.
        return Math.sqrt(skew <= 1e-6 * longestAxis ? longestAxis + skew : largestEigenvalue(xx, yy, zz, xy, xz, yz));
    }

    /** The largest root of a symmetric matrix's characteristic cubic. */
    private static double largestEigenvalue(double xx, double yy, double zz, double xy, double xz, double yz) {
        double mean = (xx + yy + zz) / 3;
        double a = xx - mean;
        double b = yy - mean;
        double c = zz - mean;
        double spread = Math.sqrt((a * a + b * b + c * c + 2 * (xy * xy + xz * xz + yz * yz)) / 6);
        double determinant = a * (b * c - yz * yz) - xy * (xy * c - yz * xz) + xz * (xy * yz - b * xz);
        double cosine = Math.max(-1, Math.min(1, determinant / (2 * spread * spread * spread)));
        return (mean + 2 * spread * cosineOfThird(cosine)) * MARGIN;
    }

    /**
     * {@code cos(acos(cosine) / 3)}, without trigonometry. Writing it as {@code 1/2 + u} gives {@code u sqrt(6 + 4u) =
     * sqrt(1 + cosine)}, which has no double root, so one Newton step from a cubic guess is enough.
     */
    private static double cosineOfThird(double cosine) {
        double s = Math.sqrt(1 + cosine);
        double u = s * (0.408248 + s * (-0.0516 + s * 0.00914));
        double root = Math.sqrt(6 + 4 * u);
        return 0.5 + u - (u * root - s) * root / (6 + 6 * u);
    }

    private static double dot(double ax, double ay, double az, double bx, double by, double bz) {
        return ax * bx + ay * by + az * bz;
    }
}
