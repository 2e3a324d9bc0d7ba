package dev.kuiper.spatial.culling.internal.occlusion;

import static dev.kuiper.spatial.culling.internal.occlusion.ProjectedPiece.MARGIN;
import static dev.kuiper.spatial.culling.internal.occlusion.ProjectedPiece.REACH;

import dev.kuiper.spatial.culling.internal.occlusion.ProjectedPiece.Vertex;

/**
 * Turns the outline of a piece's front faces into {@link DepthCells#windingSteps}.
 *
 * <p>The outline's winding number at a point is how many faces cover it, so inner edges play no part and leave no cracks.
 * Each edge adds the least that it adds to that number anywhere in a cell, along a path that follows the row's centre
 * line from the left and then turns up or down.
 */
final class Silhouette {
    private final DepthCells cells;
    private final CellBounds scissor;

    Silhouette(DepthCells cells) {
        this.cells = cells;
        scissor = cells.scissor;
    }

    /** Adds an edge. With y upwards, the faces lie on its left. */
    void addEdge(Vertex from, Vertex to) {
        int first = Math.min(from.nextCentre, to.nextCentre);
        int end = Math.max(from.nextCentre, to.nextCentre);
        if (first > scissor.endRow || end < scissor.top) {
            return;
        }
        int least = column(Math.min(from.left, to.left));
        int most = column(Math.max(from.endColumn, to.endColumn));
        double slope = (to.x - from.x) / (to.y - from.y);
        // The step is up after the cells that an entering edge touches, and down before those of a leaving one.
        int step = Long.signum((long) from.nextCentre - to.nextCentre);
        double shift = step * (Math.abs(slope) * REACH + MARGIN + 0.5) + 0.5;
        int[] steps = cells.windingSteps;
        for (int row = Math.max(first, scissor.top), last = Math.min(end, scissor.endRow); row < last; row++) {
            int x = (int) (from.x + (row + 0.5 - from.y) * slope + shift);
            steps[cells.scratch(Math.min(Math.max(x, least), most), row)] += step;
        }

        // The edge also uncovers part of the next row on its inner side, if it reaches into it.
        boolean rightwards = from.x < to.x;
        int next = rightwards ? end : first - 1;
        if (next >= Math.max(scissor.top, Math.min(from.top, to.top))
                && next < Math.min(scissor.endRow, Math.max(from.endRow, to.endRow))) {
            double x = from.x + (next + 0.5 + (rightwards ? -REACH : REACH) - from.y) * slope;
            if (to.y < from.y) {
                most = Math.min(most, Math.max((int) (x + (MARGIN + 1)), least));
            } else if (to.y > from.y) {
                least = Math.max(least, Math.min((int) (x - MARGIN), most));
            }
            steps[cells.scratch(least, next)]--;
            steps[cells.scratch(most, next)]++;
        }
    }

    private int column(int x) {
        return Math.min(Math.max(x, scissor.left), scissor.endColumn);
    }
}
