package dev.kuiper.spatial.culling.internal.occlusion;

import java.util.Arrays;
import org.joml.Matrix4fc;

/**
 * The cells of an occlusion buffer, and the plain loops over them.
 *
 * <p>Depths are kept as the bits of floats. They are not negative, so they order as integers, which compare faster.
 */
public class DepthCells {
    static final int UNTOUCHED = Integer.MAX_VALUE;

    public final int columns;
    public final int rows;

    /** From a row, or a band of rows, to the next. */
    final int stride;

    final int[] depths;

    /** The cells that the piece that is being drawn may change. */
    final CellBounds scissor = new CellBounds();

    /** The farthest depth of the piece. */
    final int[] pieceDepths;

    /** Summed along a row, these give a lower bound on how many of the piece's faces cover each point of a cell. */
    final int[] windingSteps;

    /** The index of the cell at which those two start. Every piece uses their beginning, which stays in the cache. */
    int origin;

    public DepthCells(int columns, int rows) {
        this(columns, rows, 1, 1);
    }

    /** Makes room for whole tiles, whose sides are powers of two. */
    DepthCells(int columns, int rows, int tileColumns, int band) {
        this.columns = columns;
        this.rows = rows;
        // There is a spare column for the steps that lie beyond the right side.
        stride = ((columns + tileColumns - 1) / tileColumns + 1) * tileColumns * band;
        depths = new int[(rows + band - 1) / band * stride];
        pieceDepths = new int[depths.length];
        windingSteps = new int[depths.length];
        Arrays.fill(pieceDepths, UNTOUCHED);
    }

    int index(int column, int row) {
        return row * stride + column;
    }

    final int scratch(int column, int row) {
        return index(column, row) - origin;
    }

    public void clear() {
        Arrays.fill(depths, 0);
    }

    public final void copyDepths(float[] into) {
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                into[y * columns + x] = Float.intBitsToFloat(depths[index(x, y)]);
            }
        }
    }

    /** Draws a piece by a shorter way, and returns false if there is none. */
    boolean drawConvex(OccluderPiece piece, OccluderView view, Matrix4fc toClip) {
        return false;
    }

    /** Starts a piece whose bounds are in the scissor, which may shrink. Returns false if it can change no cell. */
    boolean beginPiece() {
        if (!scissor.intersect(0, 0, columns, rows)) {
            return false;
        }
        origin = index(scissor.left, scissor.top);
        return true;
    }

    /**
     * Pushes the piece's depths in a face's bounds back to a plane, but not beyond the face's farthest depth.
     *
     * @param depth the plane's in the first cell of the buffer
     */
    void addFace(CellBounds face, float depth, float perColumn, float perRow) {
        int floor = face.farthest;
        for (int y = face.top; y < face.endRow; y++) {
            float start = y * perRow + depth;
            float column = face.left;
            for (int i = scratch(face.left, y), end = scratch(face.endColumn, y); i < end; i++) {
                int plane = Float.floatToRawIntBits(column++ * perColumn + start);
                pieceDepths[i] = Math.min(pieceDepths[i], Math.max(plane, floor));
            }
        }
    }

    /** Brings the cells that the piece covers forward to it, and clears its depths and steps for the next. */
    void mergePiece() {
        for (int y = scissor.top; y < scissor.endRow; y++) {
            int winding = 0;
            int end = scratch(scissor.endColumn, y);
            for (int i = scratch(scissor.left, y); i < end; i++) {
                winding += windingSteps[i];
                if (winding > 0 && pieceDepths[i] > depths[origin + i]) {
                    depths[origin + i] = pieceDepths[i];
                }
                windingSteps[i] = 0;
                pieceDepths[i] = UNTOUCHED;
            }
            windingSteps[end] = 0;
        }
    }

    /** Projects a box's corners, and tests the rectangle around them at the depth of the nearest. */
    public boolean mayBeVisible(float minX, float minY, float minZ, float maxX, float maxY, float maxZ, Matrix4fc m) {
        float halfColumns = 0.5f * columns;
        float halfRows = 0.5f * rows;
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        int bottom = Integer.MIN_VALUE;
        int nearest = Integer.MIN_VALUE;
        for (int corner = 0; corner < 8; corner++) {
            float x = (corner & 1) == 0 ? minX : maxX;
            float y = (corner & 2) == 0 ? minY : maxY;
            float z = (corner & 4) == 0 ? minZ : maxZ;
            float clipZ = (x * m.m02() + y * m.m12()) + (z * m.m22() + m.m32());
            float clipW = (x * m.m03() + y * m.m13()) + (z * m.m23() + m.m33());
            if (!(clipW > Math.abs(clipZ))) {
                return true;
            }
            float clipX = (x * m.m00() + y * m.m10()) + (z * m.m20() + m.m30());
            float clipY = (x * m.m01() + y * m.m11()) + (z * m.m21() + m.m31());
            float scale = 1 / clipW;
            int column = Float.floatToRawIntBits(clipX * halfColumns * scale + (halfColumns + 1));
            int row = Float.floatToRawIntBits(clipY * halfRows * scale + (halfRows + 1));
            left = Math.min(left, column);
            right = Math.max(right, column);
            top = Math.min(top, row);
            bottom = Math.max(bottom, row);
            nearest = Math.max(nearest, Float.floatToRawIntBits(clipZ * scale));
        }
        return mayBeVisible(left, top, right, bottom, nearest);
    }

    /**
     * Takes the bits of floats. Coordinates count from one cell outside the buffer, so that only the sign of a negative
     * one matters, since those do not order as their bits do.
     */
    private boolean mayBeVisible(int left, int top, int right, int bottom, int nearest) {
        if ((right | bottom) < 0 || Float.intBitsToFloat(left) > columns + 2 || Float.intBitsToFloat(top) > rows + 2) {
            return false;
        }
        return anyAsFar(
                cell(left, columns), cell(top, rows), cell(right, columns), cell(bottom, rows), Math.max(nearest, 0));
    }

    private static int cell(int bits, int count) {
        return Math.min(Math.max((int) Float.intBitsToFloat(bits), 1), count) - 1;
    }

    /** Whether any cell of a rectangle, its last column and row included, is no nearer than a depth. */
    boolean anyAsFar(int left, int top, int right, int bottom, int depth) {
        for (int y = top; y <= bottom; y++) {
            int row = y * stride;
            for (int i = row + left; i <= row + right; i++) {
                if (depths[i] <= depth) {
                    return true;
                }
            }
        }
        return false;
    }
}
