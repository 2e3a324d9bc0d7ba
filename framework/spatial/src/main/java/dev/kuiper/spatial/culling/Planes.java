package dev.kuiper.spatial.culling;

import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Spheres;
import org.joml.Vector4d;

/**
 * A frustum's planes as floats in a table's space, with outward normals.
 *
 * <p>The error of a float distance has a part that grows with the plane's offset and a part that grows with the
 * sphere's coordinates. Each plane is moved out by the first, and {@link Spheres#paddedRadii} covers the second.
 */
final class Planes {
    /** Bounds the relative error of moving a plane in doubles, which counts when a far eye and origin cancel. */
    private static final double SHIFT_ERROR = 0x1p-50;

    final float[] x = new float[Frustum.PLANES];
    final float[] y = new float[Frustum.PLANES];
    final float[] z = new float[Frustum.PLANES];
    final float[] w = new float[Frustum.PLANES];

    private final Vector4d plane = new Vector4d();

    void set(Frustum frustum, double originX, double originY, double originZ) {
        double originSize = Math.abs(originX) + Math.abs(originY) + Math.abs(originZ);
        if (!Double.isFinite(originSize)) {
            throw new IllegalArgumentException(
                    "The table's origin must be finite, not " + originX + ", " + originY + ", " + originZ);
        }
        for (int i = 0; i < Frustum.PLANES; i++) {
            frustum.plane(i, plane);
            double offset = plane.w + (plane.x * originX + plane.y * originY + plane.z * originZ);
            double slack = Spheres.PADDING * Math.abs(offset) + SHIFT_ERROR * originSize + Float.MIN_NORMAL;
            x[i] = (float) -plane.x;
            y[i] = (float) -plane.y;
            z[i] = (float) -plane.z;
            w[i] = (float) -(offset + slack);
        }
    }

    /** How far a point lies outside a plane. Every culler keeps this order of operations, so all agree to the bit. */
    float outside(int i, float px, float py, float pz) {
        return (px * x[i] + py * y[i]) + (pz * z[i] + w[i]);
    }
}
