package dev.kuiper.spatial.bounds;

import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** Reads the planes of clip space out of a view-projection matrix. */
final class ClipPlanes {
    private ClipPlanes() {}

    /**
     * Left, right, bottom, top, near and far, four numbers each.
     *
     * @param noise the share of a row's length that rounding may have changed
     */
    static double[] of(Matrix4dc matrix, DepthRange range, double noise) {
        if (!matrix.isFinite()) {
            throw new IllegalArgumentException("A view-projection matrix must be finite, not\n" + matrix);
        }
        Vector4d w = matrix.getRow(3, new Vector4d());
        Vector4d[] rows = new Vector4d[Frustum.PLANES];
        for (int axis = 0; axis < 3; axis++) {
            rows[2 * axis] = matrix.getRow(axis, new Vector4d()).add(w);
            rows[2 * axis + 1] = matrix.getRow(axis, new Vector4d()).negate().add(w);
        }
        if (range == DepthRange.ZERO_TO_ONE || range == DepthRange.ONE_TO_ZERO) {
            matrix.getRow(2, rows[4]);
        }
        boolean reversed = range == DepthRange.ONE_TO_ZERO || range == DepthRange.ONE_TO_MINUS_ONE;
        Vector4d near = rows[reversed ? 5 : 4];
        Vector4d far = rows[reversed ? 4 : 5];
        rows[4] = near;
        rows[5] = far;
        if (matrix.determinant() == 0 || normalLength(near) == 0) {
            throw new IllegalArgumentException("This matrix has no frustum with depth " + range
                    + ": it is singular, or has another range\n" + matrix);
        }
        // A far plane that is the difference of two nearly equal rows points wherever their rounding left it.
        boolean lost = normalLength(far) <= (range == DepthRange.ONE_TO_ZERO ? 0 : noise * normalLength(w));
        for (Vector4d row : rows) {
            double length = normalLength(row);
            if (length > 0) {
                row.div(length);
            } else {
                row.set(0, 0, 1, Double.POSITIVE_INFINITY);
            }
        }
        // Some libraries put an endless projection's far plane behind the eye, facing ahead, where it cuts nothing.
        boolean behind = Vector3d.distance(far.x, far.y, far.z, near.x, near.y, near.z) <= noise && far.w >= near.w;
        if (lost || behind) {
            far.set(-near.x, -near.y, -near.z, Double.POSITIVE_INFINITY);
        }
        double[] planes = new double[4 * rows.length];
        for (int i = 0; i < planes.length; i++) {
            planes[i] = rows[i / 4].get(i % 4);
        }
        return planes;
    }

    private static double normalLength(Vector4d row) {
        return Vector3d.length(row.x, row.y, row.z);
    }
}
