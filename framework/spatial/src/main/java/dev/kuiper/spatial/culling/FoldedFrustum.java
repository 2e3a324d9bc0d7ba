package dev.kuiper.spatial.culling;

import static dev.kuiper.spatial.culling.SixPlanes.fma;
import static dev.kuiper.spatial.culling.SixPlanes.slack;

import dev.kuiper.spatial.bounds.Spheres;
import org.joml.Vector4d;

/**
 * A symmetric frustum as floats in a table's space, folded along its two planes of symmetry.
 *
 * <p>A point's distance outside the nearer of two opposite sides depends only on its depth along the line of sight and
 * on how far it is from the plane between them. So three dot products serve all six planes.
 *
 * <p>Rounding is covered as in {@link SixPlanes}. Every culler keeps the order of operations of {@link #outside}, so all
 * agree to the bit.
 */
final class FoldedFrustum {
    /**
     * How far a component of a normal may be from symmetry: six roundings, of the eight that {@link Spheres#PADDING} has
     * to spare. A symmetric matrix of floats is off by about two.
     */
    private static final double LOPSIDED = 6 * 0x1p-24;

    /** A far plane read from a matrix of floats leans by about 2^-24 times far over near. Up to this, it is squared. */
    private static final double LEANING = 0x1p-6;

    /** Keeps a distance from the middle plane finite, so that no sum is infinity minus infinity. */
    private static final double LARGEST_OFFSET = 1e38;

    /** Two opposite sides: a point p lies {@code |(x, y, z, w) . p| + slope * depth + offset} outside them. */
    static final class Sides {
        float x;
        float y;
        float z;
        float w;
        float slope;
        float offset;

        float outside(float px, float py, float pz, float depth) {
            return Math.abs(fma(pz, z, fma(py, y, fma(px, x, w)))) + fma(depth, slope, offset);
        }
    }

    final Sides horizontal = new Sides();
    final Sides vertical = new Sides();

    /** The line of sight. A point's depth is its dot product with this, counted from the table's origin. */
    float aheadX;

    float aheadY;
    float aheadZ;

    /** The depths of the near and far planes. */
    float near;

    float far;

    /** Folds the planes, and returns false when they are too far from symmetry for that. */
    boolean set(SixPlanes frustum) {
        Vector4d[] planes = frustum.exact;
        Vector4d ahead = planes[4];
        aheadX = (float) ahead.x;
        aheadY = (float) ahead.y;
        aheadZ = (float) ahead.z;
        near = (float) -(ahead.w + slack(ahead.w));
        double deepest = deepest(planes);
        far = (float) (deepest + slack(deepest));
        return !Double.isNaN(deepest)
                && fold(planes[0], planes[1], ahead, horizontal)
                && fold(planes[2], planes[3], ahead, vertical);
    }

    /** How far a point lies outside the plane that it is farthest outside of. It is negative inside. */
    float outside(float x, float y, float z) {
        float depth = fma(z, aheadZ, fma(y, aheadY, x * aheadX));
        float sides = Math.max(horizontal.outside(x, y, z, depth), vertical.outside(x, y, z, depth));
        return Math.max(sides, Math.max(near - depth, depth - far));
    }

    /** Uses {@code max(-a, -b) = |a - b| / 2 - (a + b) / 2}, where the normal of {@code a + b} points ahead. */
    private static boolean fold(Vector4d a, Vector4d b, Vector4d ahead, Sides sides) {
        sides.x = (float) ((a.x - b.x) / 2);
        sides.y = (float) ((a.y - b.y) / 2);
        sides.z = (float) ((a.z - b.z) / 2);
        sides.w = (float) Math.max(-LARGEST_OFFSET, Math.min(LARGEST_OFFSET, (a.w - b.w) / 2));
        double slope = -((a.x + b.x) * ahead.x + (a.y + b.y) * ahead.y + (a.z + b.z) * ahead.z) / 2;
        sides.slope = (float) slope;
        sides.offset = (float) -((a.w + b.w) / 2 + Math.max(slack(a.w), slack(b.w)));
        return largest(
                        (a.x + b.x) / 2 + slope * ahead.x,
                        (a.y + b.y) / 2 + slope * ahead.y,
                        (a.z + b.z) / 2 + slope * ahead.z)
                <= LOPSIDED;
    }

    /** The greatest depth of any point of the frustum, or NaN when its far plane leans too much to stand for one. */
    private static double deepest(Vector4d[] planes) {
        Vector4d ahead = planes[4];
        Vector4d far = planes[5];
        double lean = largest(far.x + ahead.x, far.y + ahead.y, far.z + ahead.z);
        if (lean <= LOPSIDED) {
            return far.w;
        }
        for (int corner = 0; corner < 4 && lean <= LEANING; corner++) {
            Vector4d a = planes[corner & 1];
            Vector4d b = planes[2 + (corner >> 1)];
            // When -ahead is a sum of three normals with no negative weight, their planes meet at the deepest corner.
            double whole = -determinant(a, b, far);
            double weightA = determinant(ahead, b, far) / whole;
            double weightB = determinant(a, ahead, far) / whole;
            double weightFar = determinant(a, b, ahead) / whole;
            if (weightA >= 0 && weightB >= 0 && weightFar >= 0) {
                double error = 0x1p-40 * (Math.abs(a.w) + Math.abs(b.w) + Math.abs(far.w)) / Math.abs(whole);
                return weightA * a.w + weightB * b.w + weightFar * far.w + error;
            }
        }
        return Double.NaN;
    }

    private static double determinant(Vector4d a, Vector4d b, Vector4d c) {
        return a.x * (b.y * c.z - b.z * c.y) + a.y * (b.z * c.x - b.x * c.z) + a.z * (b.x * c.y - b.y * c.x);
    }

    private static double largest(double x, double y, double z) {
        return Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
    }
}
