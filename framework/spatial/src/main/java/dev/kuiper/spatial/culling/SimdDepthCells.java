package dev.kuiper.spatial.culling;

import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LT;
import static jdk.incubator.vector.VectorOperators.MAX;
import static jdk.incubator.vector.VectorOperators.MIN;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;
import org.joml.Matrix4fc;

/**
 * {@link DepthCells} on vectors, with the same answers. A vector is one column of a band of rows, so a sum along the rows
 * needs no shuffle. No vector is passed to a method or returned, since the JIT might then put it on the heap.
 */
final class SimdDepthCells extends DepthCells {
    /** Taller bands would waste most of their lanes on small rectangles. */
    private static final int BAND = Math.min(Machine.LANES, 8);

    private static final VectorSpecies<Float> FLOATS = BAND == 8 ? FloatVector.SPECIES_256 : FloatVector.SPECIES_128;
    private static final VectorSpecies<Integer> INTS = BAND == 8 ? IntVector.SPECIES_256 : IntVector.SPECIES_128;

    private static final float[] LANE_NUMBERS = {0, 1, 2, 3, 4, 5, 6, 7};

    /** For each axis, all bits in the corners that take the maximum. */
    private static final int[] CORNERS = {
        0, -1, 0, -1, 0, -1, 0, -1, 0, 0, -1, -1, 0, 0, -1, -1, 0, 0, 0, 0, -1, -1, -1, -1
    };

    /** For each first and last lane, 0 from the one to the other, and {@link #UNTOUCHED} in the others. */
    private static final int[] OUTSIDE = new int[BAND * BAND * BAND];

    static {
        for (int i = 0; i < OUTSIDE.length; i++) {
            OUTSIDE[i] = i % BAND < i / (BAND * BAND) || i % BAND > i / BAND % BAND ? UNTOUCHED : 0;
        }
    }

    private final float[] columnNumbers;

    private SimdDepthCells(int columns, int rows) {
        super(columns, rows, BAND);
        columnNumbers = new float[columns * BAND];
        for (int i = 0; i < columnNumbers.length; i++) {
            int column = i / BAND;
            columnNumbers[i] = column;
        }
    }

    /** Returns the supertype, so that a caller can be verified without loading the Vector API. */
    static DepthCells of(int columns, int rows) {
        return new SimdDepthCells(columns, rows);
    }

    /** Where in {@link #OUTSIDE} the lanes are for the band from row {@code y}. */
    private static int lanes(int y, int top, int bottom) {
        return (Math.max(top - y, 0) * BAND + Math.min(bottom - y, BAND - 1)) * BAND;
    }

    @Override
    void addFace(int left, int top, int right, int bottom, float depth, float perColumn, float perRow, float floor) {
        int[] piece = pieceDepths;
        float[] numbers = columnNumbers;
        FloatVector slope = FloatVector.broadcast(FLOATS, perColumn);
        int length = (right - left + 1) * BAND;
        for (int y = top & -BAND; y <= bottom; y += BAND) {
            FloatVector start = FloatVector.fromArray(FLOATS, LANE_NUMBERS, 0)
                    .add((float) (y - top))
                    .mul(perRow)
                    .add(depth);
            IntVector least =
                    IntVector.fromArray(INTS, OUTSIDE, lanes(y, top, bottom)).or(Float.floatToRawIntBits(floor));
            int first = rowStarts[y] + left * BAND;
            for (int i = 0; i < length; i += BAND) {
                FloatVector.fromArray(FLOATS, numbers, i)
                        .mul(slope)
                        .add(start)
                        .reinterpretAsInts()
                        .max(least)
                        .min(IntVector.fromArray(INTS, piece, first + i))
                        .intoArray(piece, first + i);
            }
        }
    }

    @Override
    void mergePiece(int left, int top, int right, int bottom) {
        int[] piece = pieceDepths;
        int[] steps = windingSteps;
        int[] all = depths;
        IntVector zero = IntVector.zero(INTS);
        IntVector untouched = IntVector.broadcast(INTS, UNTOUCHED);
        for (int y = top & -BAND; y <= bottom; y += BAND) {
            IntVector winding = IntVector.broadcast(INTS, 0);
            int end = rowStarts[y] + (right + 1) * BAND;
            for (int i = rowStarts[y] + left * BAND; i < end; i += BAND) {
                winding = winding.add(IntVector.fromArray(INTS, steps, i));
                zero.blend(IntVector.fromArray(INTS, piece, i), winding.compare(GT, zero))
                        .max(IntVector.fromArray(INTS, all, i))
                        .intoArray(all, i);
                zero.intoArray(steps, i);
                untouched.intoArray(piece, i);
            }
        }
    }

    @Override
    boolean mayBeVisible(float minX, float minY, float minZ, float maxX, float maxY, float maxZ, Matrix4fc m) {
        if (BAND < 8) {
            return super.mayBeVisible(minX, minY, minZ, maxX, maxY, maxZ, m);
        }
        int lowX = Float.floatToRawIntBits(minX);
        int lowY = Float.floatToRawIntBits(minY);
        int lowZ = Float.floatToRawIntBits(minZ);
        FloatVector x = IntVector.fromArray(INTS, CORNERS, 0)
                .and(Float.floatToRawIntBits(maxX) - lowX)
                .add(lowX)
                .reinterpretAsFloats();
        FloatVector y = IntVector.fromArray(INTS, CORNERS, 8)
                .and(Float.floatToRawIntBits(maxY) - lowY)
                .add(lowY)
                .reinterpretAsFloats();
        FloatVector z = IntVector.fromArray(INTS, CORNERS, 16)
                .and(Float.floatToRawIntBits(maxZ) - lowZ)
                .add(lowZ)
                .reinterpretAsFloats();
        FloatVector clipZ =
                x.mul(m.m02()).add(y.mul(m.m12())).add(z.mul(m.m22()).add(m.m32()));
        FloatVector clipW =
                x.mul(m.m03()).add(y.mul(m.m13())).add(z.mul(m.m23()).add(m.m33()));
        FloatVector clipX =
                x.mul(m.m00()).add(y.mul(m.m10())).add(z.mul(m.m20()).add(m.m30()));
        FloatVector clipY =
                x.mul(m.m01()).add(y.mul(m.m11())).add(z.mul(m.m21()).add(m.m31()));
        FloatVector scale = FloatVector.broadcast(FLOATS, 1f).div(clipW);
        float halfColumns = 0.5f * columns;
        float halfRows = 0.5f * rows;
        IntVector column =
                clipX.mul(halfColumns).mul(scale).add(halfColumns + 1).reinterpretAsInts();
        IntVector row = clipY.mul(halfRows).mul(scale).add(halfRows + 1).reinterpretAsInts();
        int left = column.reduceLanes(MIN);
        int top = row.reduceLanes(MIN);
        int right = column.reduceLanes(MAX);
        int bottom = row.reduceLanes(MAX);
        int nearest = clipZ.mul(scale).reinterpretAsInts().reduceLanes(MAX);
        return !clipW.compare(GT, clipZ.abs()).allTrue() || mayBeVisible(left, top, right, bottom, nearest);
    }

    @Override
    boolean anyAsFar(int left, int top, int right, int bottom, int depth) {
        int[] all = depths;
        for (int y = top & -BAND; y <= bottom; y += BAND) {
            int last = rowStarts[y] + right * BAND;
            IntVector farthest = IntVector.fromArray(INTS, all, last);
            for (int i = rowStarts[y] + left * BAND; i < last; i += BAND) {
                farthest = farthest.min(IntVector.fromArray(INTS, all, i));
            }
            IntVector outside = IntVector.fromArray(INTS, OUTSIDE, lanes(y, top, bottom));
            if (farthest.or(outside).compare(LT, depth + 1).anyTrue()) {
                return true;
            }
        }
        return false;
    }
}
