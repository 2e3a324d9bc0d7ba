package dev.kuiper.spatial.culling.internal.occlusion;

import static dev.kuiper.spatial.culling.internal.occlusion.OccluderPiece.PLANE;
import static dev.kuiper.spatial.culling.internal.occlusion.ProjectedPiece.DEPTH_SCALE;
import static dev.kuiper.spatial.culling.internal.occlusion.ProjectedPiece.DEPTH_STEP;
import static dev.kuiper.spatial.culling.internal.occlusion.ProjectedPiece.REACH;

import org.joml.Matrix4d;
import org.joml.Matrix4fc;

/** How one occluder is seen, in doubles: where the eye is, and what depths its faces have in the cells. */
final class OccluderView {
    /** From the occluder's space to clip space, but with x and y in cells. It is set by {@link #prepare}. */
    final Matrix4d toCells = new Matrix4d();

    /** The eye in the occluder's space, times a positive number. Under an orthographic projection, w is 0. */
    double eyeX;

    double eyeY;
    double eyeZ;
    double eyeW;

    /** Whether front faces run clockwise. */
    boolean mirrored;

    private final Matrix4d fromCells = new Matrix4d();
    private final double halfColumns;
    private final double halfRows;
    private boolean prepared;

    OccluderView(DepthCells cells) {
        halfColumns = 0.5 * cells.columns;
        halfRows = 0.5 * cells.rows;
    }

    /** Finds the eye, which is the third column of the inverse. Returns false if there is no inverse. */
    boolean set(Matrix4fc m) {
        double xy = (double) m.m00() * m.m11() - (double) m.m10() * m.m01();
        double xz = (double) m.m00() * m.m21() - (double) m.m20() * m.m01();
        double xw = (double) m.m00() * m.m31() - (double) m.m30() * m.m01();
        double yz = (double) m.m10() * m.m21() - (double) m.m20() * m.m11();
        double yw = (double) m.m10() * m.m31() - (double) m.m30() * m.m11();
        double zw = (double) m.m20() * m.m31() - (double) m.m30() * m.m21();
        double x = m.m13() * zw - m.m23() * yw + m.m33() * yz;
        double y = m.m23() * xw - m.m03() * zw - m.m33() * xz;
        double z = m.m03() * yw - m.m13() * xw + m.m33() * xy;
        double w = m.m13() * xz - m.m03() * yz - m.m23() * xy;
        double determinant = (m.m02() * x + m.m12() * y) + (m.m22() * z + m.m32() * w);
        mirrored = determinant < 0;
        eyeX = mirrored ? -x : x;
        eyeY = mirrored ? -y : y;
        eyeZ = mirrored ? -z : z;
        eyeW = mirrored ? -w : w;
        prepared = false;
        return determinant != 0 && Double.isFinite(determinant);
    }

    /** Finds the matrices, once for each {@link #set}. Small convex pieces do without them. */
    void prepare(Matrix4fc toClip) {
        if (!prepared) {
            // JOML takes shortcuts for the kinds of matrix that it knows, and a caller's may be marked wrongly.
            toCells.set(toClip)
                    .assume(0)
                    .translateLocal(1, 1, 0)
                    .scaleLocal(halfColumns, halfRows, 1)
                    .assume(0)
                    .invert(fromCells);
            prepared = true;
        }
    }

    /** Whether a face's front is turned to the eye, for a side of 1, or its back, for -1. */
    boolean sees(OccluderPiece piece, int face, int side) {
        double[] p = piece.planes;
        int i = face * PLANE;
        return side * (p[i] * eyeX + p[i + 1] * eyeY + p[i + 2] * eyeZ + p[i + 3] * eyeW) > 0;
    }

    /**
     * Stores the farthest depth that a face's plane has in each cell, as three numbers: that in the first cell, and the
     * slopes along a row and along a column. It needs {@link #prepare}. A face that is seen edge-on gets the far
     * plane, and false is returned.
     */
    boolean depthPlane(OccluderPiece piece, int face, int side, float[] dest, int at) {
        double[] p = piece.planes;
        int i = face * PLANE;
        Matrix4d m = fromCells;
        double offset = p[i + 3] + side * p[i + 4];
        double scale = -DEPTH_SCALE / (p[i] * m.m20() + p[i + 1] * m.m21() + p[i + 2] * m.m22() + offset * m.m23());
        double perColumn = scale * (p[i] * m.m00() + p[i + 1] * m.m01() + p[i + 2] * m.m02() + offset * m.m03());
        double perRow = scale * (p[i] * m.m10() + p[i + 1] * m.m11() + p[i + 2] * m.m12() + offset * m.m13());
        double atOrigin = scale * (p[i] * m.m30() + p[i + 1] * m.m31() + p[i + 2] * m.m32() + offset * m.m33());
        double slope = Math.abs(perColumn) + Math.abs(perRow);
        boolean edgeOn = !(slope < 1);
        dest[at] = edgeOn ? 0 : (float) (atOrigin + 0.5 * (perColumn + perRow) - slope * REACH - DEPTH_STEP);
        dest[at + 1] = edgeOn ? 0 : (float) perColumn;
        dest[at + 2] = edgeOn ? 0 : (float) perRow;
        return !edgeOn;
    }
}
