package dev.kuiper.spatial.culling.internal.occlusion;

import static dev.kuiper.spatial.culling.internal.occlusion.ConvexPiece.FACES;
import static dev.kuiper.spatial.culling.internal.occlusion.ConvexPiece.POINTS;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.BAND;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.BIAS;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.FIRST_CELL;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.FRACTION_BITS;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.clip;
import static dev.kuiper.spatial.internal.Species.FLOATS;
import static dev.kuiper.spatial.internal.Species.INTS;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.MAX;
import static jdk.incubator.vector.VectorOperators.MIN;
import static jdk.incubator.vector.VectorOperators.OR;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import org.joml.Matrix4fc;

/**
 * The points and faces of a {@link ConvexPiece} in units of cells, set up a vector at a time.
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
    private static final int[] FACE_BITS = {1, 2, 4, 8, 16, 32, 64, 128};

    final float[] xs = new float[POINTS];
    final float[] ys = new float[POINTS];

    /** The cells that lie wholly within the bounds of the points. */
    final CellBounds bounds = new CellBounds();

    /** For each face, the plane of its farthest depth in a cell: that of the first cell, and the two slopes. */
    final float[] depths = new float[FACES];

    final float[] perColumn = new float[FACES];
    final float[] perRow = new float[FACES];

    /** From a cell's centre to the end of its margin, with the error. */
    float reach;

    private final float[] zs = new float[POINTS];
    private final float halfColumns;
    private final float halfRows;

    /** See {@link SimdDepthCells#one}. */
    private final int step;

    private float nearestW;

    /** In cells. */
    private float error;

    private float depthError;

    SimdConvexProjection(SimdDepthCells cells) {
        halfColumns = 0.5f * cells.columns;
        halfRows = 0.5f * cells.rows;
        step = BAND * cells.one;
    }

    /** Returns false if the piece reaches the near plane, or floats cannot place it well. */
    boolean project(ConvexPiece piece, Matrix4fc m) {
        transform(piece, m);
        return measure(piece.radius, m);
    }

    /** Leaves biased coordinates in the bounds. Floats are compared by their bits, so negative ones have no order. */
    private void transform(ConvexPiece piece, Matrix4fc m) {
        IntVector leastX = IntVector.broadcast(INTS, Integer.MAX_VALUE);
        IntVector leastY = leastX;
        IntVector leastZ = leastX;
        IntVector leastW = leastX;
        IntVector mostX = IntVector.broadcast(INTS, 0);
        IntVector mostY = mostX;
        IntVector mostZ = mostX;
        for (int i = 0; i < piece.xs.length; i += step) {
            FloatVector x = FloatVector.fromArray(FLOATS, piece.xs, i);
            FloatVector y = FloatVector.fromArray(FLOATS, piece.ys, i);
            FloatVector z = FloatVector.fromArray(FLOATS, piece.zs, i);
            FloatVector clipW = clip(x, y, z, m.m03(), m.m13(), m.m23(), m.m33());
            FloatVector clipX = clip(x, y, z, m.m00(), m.m10(), m.m20(), m.m30());
            FloatVector clipY = clip(x, y, z, m.m01(), m.m11(), m.m21(), m.m31());
            FloatVector clipZ = clip(x, y, z, m.m02(), m.m12(), m.m22(), m.m32());
            FloatVector scale = FloatVector.broadcast(FLOATS, 1f).div(clipW);
            FloatVector column = clipX.mul(scale).add(1f).mul(halfColumns);
            FloatVector row = clipY.mul(scale).add(1f).mul(halfRows);
            FloatVector depth = clipZ.mul(scale);
            column.intoArray(xs, i);
            row.intoArray(ys, i);
            depth.intoArray(zs, i);
            IntVector columnBits = column.add(BIAS).reinterpretAsInts();
            IntVector rowBits = row.add(BIAS).reinterpretAsInts();
            IntVector depthBits = depth.reinterpretAsInts();
            leastX = leastX.min(columnBits);
            leastY = leastY.min(rowBits);
            leastZ = leastZ.min(depthBits);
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
        error = ROUNDING * scale * (termsX * halfColumns + termsY * halfRows + termsW * extent);
        depthError = ROUNDING * scale * termsZ * (1 + termsW * scale) + (float) ProjectedPiece.DEPTH_STEP;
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

    /**
     * Finds the faces' planes, and returns a bit for each face that is turned to the eye and thicker than the error.
     *
     * @param turn 1 if those run anticlockwise, and otherwise -1
     */
    int frontFaces(float turn) {
        int front = 0;
        for (int i = 0; i < FACES; i += BAND) {
            front |= frontFaces(i, turn);
        }
        return front;
    }

    private int frontFaces(int i, float turn) {
        FloatVector x = FloatVector.fromArray(FLOATS, xs, i);
        FloatVector y = FloatVector.fromArray(FLOATS, ys, i);
        FloatVector z = FloatVector.fromArray(FLOATS, zs, i);
        FloatVector ax = FloatVector.fromArray(FLOATS, xs, FACES + i).sub(x);
        FloatVector ay = FloatVector.fromArray(FLOATS, ys, FACES + i).sub(y);
        FloatVector az = FloatVector.fromArray(FLOATS, zs, FACES + i).sub(z);
        FloatVector bx = FloatVector.fromArray(FLOATS, xs, 2 * FACES + i).sub(x);
        FloatVector by = FloatVector.fromArray(FLOATS, ys, 2 * FACES + i).sub(y);
        FloatVector bz = FloatVector.fromArray(FLOATS, zs, 2 * FACES + i).sub(z);
        FloatVector area = ax.mul(by).sub(ay.mul(bx));
        FloatVector length = ax.abs().add(ay.abs()).add(bx.abs().add(by.abs()));
        FloatVector scale = FloatVector.broadcast(FLOATS, DEPTH_SCALE).div(area);
        FloatVector alongX = az.mul(by).sub(bz.mul(ay)).mul(scale);
        FloatVector alongY = bz.mul(ax).sub(az.mul(bx)).mul(scale);
        // The slopes of a thin face lose digits.
        FloatVector lost =
                az.abs().add(bz.abs()).mul(length.mul(length)).mul(scale.abs()).mul(0x1p-20f);
        z.mul(DEPTH_SCALE)
                .sub(alongX.mul(x.sub(0.5f)).add(alongY.mul(y.sub(0.5f))))
                .sub(alongX.abs().add(alongY.abs()).mul(reach).add(lost.add(depthError)))
                .intoArray(depths, i);
        alongX.intoArray(perColumn, i);
        alongY.intoArray(perRow, i);
        IntVector thick = area.mul(turn).sub(length.mul(error)).reinterpretAsInts();
        return IntVector.broadcast(INTS, 0)
                .blend(IntVector.fromArray(INTS, FACE_BITS, i), thick.compare(GT, 0))
                .reduceLanes(OR);
    }
}
