package dev.kuiper.spatial.collision.internal.grid;

import dev.kuiper.spatial.bounds.Spheres;
import java.util.Arrays;

/**
 * The ids of a table, sorted by the cell of each centre. A search reaches as far as a level's largest radius, and a path is walked
 * across its whole extent. So giants and outliers are filed apart, in a level of a few large cells.
 */
public final class CellIndex {
    private static final int MOST_COARSE_SIDE = 16;

    final Spheres spheres;
    final boolean wraps;
    public final CellLevel fine;
    final CellLevel coarse;

    /** The spheres of cell c are {@code sortedIds[starts[c]]} up to, but not including, {@code sortedIds[starts[c + 1]]}. */
    final int[] starts;

    final int[] sortedIds;

    /** Where in open space the fine level has spheres. */
    final Slabs slabs = new Slabs();

    /** How far a centre may be from where it was filed. */
    public float drift;

    private final int[] cells;
    private final Outliers outliers = new Outliers();

    /** Indexes a table. Each number of cells along an axis must divide the largest. */
    public CellIndex(Spheres spheres, boolean wraps, float cellSize, int... sides) {
        this.spheres = spheres;
        this.wraps = wraps;
        fine = new CellLevel((double) cellSize * Arrays.stream(sides).max().orElseThrow(), 0);
        fine.cellSize = cellSize;
        System.arraycopy(sides, 0, fine.sides, 0, 3);
        coarse = new CellLevel(fine.period, fine.cells());
        int side = coarseSide(spheres.count());
        starts = new int[fine.cells() + side * side * side + 1];
        sortedIds = new int[spheres.count()];
        cells = new int[spheres.count()];
        refile();
    }

    /** A power of two, so that the cells divide the period exactly. */
    private static int coarseSide(int spheres) {
        return Math.max(2, Math.min(MOST_COARSE_SIDE, Integer.highestOneBit((int) Math.cbrt(spheres))));
    }

    /** A counting sort: finds where each cell ends, then fills each from its end back to its start. */
    public void refile() {
        fine.fill(spheres, cells);
        coarse.clear();
        if (outliers.findIn(spheres, fine, wraps)) {
            fileOutliersApart();
        }
        Arrays.fill(starts, 0);
        for (int cell : cells) {
            starts[cell]++;
        }
        for (int cell = 1; cell < starts.length; cell++) {
            starts[cell] += starts[cell - 1];
        }
        for (int id = cells.length - 1; id >= 0; id--) {
            sortedIds[--starts[cells[id]]] = id;
        }
        if (!wraps) {
            slabs.fit(spheres, sortedIds, fine);
        }
    }

    private void fileOutliersApart() {
        fine.clear();
        for (int id = 0; id < cells.length; id++) {
            boolean apart = outliers.includes(spheres.x(id), spheres.y(id), spheres.z(id), spheres.radius(id));
            if (apart) {
                sortedIds[coarse.count] = id;
            }
            (apart ? coarse : fine).add(spheres.x(id), spheres.y(id), spheres.z(id), spheres.radius(id));
        }
        Arrays.fill(coarse.sides, coarseSide(coarse.count));
        coarse.cellSize = coarse.period / coarse.sides[0];
        for (int i = 0; i < coarse.count; i++) {
            int id = sortedIds[i];
            cells[id] = coarse.cellOf(spheres.x(id), spheres.y(id), spheres.z(id));
        }
    }
}
