package dev.kuiper.spatial.bounds;

import org.joml.Matrix4fc;

/** How much a matrix can lengthen a vector. Under shear that is more than the length of any of its axes. */
final class Stretch {
    /** Covers the closed form's loss of precision where two eigenvalues nearly coincide. */
    private static final double MARGIN = 1 + 1e-7;

    private Stretch() {}

    /** A tight upper bound on the largest singular value of the upper left 3x3 part. */
    static double largest(Matrix4fc m) {
        double xx = dot(m, 0, 0);
        double yy = dot(m, 1, 1);
        double zz = dot(m, 2, 2);
        double xy = dot(m, 0, 1);
        double xz = dot(m, 0, 2);
        double yz = dot(m, 1, 2);
        double longestAxis = Math.max(xx, Math.max(yy, zz));
        double skew = Math.abs(xy) + Math.abs(xz) + Math.abs(yz);
        if (skew <= 1e-6 * longestAxis) {
            // Rotation and scale alone: Gershgorin's bound is tight.
            return Math.sqrt(longestAxis + skew);
        }
        // The largest root of the characteristic cubic, by the trigonometric method.
        double mean = (xx + yy + zz) / 3;
        double a = xx - mean;
        double b = yy - mean;
        double c = zz - mean;
        double spread = Math.sqrt((a * a + b * b + c * c + 2 * (xy * xy + xz * xz + yz * yz)) / 6);
        double determinant = a * (b * c - yz * yz) - xy * (xy * c - yz * xz) + xz * (xy * yz - b * xz);
        double cosine = Math.max(-1, Math.min(1, determinant / (2 * spread * spread * spread)));
        return Math.sqrt((mean + 2 * spread * StrictMath.cos(StrictMath.acos(cosine) / 3)) * MARGIN);
    }

    private static double dot(Matrix4fc m, int column, int other) {
        return (double) m.get(column, 0) * m.get(other, 0)
                + (double) m.get(column, 1) * m.get(other, 1)
                + (double) m.get(column, 2) * m.get(other, 2);
    }
}
