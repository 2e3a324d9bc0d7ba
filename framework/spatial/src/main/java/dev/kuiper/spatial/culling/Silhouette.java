package dev.kuiper.spatial.culling;

/**
 * Turns the outline of a piece's front faces into {@link DepthCells#windingSteps}.
 *
 * <p>The outline's winding number at a point is how many faces cover it, so inner edges play no part and leave no cracks.
 * Each edge adds the least that it adds to that number anywhere in a cell, along a path that follows the row's centre
 * line from the left and then turns up or down.
 */
final class Silhouette {
    /** How far beyond its sides a cell must be covered, in cells. Vulkan may snap vertices to a sixteenth of a pixel. */
    static final double MARGIN = 1.0 / 16;

    /** From a cell's centre to the end of its margin. */
    static final double REACH = 0.5 + MARGIN;

    private final DepthCells cells;

    Silhouette(DepthCells cells) {
        this.cells = cells;
    }

    /** Adds an edge, in cells. With y upwards, the faces lie on its left. */
    void addEdge(double x0, double y0, double x1, double y1) {
        boolean enters = y1 < y0;
        double low = enters ? y1 : y0;
        double high = enters ? y0 : y1;
        double left = x0 < x1 ? x0 : x1;
        double right = x0 < x1 ? x1 : x0;
        int first = ceil(low - 0.5, -1, cells.rows + 1);
        int end = ceil(high - 0.5, -1, cells.rows + 1);
        int row = Math.max(first, 0);
        int endRow = Math.min(end, cells.rows);
        if (row < endRow) {
            double slope = (x1 - x0) / (y1 - y0);
            double x = x0 + (row + 0.5 - y0) * slope;
            double spread = Math.abs(slope) * REACH + MARGIN;
            if (enters) {
                cross(row, endRow, x + spread + 1, slope, after(left), after(right), 1);
            } else {
                cross(row, endRow, x - spread, slope, before(left), before(right), -1);
            }
        }
        // The edge also uncovers part of the next row on its inner side, if it reaches into it.
        int next = x0 < x1 ? end : first - 1;
        double inside = x0 < x1 ? high - (next + 0.5 - REACH) : next + 0.5 + REACH - low;
        if (inside > 0 && next >= 0 && next < cells.rows) {
            double length = inside < high - low ? (right - left) * inside / (high - low) : right - left;
            int start = cells.rowStarts[next];
            cells.windingSteps[start + before(enters ? left : Math.max(left, right - length)) * cells.band]--;
            cells.windingSteps[start + after(enters ? Math.min(right, left + length) : right) * cells.band]++;
        }
    }

    /** Adds a step in each row whose centre line the edge crosses, within the columns that it spans. */
    private void cross(int firstRow, int endRow, double firstX, double slope, int least, int most, int step) {
        int[] steps = cells.windingSteps;
        int[] rowStarts = cells.rowStarts;
        int band = cells.band;
        double x = firstX;
        for (int row = firstRow; row < endRow; row++) {
            steps[rowStarts[row] + Math.min(Math.max((int) x, least), most) * band] += step;
            x += slope;
        }
    }

    /** The first column whose margin reaches x. */
    int before(double x) {
        return Math.min(Math.max((int) (x - MARGIN), 0), cells.columns);
    }

    /** The first column that lies wholly beyond x, with its margin. */
    int after(double x) {
        return Math.min(Math.max((int) (x + MARGIN + 1), 0), cells.columns);
    }

    private static int ceil(double value, int least, int most) {
        return Math.min(Math.max((int) Math.ceil(value), least), most);
    }
}
