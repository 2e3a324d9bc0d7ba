package dev.kuiper.spatial.culling;

import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.internal.Machine;
import java.util.Arrays;
import org.joml.Vector4d;

/**
 * Any frustum as floats in a table's space.
 *
 * <p>The error of a float distance has a part that grows with the plane's offset and a part that grows with the
 * sphere's coordinates. Each plane is moved out by the first, and {@link Spheres#paddedRadii} covers the second. Every
 * culler keeps the order of operations of {@link #outside}, so all agree to the bit.
 */
final class SixPlanes {
    /** Bounds the relative error of moving a plane in doubles, which counts when a far eye and origin cancel. */
    private static final double SHIFT_ERROR = 0x1p-48;

    /** The planes in doubles, with inward normals. */
    final Vector4d[] exact = new Vector4d[Frustum.PLANES];

    /** Four numbers a plane, whose dot product with (x, y, z, 1) is how far that point lies outside it. */
    final float[] outward = new float[4 * Frustum.PLANES];

    SixPlanes() {
        Arrays.setAll(exact, index -> new Vector4d());
    }

    void set(Frustum frustum, double originX, double originY, double originZ) {
        double shiftError = SHIFT_ERROR * (Math.abs(originX) + Math.abs(originY) + Math.abs(originZ));
        if (!Double.isFinite(shiftError)) {
            throw new IllegalArgumentException(
                    "The table's origin must be finite, not " + originX + ", " + originY + ", " + originZ);
        }
        for (int index = 0; index < exact.length; index++) {
            Vector4d plane = frustum.plane(index, exact[index]);
            plane.w += plane.x * originX + plane.y * originY + plane.z * originZ + shiftError;
            outward[4 * index] = (float) -plane.x;
            outward[4 * index + 1] = (float) -plane.y;
            outward[4 * index + 2] = (float) -plane.z;
            outward[4 * index + 3] = (float) -(plane.w + slack(plane.w));
        }
    }

    /** Replaces the far plane of {@link #outward} by the square one that folding chose. */
    void takeFarPlane(FoldedFrustum view) {
        outward[20] = view.aheadX;
        outward[21] = view.aheadY;
        outward[22] = view.aheadZ;
        outward[23] = -view.far;
    }

    /** How far a point lies outside the plane that it is farthest outside of. It is negative inside. */
    float outside(float x, float y, float z) {
        float[] p = outward;
        float most = Float.NEGATIVE_INFINITY;
        for (int at = 0; at < p.length; at += 4) {
            most = Math.max(most, fma(z, p[at + 2], fma(y, p[at + 1], fma(x, p[at], p[at + 3]))));
        }
        return most;
    }

    /** How far a plane with this offset is moved out. */
    static double slack(double offset) {
        return Spheres.PADDING * Math.abs(offset) + Float.MIN_NORMAL;
    }

    static float fma(float a, float b, float c) {
        return Machine.HAS_FMA ? Math.fma(a, b, c) : a * b + c;
    }
}
