package dev.kuiper.spatial.culling;

import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LT;
import static jdk.incubator.vector.VectorOperators.MAX;
import static jdk.incubator.vector.VectorOperators.MIN;

import java.util.Arrays;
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

    private static final int BAND_BITS = Integer.numberOfTrailingZeros(BAND);

    /** A tile is a band high, and this many columns wide. */
    private static final int TILE = 8;

    private static final int TILE_BITS = Integer.numberOfTrailingZeros(TILE);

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

    /** Each column's number, in every lane. */
    private final float[] columnNumbers;

    /** For each tile, the farthest depth in each of its rows. A tile's index is its first cell's over {@link #TILE}. */
    private final int[] tiles;

    /** {@link #BAND}, as a number that the JIT does not know. It would unroll these short loops, which slows them. */
    private final int step;

    private SimdDepthCells(int columns, int rows) {
        super(columns, rows, TILE, BAND);
        step = BAND;
        tiles = new int[depths.length / TILE];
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
    int index(int column, int row) {
        return (row >> BAND_BITS) * stride + column * BAND + (row & (BAND - 1));
    }

    private int tile(int column, int row) {
        return index(column & -TILE, row & -BAND) >> TILE_BITS;
    }

    @Override
    void clear() {
        super.clear();
        Arrays.fill(tiles, 0);
    }

    /** Leaves out the tiles at the sides that are already nearer than all of the piece. From front to back, most are. */
    @Override
    boolean beginPiece() {
        if (!super.beginPiece()) {
            return false;
        }
        int left = columns;
        int top = rows;
        int endColumn = 0;
        int endRow = 0;
        for (int y = scissor.top & -BAND; y < scissor.endRow; y += BAND) {
            IntVector outside = IntVector.fromArray(INTS, OUTSIDE, lanes(y, scissor.top, scissor.endRow - 1));
            for (int x = scissor.left & -TILE; x < scissor.endColumn; x += TILE) {
                if (IntVector.fromArray(INTS, tiles, tile(x, y))
                        .or(outside)
                        .compare(LT, scissor.nearest)
                        .anyTrue()) {
                    left = Math.min(left, x);
                    top = Math.min(top, y);
                    endColumn = Math.max(endColumn, x + TILE);
                    endRow = y + BAND;
                }
            }
        }
        origin = index(left, top);
        return scissor.intersect(left, top, endColumn, endRow);
    }

    @Override
    void addFace(CellBounds face, float depth, float perColumn, float perRow) {
        int[] piece = pieceDepths;
        float[] numbers = columnNumbers;
        FloatVector slope = FloatVector.broadcast(FLOATS, perColumn);
        int end = face.endColumn * BAND;
        for (int y = face.top & -BAND; y < face.endRow; y += BAND) {
            FloatVector start = FloatVector.fromArray(FLOATS, LANE_NUMBERS, 0)
                    .add((float) y)
                    .mul(perRow)
                    .add(depth);
            IntVector floor = IntVector.fromArray(INTS, OUTSIDE, lanes(y, face.top, face.endRow - 1))
                    .or(face.farthest);
            int first = scratch(0, y);
            for (int i = face.left * BAND; i < end; i += step) {
                FloatVector.fromArray(FLOATS, numbers, i)
                        .mul(slope)
                        .add(start)
                        .reinterpretAsInts()
                        .max(floor)
                        .min(IntVector.fromArray(INTS, piece, first + i))
                        .intoArray(piece, first + i);
            }
        }
    }

    @Override
    void mergePiece() {
        int[] piece = pieceDepths;
        int[] steps = windingSteps;
        int[] all = depths;
        // On Java 17, IntVector.zero may allocate.
        IntVector zero = IntVector.broadcast(INTS, 0);
        IntVector untouched = IntVector.broadcast(INTS, UNTOUCHED);
        for (int y = scissor.top & -BAND; y < scissor.endRow; y += BAND) {
            IntVector winding = IntVector.broadcast(INTS, 0);
            int end = scratch(scissor.endColumn, y);
            for (int first = scratch(scissor.left & -TILE, y); first < end; first += TILE * BAND) {
                IntVector farthest = IntVector.broadcast(INTS, UNTOUCHED);
                for (int column = 0; column < TILE; column++) {
                    int i = first + column * BAND;
                    winding = winding.add(IntVector.fromArray(INTS, steps, i));
                    IntVector depth = zero.blend(IntVector.fromArray(INTS, piece, i), winding.compare(GT, zero))
                            .max(IntVector.fromArray(INTS, all, origin + i));
                    depth.intoArray(all, origin + i);
                    farthest = farthest.min(depth);
                    zero.intoArray(steps, i);
                    untouched.intoArray(piece, i);
                }
                farthest.intoArray(tiles, (origin + first) >> TILE_BITS);
            }
            zero.intoArray(steps, end);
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

    /** Most boxes are small and well hidden, and up to four tiles settle those with no loop. */
    @Override
    boolean anyAsFar(int left, int top, int right, int bottom, int depth) {
        if ((right >> TILE_BITS) - (left >> TILE_BITS) < 2 && (bottom >> BAND_BITS) - (top >> BAND_BITS) < 2) {
            IntVector upper = IntVector.fromArray(INTS, tiles, tile(left, top))
                    .min(IntVector.fromArray(INTS, tiles, tile(right, top)))
                    .or(IntVector.fromArray(INTS, OUTSIDE, lanes(top & -BAND, top, bottom)));
            IntVector lower = IntVector.fromArray(INTS, tiles, tile(left, bottom))
                    .min(IntVector.fromArray(INTS, tiles, tile(right, bottom)))
                    .or(IntVector.fromArray(INTS, OUTSIDE, lanes(bottom & -BAND, top, bottom)));
            if (!upper.min(lower).compare(LT, depth + 1).anyTrue()) {
                return false;
            }
        }
        for (int y = top & -BAND; y <= bottom; y += BAND) {
            int lanes = lanes(y, top, bottom);
            if (anyAsFar(tiles, tile(left, y), tile(right, y), lanes, depth)
                    && anyAsFar(depths, index(left, y), index(right, y), lanes, depth)) {
                return true;
            }
        }
        return false;
    }

    private boolean anyAsFar(int[] values, int first, int last, int lanes, int depth) {
        IntVector farthest = IntVector.fromArray(INTS, values, last);
        for (int i = first; i < last; i += step) {
            farthest = farthest.min(IntVector.fromArray(INTS, values, i));
        }
        return farthest.or(IntVector.fromArray(INTS, OUTSIDE, lanes))
                .compare(LT, depth + 1)
                .anyTrue();
    }
}
