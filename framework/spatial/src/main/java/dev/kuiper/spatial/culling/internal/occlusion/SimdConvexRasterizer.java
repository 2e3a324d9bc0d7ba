package dev.kuiper.spatial.culling.internal.occlusion;

import static dev.kuiper.spatial.culling.internal.occlusion.ConvexPiece.PLANES;
import static dev.kuiper.spatial.culling.internal.occlusion.ConvexPiece.SIDES;
import static dev.kuiper.spatial.culling.internal.occlusion.ConvexPiece.VERTEX_BITS;
import static dev.kuiper.spatial.culling.internal.occlusion.ConvexPiece.VERTICES;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.BAND;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.LANE_NUMBERS;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.SMALL;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.TILE;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.TILE_BITS;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.WHOLE;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.WHOLE_BITS;
import static dev.kuiper.spatial.internal.Species.FLOATS;
import static dev.kuiper.spatial.internal.Species.INTS;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.LT;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import org.joml.Matrix4fc;

/**
 * Draws a {@link ConvexPiece} in one pass. Each row has one span, which lies on the inner side of every edge of the
 * silhouette, and the depth at a point is the farthest of the front faces' planes. A piece that is small on screen has
 * one depth, that of its front faces' farthest vertex.
 *
 * <p>That is conservative for any faces: the silhouette winds around a point that is inside all its edges, so one of the
 * faces covers the point. Convexity only ensures that nothing is lost.
 */
final class SimdConvexRasterizer {
    /** Gives a level edge a slope. It is less than the error, and than any difference between two projected rows. */
    private static final float TILT = 0x1p-30f;

    /** In cells. Rounding may turn a shorter edge any way, so that it would cut the rest of the piece off. */
    private static final float SHORTEST = 0x1p-9f;

    private final SimdDepthCells cells;
    private final SimdConvexProjection projected;
    private final CellBounds bounds;

    /** Three numbers a front face: its depth in the first cell, and the slopes along a row and a column. */
    private final float[] planes = new float[3 * PLANES];

    /** The silhouette's points: their columns, and then their rows. */
    private final float[] outline = new float[2 * (SIDES + 1)];

    /** The edges' slopes, then where they start the span of row 0, and then where they end it. Each does one of the two. */
    private final float[] sides = new float[3 * SIDES];

    SimdConvexRasterizer(SimdDepthCells cells) {
        this.cells = cells;
        projected = new SimdConvexProjection(cells);
        bounds = projected.bounds;
    }

    /** Returns false, with nothing drawn, if this view of the piece needs the general rasteriser. */
    boolean draw(OccluderPiece piece, OccluderView view, Matrix4fc toClip) {
        ConvexPiece convex = piece.convex;
        if (convex == null) {
            return false;
        }
        int front = SimdConvexProjection.frontFaces(convex, view);
        long silhouette = convex.silhouettes[front];
        if (silhouette == 0 || !projected.project(convex, (int) silhouette, toClip)) {
            return false;
        }
        boolean sloped = Math.max(bounds.endColumn - bounds.left, bounds.endRow - bounds.top) > SMALL;
        if (!bounds.intersect(0, 0, cells.columns, cells.rows)) {
            return true;
        }
        if (sloped) {
            view.prepare(toClip);
            if (!setPlanes(piece, view, front)) {
                return false;
            }
        } else {
            int open =
                    cells.rowsAsFar(bounds.left, bounds.top, bounds.endColumn - 1, bounds.endRow - 1, bounds.farthest);
            if (open == 0) {
                return true;
            }
            bounds.endRow = bounds.top + Integer.SIZE - Integer.numberOfLeadingZeros(open);
            bounds.top += Integer.numberOfTrailingZeros(open);
        }
        gather(silhouette);
        for (int i = 0; i < SIDES; i += BAND) {
            if (!setSides(i, view.mirrored ? -1 : 1)) {
                return false;
            }
        }
        for (int y = bounds.top & -BAND; y < bounds.endRow; y += BAND * cells.one) {
            fillBand(y, sloped);
        }
        return true;
    }

    private void gather(long silhouette) {
        for (int i = 0; i <= SIDES; i++) {
            int vertex = (int) (silhouette >>> (VERTICES + VERTEX_BITS * i)) & (VERTICES - 1);
            outline[i] = projected.points[vertex];
            outline[SIDES + 1 + i] = projected.points[VERTICES + vertex];
        }
    }

    /** Returns false if a face is seen edge-on. A spare plane is at the near plane, where it is never the farthest. */
    private boolean setPlanes(OccluderPiece piece, OccluderView view, int front) {
        for (int at = 0, left = front; at < planes.length; at += 3, left &= left - 1) {
            if (left == 0) {
                planes[at] = 1;
                planes[at + 1] = 0;
                planes[at + 2] = 0;
            } else if (!view.depthPlane(piece, Integer.numberOfTrailingZeros(left), 1, planes, at)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Moves the edges inwards by the margin, and returns false if one is too short. A span starts at one column and stops
     * before the other, once both are rounded.
     */
    private boolean setSides(int i, float turn) {
        FloatVector x = FloatVector.fromArray(FLOATS, outline, i);
        FloatVector y = FloatVector.fromArray(FLOATS, outline, SIDES + 1 + i);
        FloatVector run = FloatVector.fromArray(FLOATS, outline, i + 1).sub(x);
        FloatVector rise =
                FloatVector.fromArray(FLOATS, outline, SIDES + 2 + i).sub(y).add(TILT);
        FloatVector scale = FloatVector.broadcast(FLOATS, 1f).div(rise);
        FloatVector length = run.abs().add(rise.abs());
        FloatVector inset = length.mul(projected.reach * turn);
        FloatVector column = x.sub(y.sub(0.5f).fma(run, inset).mul(scale));
        // With y upwards the faces lie on an edge's left, so one that falls is on the left of the span.
        VectorMask<Float> isLeft = rise.mul(turn).compare(LT, 0f);
        run.mul(scale).intoArray(sides, i);
        FloatVector.broadcast(FLOATS, Float.NEGATIVE_INFINITY)
                .blend(column, isLeft)
                .intoArray(sides, SIDES + i);
        column.blend(Float.POSITIVE_INFINITY, isLeft).intoArray(sides, 2 * SIDES + i);
        return !length.compare(LT, SHORTEST).anyTrue();
    }

    /**
     * Finds each row's span. If the piece is sloped, the span's part in a tile gets the farther depth of that part's ends,
     * and tiles that are nearer than the piece are skipped. A shorter method would be inlined into large callers, where
     * its vectors may go on the heap.
     */
    private void fillBand(int y, boolean sloped) {
        FloatVector rows = FloatVector.fromArray(FLOATS, LANE_NUMBERS, 0).add((float) y);
        IntVector least = IntVector.broadcast(INTS, 0);
        IntVector most = IntVector.broadcast(INTS, Integer.MAX_VALUE);
        for (int i = SIDES - 1; i >= 0; i--) {
            most = most.min(rows.fma(sides[i], sides[2 * SIDES + i]).reinterpretAsInts());
            least = least.max(rows.fma(sides[i], sides[SIDES + i]).reinterpretAsInts());
        }
        least = least.reinterpretAsFloats().add(WHOLE).reinterpretAsInts();
        most = most.max(0).reinterpretAsFloats().add(WHOLE).reinterpretAsInts().sub(1);

        IntVector floor = IntVector.broadcast(INTS, bounds.farthest);
        float[] p = planes;
        int[] depths = cells.depths;
        int[] tiles = cells.tiles;
        int band = cells.index(0, y);
        int tileStride = cells.tileStride;
        int nearest = bounds.nearest;
        int end = bounds.endColumn;
        int step = TILE * cells.one;
        for (int x = bounds.left & -TILE; x < end; x += step) {
            IntVector first = least.max(WHOLE_BITS + x);
            IntVector last = most.min(WHOLE_BITS + x + TILE - 1);
            IntVector missed = last.sub(first).lanewise(ASHR, 31);
            int tile = (x >> TILE_BITS) * tileStride + y;
            if (sloped
                    && !missed.or(nearest)
                            .compare(GT, IntVector.fromArray(INTS, tiles, tile))
                            .anyTrue()) {
                continue;
            }
            IntVector plane = IntVector.broadcast(INTS, 0);
            if (sloped) {
                FloatVector left = first.reinterpretAsFloats().sub(WHOLE);
                FloatVector right = last.reinterpretAsFloats().sub(WHOLE);
                FloatVector slopeA = FloatVector.broadcast(FLOATS, p[1]);
                FloatVector startA = rows.fma(p[2], p[0]);
                IntVector a = left.fma(slopeA, startA)
                        .reinterpretAsInts()
                        .min(right.fma(slopeA, startA).reinterpretAsInts());
                FloatVector slopeB = FloatVector.broadcast(FLOATS, p[4]);
                FloatVector startB = rows.fma(p[5], p[3]);
                IntVector b = left.fma(slopeB, startB)
                        .reinterpretAsInts()
                        .min(right.fma(slopeB, startB).reinterpretAsInts());
                FloatVector slopeC = FloatVector.broadcast(FLOATS, p[7]);
                FloatVector startC = rows.fma(p[8], p[6]);
                IntVector c = left.fma(slopeC, startC)
                        .reinterpretAsInts()
                        .min(right.fma(slopeC, startC).reinterpretAsInts());
                FloatVector slopeD = FloatVector.broadcast(FLOATS, p[10]);
                FloatVector startD = rows.fma(p[11], p[9]);
                IntVector d = left.fma(slopeD, startD)
                        .reinterpretAsInts()
                        .min(right.fma(slopeD, startD).reinterpretAsInts());
                plane = a.min(b).min(c.min(d));
            }
            IntVector depth = floor.max(plane).or(missed);
            // Four bits a column, from the top. With a column's bits shifted there, the number is negative outside the
            // span, and nearer than any depth inside it. Shifts count modulo 32, which drops the tile's own column.
            IntVector coverage = IntVector.broadcast(INTS, -1)
                    .lanewise(LSHR, first.lanewise(LSHL, 2))
                    .and(IntVector.broadcast(INTS, Integer.MIN_VALUE).lanewise(ASHR, last.lanewise(LSHL, 2)))
                    .not()
                    .or(0x77777777);
            IntVector farthest = IntVector.broadcast(INTS, DepthCells.UNTOUCHED);
            int start = band + x * BAND;
            for (int i = 0; i < TILE; i++) {
                IntVector cell = coverage.lanewise(LSHL, 4 * i)
                        .min(depth)
                        .max(IntVector.fromArray(INTS, depths, start + i * BAND));
                cell.intoArray(depths, start + i * BAND);
                farthest = farthest.min(cell);
            }
            farthest.intoArray(tiles, tile);
        }
    }
}
