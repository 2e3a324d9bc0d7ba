package dev.kuiper.spatial.culling.internal.occlusion;

/** A rectangle of cells, which stops before its end column and row, and a range of depths as the bits of floats. */
final class CellBounds {
    int left;
    int top;
    int endColumn;
    int endRow;
    int farthest;
    int nearest;

    void clear() {
        left = Integer.MAX_VALUE;
        top = Integer.MAX_VALUE;
        farthest = Integer.MAX_VALUE;
        endColumn = 0;
        endRow = 0;
        nearest = 0;
    }

    void add(ProjectedPiece.Vertex vertex) {
        left = Math.min(left, vertex.left);
        top = Math.min(top, vertex.top);
        farthest = Math.min(farthest, vertex.depth);
        endColumn = Math.max(endColumn, vertex.endColumn);
        endRow = Math.max(endRow, vertex.endRow);
        nearest = Math.max(nearest, vertex.depth);
    }

    /** Keeps what lies in another rectangle, and returns whether anything does. */
    boolean intersect(int otherLeft, int otherTop, int otherEndColumn, int otherEndRow) {
        left = Math.max(left, otherLeft);
        top = Math.max(top, otherTop);
        endColumn = Math.min(endColumn, otherEndColumn);
        endRow = Math.min(endRow, otherEndRow);
        return left < endColumn && top < endRow;
    }
}
