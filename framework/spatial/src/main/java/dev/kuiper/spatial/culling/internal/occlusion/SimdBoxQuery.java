package dev.kuiper.spatial.culling.internal.occlusion;

import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.BAND;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.BIAS;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.FIRST_CELL;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.FRACTION_BITS;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.OUTSIDE;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.SMALL;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.TILE;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.TILE_BITS;
import static dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells.clip;
import static dev.kuiper.spatial.internal.Species.FLOATS;
import static dev.kuiper.spatial.internal.Species.INTS;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.MAX;
import static jdk.incubator.vector.VectorOperators.MIN;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import org.joml.Matrix4fc;

/** Tests boxes against {@link SimdDepthCells}: against its tiles first, and against cells only where those leave doubt. */
final class SimdBoxQuery {
    /** For each axis, 1 in the corners that take the maximum. */
    private static final float[] CORNERS = {
        0, 1, 0, 1, 0, 1, 0, 1, //
        0, 0, 1, 1, 0, 0, 1, 1, //
        0, 0, 0, 0, 1, 1, 1, 1
    };

    private final SimdDepthCells cells;
    private final int[] tiles;
    private final int tileStride;
    private final int lastColumn;
    private final int lastRow;
    private final float halfColumns;
    private final float halfRows;
    private final float middleColumn;
    private final float middleRow;

    SimdBoxQuery(SimdDepthCells cells) {
        this.cells = cells;
        tiles = cells.tiles;
        tileStride = cells.tileStride;
        lastColumn = cells.columns - 1;
        lastRow = cells.rows - 1;
        halfColumns = 0.5f * cells.columns;
        halfRows = 0.5f * cells.rows;
        middleColumn = halfColumns + BIAS;
        middleRow = halfRows + BIAS;
    }

    /**
     * Projects the corners as one vector of eight. Most boxes are small and well hidden, and that case calls no method
     * after the projection: by then the JIT has stopped inlining.
     */
    boolean mayBeVisible(float minX, float minY, float minZ, float maxX, float maxY, float maxZ, Matrix4fc m) {
        FloatVector x = FloatVector.fromArray(FLOATS, CORNERS, 0).fma(maxX - minX, minX);
        FloatVector y = FloatVector.fromArray(FLOATS, CORNERS, 8).fma(maxY - minY, minY);
        FloatVector z = FloatVector.fromArray(FLOATS, CORNERS, 16).fma(maxZ - minZ, minZ);
        FloatVector clipW = clip(x, y, z, m.m03(), m.m13(), m.m23(), m.m33());
        FloatVector clipX = clip(x, y, z, m.m00(), m.m10(), m.m20(), m.m30());
        FloatVector clipY = clip(x, y, z, m.m01(), m.m11(), m.m21(), m.m31());
        FloatVector clipZ = clip(x, y, z, m.m02(), m.m12(), m.m22(), m.m32());
        if (!clipW.compare(GT, clipZ.abs()).allTrue()) {
            return true;
        }
        FloatVector scale = FloatVector.broadcast(FLOATS, 1f).div(clipW);
        IntVector column = clipX.mul(halfColumns)
                .fma(scale, FloatVector.broadcast(FLOATS, middleColumn))
                .reinterpretAsInts();
        IntVector row = clipY.mul(halfRows)
                .fma(scale, FloatVector.broadcast(FLOATS, middleRow))
                .reinterpretAsInts();
        // The bias may round a coordinate up into the next cell, but by a hundredth of that cell's margin.
        int left = (column.reduceLanes(MIN) >> FRACTION_BITS) - FIRST_CELL;
        int right = (column.reduceLanes(MAX) >> FRACTION_BITS) - FIRST_CELL;
        int top = (row.reduceLanes(MIN) >> FRACTION_BITS) - FIRST_CELL;
        int bottom = (row.reduceLanes(MAX) >> FRACTION_BITS) - FIRST_CELL;
        int nearest = clipZ.mul(scale).reinterpretAsInts().reduceLanes(MAX);
        if ((left | top | nearest) < 0 || right > lastColumn || bottom > lastRow) {
            return anyAsFarInView(left, top, right, bottom, nearest);
        }
        int down = bottom - top;
        if (right - left > TILE || down >= BAND) {
            return anyAsFar(left, top, right, bottom, nearest);
        }
        return !IntVector.fromArray(INTS, tiles, (left >> TILE_BITS) * tileStride + top)
                        .min(IntVector.fromArray(INTS, tiles, (right >> TILE_BITS) * tileStride + top))
                        .or(IntVector.fromArray(INTS, OUTSIDE, (down & (BAND - 1)) * BAND))
                        .compare(GT, nearest)
                        .allTrue()
                && anyCellAsFar(left, top, right, bottom, nearest);
    }

    /** A box that is up to a cell out of view is tested against the cells at the side. */
    private boolean anyAsFarInView(int left, int top, int right, int bottom, int depth) {
        return right >= -1
                && bottom >= -1
                && left <= cells.columns
                && top <= cells.rows
                && anyAsFar(
                        clamp(left, lastColumn),
                        clamp(top, lastRow),
                        clamp(right, lastColumn),
                        clamp(bottom, lastRow),
                        Math.max(depth, 0));
    }

    private static int clamp(int cell, int last) {
        return Math.min(Math.max(cell, 0), last);
    }

    /** {@link DepthCells#anyAsFar}. */
    boolean anyAsFar(int left, int top, int right, int bottom, int depth) {
        boolean small = ((right - left) | (bottom - top)) < SMALL;
        return (!small || cells.rowsAsFar(left, top, right, bottom, depth) != 0)
                && anyCellAsFar(left, top, right, bottom, depth);
    }

    /** Most rectangles that show at all show at a corner. */
    private boolean anyCellAsFar(int left, int top, int right, int bottom, int depth) {
        int[] depths = cells.depths;
        int first = cells.index(left, top);
        int last = cells.index(left, bottom);
        int across = (right - left) * BAND;
        return Math.min(Math.min(depths[first], depths[first + across]), Math.min(depths[last], depths[last + across]))
                        <= depth
                || anyBandAsFar(left, top, right, bottom, depth);
    }

    private boolean anyBandAsFar(int left, int top, int right, int bottom, int depth) {
        for (int y = top & -BAND; y <= bottom; y += BAND * cells.one) {
            int lanes = SimdDepthCells.lanes(y, top, bottom);
            if (anyAsFar(tiles, cells.tile(left, y), cells.tile(right, y), tileStride, lanes, depth)
                    && anyAsFar(
                            cells.depths,
                            cells.index(left, y),
                            cells.index(right, y),
                            BAND * cells.one,
                            lanes,
                            depth)) {
                return true;
            }
        }
        return false;
    }

    /** This is short enough to be inlined into a large caller, where a vector that its loop carried would go on the heap. */
    private static boolean anyAsFar(int[] values, int first, int last, int step, int lanes, int depth) {
        IntVector outside = IntVector.fromArray(INTS, OUTSIDE, lanes);
        for (int i = first; i <= last; i += step) {
            if (!IntVector.fromArray(INTS, values, i)
                    .or(outside)
                    .compare(GT, depth)
                    .allTrue()) {
                return true;
            }
        }
        return false;
    }
}
