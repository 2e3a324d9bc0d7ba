package dev.kuiper.spatial.culling.internal.occlusion;

import static dev.kuiper.spatial.culling.internal.occlusion.ConvexPiece.EDGES;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.BAND;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.LANE_NUMBERS;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.TILE;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.TILE_BITS;
import static dev.kuiper.spatial.internal.Species.FLOATS;
import static dev.kuiper.spatial.internal.Species.INTS;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GT;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import org.joml.Matrix4fc;

/**
 * Draws a {@link ConvexPiece} in one pass. Each row has one span, which lies on the inner side of every edge of the
 * silhouette, and the depth at a point is the farthest of the front faces' planes.
 *
 * <p>That is conservative for any faces: the silhouette winds around a point that is inside all its edges, so one of the
 * faces covers the point. Convexity only ensures that nothing is lost.
 */
final class SimdConvexRasterizer {
    /** The most front faces, which is enough for a box or a gabled house. */
    private static final int PLANES = 4;

    /** Gives a level edge a slope. It is less than the error, and than any difference between two projected rows. */
    private static final float TILT = 0x1p-30f;

    private final SimdDepthCells cells;
    private final SimdConvexProjection projected;
    private final CellBounds bounds;

    /** Three numbers a front face: its depth in the first cell, and the slopes along a row and a column. */
    private final float[] planes = new float[3 * PLANES];

    /**
     * A left edge and a right edge in turn, each as the column at which it ends the span of row 0, and its slope. The side
     * with fewer edges repeats its first.
     */
    private final float[] sides = new float[4 * EDGES];

    private int sideEnd;

    SimdConvexRasterizer(SimdDepthCells cells) {
        this.cells = cells;
        projected = new SimdConvexProjection(cells);
        bounds = projected.bounds;
    }

    /** Returns false, with nothing drawn, if this view of the piece needs the general rasteriser. */
    boolean draw(ConvexPiece piece, Matrix4fc toClip, boolean clockwise) {
        if (!projected.project(piece, toClip)) {
            return false;
        }
        if (!bounds.intersect(0, 0, cells.columns, cells.rows)) {
            return true;
        }
        float turn = clockwise ? -1 : 1;
        int front = projected.frontFaces(turn);
        if ((front & piece.opening) != 0 || front == 0 || Integer.bitCount(front) > PLANES) {
            return false;
        }
        if (!setEdges(piece, setPlanes(piece, front), turn)) {
            return false;
        }
        for (int y = bounds.top & -BAND; y < bounds.endRow; y += BAND * cells.one) {
            fillBand(y);
        }
        return true;
    }

    /** Takes the front faces' planes, the last one repeatedly, and returns a bit for each edge of their silhouette. */
    private long setPlanes(ConvexPiece piece, int front) {
        int last = Integer.highestOneBit(front);
        long edges = 0;
        long inner = 0;
        for (int i = 0, left = front; i < 3 * PLANES; i += 3, left &= left - 1) {
            int face = Integer.numberOfTrailingZeros(left | last);
            planes[i] = projected.depths[face];
            planes[i + 1] = projected.perColumn[face];
            planes[i + 2] = projected.perRow[face];
            edges |= piece.edges[face];
            inner |= piece.borders[face];
        }
        return edges & ~inner;
    }

    /** Returns false if a side has no edge. */
    private boolean setEdges(ConvexPiece piece, long silhouette, float turn) {
        float[] xs = projected.xs;
        float[] ys = projected.ys;
        float reach = projected.reach * turn;
        int left = 0;
        int right = 2;
        for (long rest = silhouette; rest != 0; rest &= rest - 1) {
            int edge = Long.numberOfTrailingZeros(rest);
            int from = piece.from[edge];
            int to = piece.to[edge];
            float run = xs[to] - xs[from];
            float rise = ys[to] - ys[from] + TILT;
            float scale = 1 / rise;
            float inset = (Math.abs(run) + Math.abs(rise)) * reach;
            // With y upwards the faces lie on an edge's left, so one that falls is on the left of the span.
            int isLeft = Float.floatToRawIntBits(rise * turn) >>> 31;
            int slot = right + (-isLeft & (left - right));
            sides[slot] = xs[from] - 0.5f + ((0.5f - ys[from]) * run - inset) * scale;
            sides[slot + 1] = run * scale;
            left += 4 * isLeft;
            right += 4 - 4 * isLeft;
        }
        sideEnd = Math.max(left, right - 2);
        int shorter = Math.min(left, right);
        for (int i = shorter; i < sideEnd; i += 4 * cells.one) {
            sides[i] = sides[i & 2];
            sides[i + 1] = sides[(i & 2) + 1];
        }
        return shorter > 2;
    }

    /**
     * Finds each row's span, and gives its part in a tile the farther depth of that part's ends. It skips tiles that are
     * nearer than the piece. A shorter method would be inlined into large callers, where its vectors may go on the heap.
     */
    private void fillBand(int y) {
        FloatVector rows = FloatVector.fromArray(FLOATS, LANE_NUMBERS, 0).add((float) y);
        IntVector least = IntVector.broadcast(INTS, 0);
        IntVector most = IntVector.broadcast(INTS, Integer.MAX_VALUE);
        for (int i = 0; i < sideEnd; i += 4 * cells.one) {
            least = least.max(rows.fma(sides[i + 1], sides[i]).reinterpretAsInts());
            most = most.min(rows.fma(sides[i + 3], sides[i + 2]).reinterpretAsInts());
        }
        most = most.max(-1);

        float[] p = planes;
        float[] numbers = cells.columnNumbers;
        int[] depths = cells.depths;
        int[] tiles = cells.tiles;
        FloatVector startA = rows.fma(p[2], p[0]);
        FloatVector startB = rows.fma(p[5], p[3]);
        FloatVector startC = rows.fma(p[8], p[6]);
        FloatVector startD = rows.fma(p[11], p[9]);
        int band = y / BAND * cells.stride;
        for (int x = bounds.left & -TILE; x < bounds.endColumn; x += TILE * cells.one) {
            IntVector first =
                    least.max(FloatVector.fromArray(FLOATS, numbers, x * BAND).reinterpretAsInts());
            IntVector last = most.min(FloatVector.fromArray(FLOATS, numbers, (x + TILE - 1) * BAND)
                    .reinterpretAsInts());
            IntVector missed = last.sub(first).lanewise(ASHR, 31);
            int tile = (x >> TILE_BITS) * cells.tileStride + y;
            if (!missed.or(bounds.nearest)
                    .compare(GT, IntVector.fromArray(INTS, tiles, tile))
                    .anyTrue()) {
                continue;
            }
            FloatVector left = first.reinterpretAsFloats();
            FloatVector right = last.reinterpretAsFloats();
            FloatVector slopeA = FloatVector.broadcast(FLOATS, p[1]);
            IntVector a = left.fma(slopeA, startA)
                    .reinterpretAsInts()
                    .min(right.fma(slopeA, startA).reinterpretAsInts());
            FloatVector slopeB = FloatVector.broadcast(FLOATS, p[4]);
            IntVector b = left.fma(slopeB, startB)
                    .reinterpretAsInts()
                    .min(right.fma(slopeB, startB).reinterpretAsInts());
            FloatVector slopeC = FloatVector.broadcast(FLOATS, p[7]);
            IntVector c = left.fma(slopeC, startC)
                    .reinterpretAsInts()
                    .min(right.fma(slopeC, startC).reinterpretAsInts());
            FloatVector slopeD = FloatVector.broadcast(FLOATS, p[10]);
            IntVector d = left.fma(slopeD, startD)
                    .reinterpretAsInts()
                    .min(right.fma(slopeD, startD).reinterpretAsInts());
            IntVector depth = a.min(b).min(c.min(d)).max(bounds.farthest);
            IntVector farthest = IntVector.broadcast(INTS, DepthCells.UNTOUCHED);
            int start = x * BAND;
            for (int i = 0; i < TILE * BAND; i += BAND) {
                IntVector column =
                        FloatVector.fromArray(FLOATS, numbers, start + i).reinterpretAsInts();
                IntVector outside = column.sub(least).or(most.sub(column)).lanewise(ASHR, 31);
                IntVector cell = depth.or(outside).max(IntVector.fromArray(INTS, depths, band + start + i));
                cell.intoArray(depths, band + start + i);
                farthest = farthest.min(cell);
            }
            farthest.intoArray(tiles, tile);
        }
    }
}
