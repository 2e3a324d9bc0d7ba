package dev.kuiper.spatial.culling;

import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Spheres;
import java.util.Arrays;
import org.joml.Vector4d;

/**
 * A frustum as floats in a table's space, folded along its two planes of symmetry.
 *
 * <p>A point's distance outside the nearer of two opposite sides depends only on its depth along the line of sight and
 * on how far it is from the plane between them. So three dot products serve all six planes.
 *
 * <p>The error of a float distance has a part that grows with the plane's offset and a part that grows with the
 * sphere's coordinates. Each plane is moved out by the first, and {@link Spheres#paddedRadii} covers the second. Every
 * culler keeps the order of operations of {@link #outside}, so all agree to the bit.
 */
final class FoldedFrustum {
    /** Bounds the relative error of moving a plane in doubles, which counts when a far eye and origin cancel. */
    private static final double SHIFT_ERROR = 0x1p-48;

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

    private final Vector4d[] planes = new Vector4d[Frustum.PLANES];

    FoldedFrustum() {
        Arrays.setAll(planes, index -> new Vector4d());
    }

    void set(Frustum frustum, double originX, double originY, double originZ) {
        double shiftError = SHIFT_ERROR * (Math.abs(originX) + Math.abs(originY) + Math.abs(originZ));
        if (!Double.isFinite(shiftError)) {
            throw new IllegalArgumentException(
                    "The table's origin must be finite, not " + originX + ", " + originY + ", " + originZ);
        }
        for (int index = 0; index < planes.length; index++) {
            Vector4d plane = frustum.plane(index, planes[index]);
            plane.w += plane.x * originX + plane.y * originY + plane.z * originZ + shiftError;
        }
        Vector4d ahead = planes[4];
        aheadX = (float) ahead.x;
        aheadY = (float) ahead.y;
        aheadZ = (float) ahead.z;
        near = (float) -(ahead.w + slack(ahead));
        far = (float) (planes[5].w + slack(planes[5]));
        fold(planes[0], planes[1], ahead, horizontal);
        fold(planes[2], planes[3], ahead, vertical);
    }

    /** How far a point lies outside the plane that it is farthest outside of. It is negative inside. */
    float outside(float x, float y, float z) {
        float depth = fma(z, aheadZ, fma(y, aheadY, x * aheadX));
        float sides = Math.max(horizontal.outside(x, y, z, depth), vertical.outside(x, y, z, depth));
        return Math.max(sides, Math.max(near - depth, depth - far));
    }

    /** Uses {@code max(-a, -b) = |a - b| / 2 - (a + b) / 2}, where the normal of {@code a + b} points ahead. */
    private static void fold(Vector4d a, Vector4d b, Vector4d ahead, Sides sides) {
        sides.x = (float) ((a.x - b.x) / 2);
        sides.y = (float) ((a.y - b.y) / 2);
        sides.z = (float) ((a.z - b.z) / 2);
        sides.w = (float) Math.max(-LARGEST_OFFSET, Math.min(LARGEST_OFFSET, (a.w - b.w) / 2));
        sides.slope = (float) (-((a.x + b.x) * ahead.x + (a.y + b.y) * ahead.y + (a.z + b.z) * ahead.z) / 2);
        sides.offset = (float) -((a.w + b.w) / 2 + Math.max(slack(a), slack(b)));
    }

    private static double slack(Vector4d plane) {
        return Spheres.PADDING * Math.abs(plane.w) + Float.MIN_NORMAL;
    }

    private static float fma(float a, float b, float c) {
        return Machine.HAS_FMA ? Math.fma(a, b, c) : a * b + c;
    }
}
