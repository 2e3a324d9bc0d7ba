package dev.kuiper.spatial.culling.internal.occlusion;

import static dev.kuiper.spatial.culling.internal.occlusion.ConvexPiece.FACES;
import static dev.kuiper.spatial.culling.internal.occlusion.ConvexPiece.NORMALS;
import static dev.kuiper.spatial.culling.internal.occlusion.ConvexPiece.VERTICES;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.BAND;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.BIAS;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.BITS;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.FIRST_CELL;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.FRACTION_BITS;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.clip;
import static dev.kuiper.spatial.internal.Species.FLOATS;
import static dev.kuiper.spatial.internal.Species.INTS;
import static jdk.incubator.vector.VectorOperators.EQ;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.MAX;
import static jdk.incubator.vector.VectorOperators.MIN;
import static jdk.incubator.vector.VectorOperators.OR;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import org.joml.Matrix4fc;

/**
 * The front faces of a {@link ConvexPiece}, and its vertices in units of cells, found a vector at a time.
 *
 * <p>It works in floats, and widens the margins by a bound on their rounding.
 */
final class SimdConvexProjection {
    /** The error of a point of a face in clip space, as a share of the terms that are summed for it. */
    private static final float ROUNDING = 0x1p-18f;

    /** In cells. With a larger error, doubles cover clearly more. */
    private static final float LARGEST_ERROR = 0.125f;

    /** Below this w, products may underflow. */
    private static final float LEAST_W = 0x1p-60f;

    private static final float DEPTH_SCALE = (float) ProjectedPiece.DEPTH_SCALE;

    /** The vertices' columns, and then their rows. */
    final float[] points = new float[2 * VERTICES];

    /** The cells that lie wholly within the bounds of the vertices, and the depths of the front faces. */
    final CellBounds bounds = new CellBounds();

    /** From a cell's centre to the end of its margin, with the error. */
    float reach;

    private final float halfColumns;
    private final float halfRows;
    private float nearestW;

    SimdConvexProjection(SimdDepthCells cells) {
        halfColumns = 0.5f * cells.columns;
        halfRows = 0.5f * cells.rows;
    }

    /** A bit for each face that is turned to the eye. Rounding may misjudge one that is seen edge-on, but any set is safe to draw. */
    static int frontFaces(ConvexPiece piece, OccluderView view) {
        float[] planes = piece.columns;
        int front = 0;
        for (int i = 0; i < FACES; i += BAND) {
            FloatVector height = FloatVector.fromArray(FLOATS, planes, NORMALS + 3 * FACES + i)
                    .mul((float) view.eyeW)
                    .add(FloatVector.fromArray(FLOATS, planes, NORMALS + 2 * FACES + i)
                            .mul((float) view.eyeZ))
                    .add(FloatVector.fromArray(FLOATS, planes, NORMALS + FACES + i)
                            .mul((float) view.eyeY))
                    .add(FloatVector.fromArray(FLOATS, planes, NORMALS + i).mul((float) view.eyeX));
            front |= IntVector.broadcast(INTS, 0)
                    .blend(
                            IntVector.fromArray(INTS, BITS, i),
                            height.reinterpretAsInts().compare(GT, 0))
                    .reduceLanes(OR);
        }
        // An eye beyond the range of floats may turn even the spare faces.
        return front & (piece.silhouettes.length - 1);
    }

    /**
     * Returns false if the piece reaches the near plane, or floats cannot place it well.
     *
     * @param shown a bit for each vertex of a front face
     */
    boolean project(ConvexPiece piece, int shown, Matrix4fc m) {
        transform(piece.columns, shown, m);
        return measure(piece.radius, m);
    }

    /** Leaves biased coordinates in the bounds. Floats are compared by their bits, so negative ones have no order. */
    private void transform(float[] own, int shown, Matrix4fc m) {
        IntVector leastX = IntVector.broadcast(INTS, Integer.MAX_VALUE);
        IntVector leastY = leastX;
        IntVector leastZ = leastX;
        IntVector leastW = leastX;
        IntVector mostX = IntVector.broadcast(INTS, 0);
        IntVector mostY = mostX;
        IntVector mostZ = mostX;
        for (int i = 0; i < VERTICES; i += BAND) {
            FloatVector z = FloatVector.fromArray(FLOATS, own, 2 * VERTICES + i);
            FloatVector y = FloatVector.fromArray(FLOATS, own, VERTICES + i);
            FloatVector x = FloatVector.fromArray(FLOATS, own, i);
            FloatVector clipW = clip(x, y, z, m.m03(), m.m13(), m.m23(), m.m33());
            FloatVector clipX = clip(x, y, z, m.m00(), m.m10(), m.m20(), m.m30());
            FloatVector clipY = clip(x, y, z, m.m01(), m.m11(), m.m21(), m.m31());
            FloatVector clipZ = clip(x, y, z, m.m02(), m.m12(), m.m22(), m.m32());
            FloatVector scale = FloatVector.broadcast(FLOATS, 1f).div(clipW);
            FloatVector column = clipX.mul(scale).fma(halfColumns, halfColumns);
            FloatVector row = clipY.mul(scale).fma(halfRows, halfRows);
            row.intoArray(points, VERTICES + i);
            column.intoArray(points, i);
            IntVector columnBits = column.add(BIAS).reinterpretAsInts();
            IntVector rowBits = row.add(BIAS).reinterpretAsInts();
            IntVector depthBits = clipZ.mul(scale).reinterpretAsInts();
            leastX = leastX.min(columnBits);
            leastY = leastY.min(rowBits);
            leastZ = leastZ.min(depthBits.blend(
                    Integer.MAX_VALUE,
                    IntVector.fromArray(INTS, BITS, i).and(shown).compare(EQ, 0)));
            leastW = leastW.min(clipW.reinterpretAsInts());
            mostX = mostX.max(columnBits);
            mostY = mostY.max(rowBits);
            mostZ = mostZ.max(depthBits);
        }
        bounds.left = leastX.reduceLanes(MIN);
        bounds.top = leastY.reduceLanes(MIN);
        bounds.farthest = leastZ.reduceLanes(MIN);
        bounds.endColumn = mostX.reduceLanes(MAX);
        bounds.endRow = mostY.reduceLanes(MAX);
        bounds.nearest = mostZ.reduceLanes(MAX);
        nearestW = Float.intBitsToFloat(leastW.reduceLanes(MIN));
    }

    /** Bounds the errors, and turns the bounds into cells. */
    private boolean measure(float radius, Matrix4fc m) {
        int least = Math.min(bounds.left, bounds.top);
        int most = Math.max(bounds.endColumn, bounds.endRow);
        // No coordinate of a piece that is in view is larger, and the others are not drawn.
        float extent = Float.intBitsToFloat(most) - Float.intBitsToFloat(least) + 2 * (halfColumns + halfRows);
        float termsX = terms(m.m00(), m.m10(), m.m20(), m.m30(), radius);
        float termsY = terms(m.m01(), m.m11(), m.m21(), m.m31(), radius);
        float termsZ = terms(m.m02(), m.m12(), m.m22(), m.m32(), radius);
        float termsW = terms(m.m03(), m.m13(), m.m23(), m.m33(), radius);
        float scale = 1 / nearestW;
        float error = ROUNDING * scale * (termsX * halfColumns + termsY * halfRows + termsW * extent);
        float depthError = ROUNDING * scale * termsZ * (1 + termsW * scale) + (float) ProjectedPiece.DEPTH_STEP;
        reach = (float) ProjectedPiece.REACH + error;
        bounds.left = (bounds.left >> FRACTION_BITS) - FIRST_CELL + 1;
        bounds.top = (bounds.top >> FRACTION_BITS) - FIRST_CELL + 1;
        bounds.endColumn = (bounds.endColumn >> FRACTION_BITS) - FIRST_CELL;
        bounds.endRow = (bounds.endRow >> FRACTION_BITS) - FIRST_CELL;
        float farthest = Float.intBitsToFloat(bounds.farthest) * DEPTH_SCALE - depthError;
        bounds.farthest = Math.max(Float.floatToRawIntBits(farthest), 0);
        return least > 0
                && nearestW > LEAST_W
                && error < LARGEST_ERROR
                && Float.intBitsToFloat(bounds.nearest) + depthError < 1;
    }

    private static float terms(float x, float y, float z, float offset, float radius) {
        return (Math.abs(x) + Math.abs(y) + Math.abs(z)) * radius + Math.abs(offset);
    }
}
