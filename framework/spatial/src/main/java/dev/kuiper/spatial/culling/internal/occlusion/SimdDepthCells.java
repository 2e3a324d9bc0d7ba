package dev.kuiper.spatial.culling.internal.occlusion;

import static dev.kuiper.spatial.internal.Species.FLOATS;
import static dev.kuiper.spatial.internal.Species.INTS;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LT;
import static jdk.incubator.vector.VectorOperators.OR;

import dev.kuiper.spatial.internal.Machine;
import java.util.Arrays;
import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import org.joml.Matrix4fc;

/**
 * {@link DepthCells} on vectors. A vector is one column of a band of rows, so a sum along the rows
 * needs no shuffle. A vector goes on the heap if it crosses a call that the JIT does not inline, so only
 * {@link #clip} takes or returns one.
 */
public final class SimdDepthCells extends DepthCells {
    /** The rows in a band. */
    static final int BAND = Machine.LANES;

    private static final int BAND_BITS = Integer.numberOfTrailingZeros(BAND);

    /** A tile is a band high, and this many columns wide. */
    static final int TILE = 8;

    static final int TILE_BITS = Integer.numberOfTrailingZeros(TILE);

    /** A rectangle of up to this many cells each way is small: all its tiles are read, with no branch. */
    static final int SMALL = 2 * TILE;

    /** The bit of each face, vertex or row. */
    static final int[] BITS = IntStream.range(0, Integer.SIZE).map(i -> 1 << i).toArray();

    static final float[] LANE_NUMBERS = {0, 1, 2, 3, 4, 5, 6, 7};

    /** Added to a coordinate, this makes the float's bits a number of cells with {@link #FRACTION_BITS}. */
    static final float BIAS = 0x1p13f;

    static final int FRACTION_BITS = 10;

    /** The whole part of those bits in the first cell. Far outside the buffer, they only keep their order. */
    static final int FIRST_CELL = Float.floatToRawIntBits(BIAS) >> FRACTION_BITS;

    /** Added to a number that is not negative, this rounds it. The float's bits are then that and {@link #WHOLE_BITS}. */
    static final float WHOLE = 0x1p23f;

    static final int WHOLE_BITS = Float.floatToRawIntBits(WHOLE);

    /** For each first and last lane, 0 from the one to the other, and {@link #UNTOUCHED} in the others. */
    static final int[] OUTSIDE = new int[BAND * BAND * BAND];

    static {
        for (int i = 0; i < OUTSIDE.length; i++) {
            OUTSIDE[i] = i % BAND < i / (BAND * BAND) || i % BAND > i / BAND % BAND ? UNTOUCHED : 0;
        }
    }

    /** Each column's number, in every lane. */
    private final float[] columnNumbers;

    /** For each tile, the farthest depth in each of its rows. They go column by column, so a vector may start at any row. */
    final int[] tiles;

    /** From a column of tiles to the next. */
    final int tileStride;

    /** 1, as a number that the JIT does not know. It would unroll short loops with a known step, which slows them. */
    final int one;

    private final SimdConvexRasterizer convex;
    private final SimdBoxQuery boxes;

    private SimdDepthCells(int columns, int rows) {
        super(columns, rows, TILE, BAND);
        one = 1;
        tileStride = rows + SMALL;
        tiles = new int[(columns + TILE - 1) / TILE * tileStride];
        columnNumbers = new float[stride];
        for (int i = 0; i < columnNumbers.length; i++) {
            int column = i / BAND;
            columnNumbers[i] = column;
        }
        convex = new SimdConvexRasterizer(this);
        boxes = new SimdBoxQuery(this);
    }

    /** Returns the supertype, so that a caller can be verified without loading the Vector API. */
    public static DepthCells of(int columns, int rows) {
        return new SimdDepthCells(columns, rows);
    }

    /** Where in {@link #OUTSIDE} the lanes are for the band from row {@code y}. */
    static int lanes(int y, int top, int bottom) {
        return (Math.max(top - y, 0) * BAND + Math.min(bottom - y, BAND - 1)) * BAND;
    }

    /** Applies one row of a matrix to points. Call it early in a method, before the JIT's budget for inlining runs out. */
    static FloatVector clip(
            FloatVector x, FloatVector y, FloatVector z, float perX, float perY, float perZ, float offset) {
        return x.fma(
                FloatVector.broadcast(FLOATS, perX), y.fma(FloatVector.broadcast(FLOATS, perY), z.fma(perZ, offset)));
    }

    @Override
    int index(int column, int row) {
        return (row >> BAND_BITS) * stride + column * BAND + (row & (BAND - 1));
    }

    int tile(int column, int row) {
        return (column >> TILE_BITS) * tileStride + row;
    }

    /** A bit for each row of a {@link #SMALL} rectangle, from its top, in which a tile is no nearer than a depth. */
    int rowsAsFar(int left, int top, int right, int bottom, int depth) {
        int[] farthests = tiles;
        int first = (left >> TILE_BITS) * tileStride + top;
        int last = (right >> TILE_BITS) * tileStride + top;
        int middle = Math.min(first + tileStride, last);
        IntVector open = IntVector.broadcast(INTS, 0);
        for (int i = SMALL - BAND; i >= 0; i -= BAND) {
            open = IntVector.fromArray(INTS, farthests, last + i)
                    .min(IntVector.fromArray(INTS, farthests, middle + i))
                    .min(IntVector.fromArray(INTS, farthests, first + i))
                    .sub(depth + 1)
                    .lanewise(ASHR, 31)
                    .and(IntVector.fromArray(INTS, BITS, i))
                    .or(open);
        }
        return open.reduceLanes(OR) & ((2 << (bottom - top)) - 1);
    }

    @Override
    boolean drawConvex(OccluderPiece piece, OccluderView view, Matrix4fc toClip) {
        return convex.draw(piece, view, toClip);
    }

    @Override
    public void clear() {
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
            for (int i = face.left * BAND; i < end; i += BAND * one) {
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

    /** Spelled out to over 325 bytes, which the JIT does not inline: in a large caller its loops' vectors go on the heap. */
    @Override
    void mergePiece() {
        int[] piece = pieceDepths;
        int[] steps = windingSteps;
        int[] all = depths;
        int[] farthests = tiles;
        int start = origin;
        // On Java 17, IntVector.zero may allocate.
        IntVector zero = IntVector.broadcast(INTS, 0);
        IntVector untouched = IntVector.broadcast(INTS, UNTOUCHED);
        int left = scissor.left & -TILE;
        int endColumn = scissor.endColumn;
        int endRow = scissor.endRow;
        for (int y = scissor.top & -BAND; y < endRow; y += BAND) {
            IntVector winding = IntVector.broadcast(INTS, 0);
            int band = (y >> BAND_BITS) * stride - start;
            for (int x = left; x < endColumn; x += TILE) {
                int first = band + x * BAND;
                IntVector farthest = IntVector.broadcast(INTS, UNTOUCHED);
                for (int column = 0; column < TILE; column++) {
                    int i = first + column * BAND;
                    // The JIT may not know the class of a vector that a loop carries, so that is no receiver here.
                    winding = IntVector.fromArray(INTS, steps, i).add(winding);
                    IntVector depth = zero.blend(IntVector.fromArray(INTS, piece, i), winding.compare(GT, zero))
                            .max(IntVector.fromArray(INTS, all, start + i));
                    depth.intoArray(all, start + i);
                    farthest = depth.min(farthest);
                    zero.intoArray(steps, i);
                    untouched.intoArray(piece, i);
                }
                farthest.intoArray(farthests, (x >> TILE_BITS) * tileStride + y);
            }
            zero.intoArray(steps, band + endColumn * BAND);
        }
    }

    @Override
    public boolean mayBeVisible(float minX, float minY, float minZ, float maxX, float maxY, float maxZ, Matrix4fc m) {
        return BAND < 8
                ? super.mayBeVisible(minX, minY, minZ, maxX, maxY, maxZ, m)
                : boxes.mayBeVisible(minX, minY, minZ, maxX, maxY, maxZ, m);
    }

    @Override
    boolean anyAsFar(int left, int top, int right, int bottom, int depth) {
        return boxes.anyAsFar(left, top, right, bottom, depth);
    }
}
