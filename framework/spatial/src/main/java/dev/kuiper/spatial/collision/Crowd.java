package dev.kuiper.spatial.collision;

import static dev.kuiper.spatial.collision.Columns.ENTRY;
import static dev.kuiper.spatial.collision.Columns.ROW;

/**
 * Searches a crowded column as a scene of its own, with a lattice fitted to it. The axes are turned at each depth, so
 * that a clump is cut along every one of them.
 */
final class Crowd implements ColumnSearch.Sink {
    private static final int FEWEST_COLUMNS = 16;

    private final ColumnSearch.Sink outer;
    private final Lattice lattice = new Lattice();
    private final Columns[] files;
    private final ColumnSearch search;
    private Rows rows = new Rows(0);
    private int[] outerEntries = {};

    Crowd(Kernels kernels, ColumnSearch.Sink outer, int depth) {
        this.outer = outer;
        files = new Columns[] {new Columns(lattice, kernels.steps())};
        search = new ColumnSearch(kernels, this, depth);
    }

    void search(int[] entries, int count) {
        outerEntries = entries;
        if (count > rows.xs.length) {
            rows = new Rows(Capacity.above(count));
        }
        for (int row = 0; row < count; row++) {
            int at = row * ENTRY;
            rows.set(
                    row,
                    Float.intBitsToFloat(entries[at + Columns.Y]),
                    Float.intBitsToFloat(entries[at + Columns.Z]),
                    Float.intBitsToFloat(entries[at + Columns.X]),
                    Float.intBitsToFloat(entries[at + Columns.RADIUS]));
        }
        lattice.fit(rows, count, Space.OPEN, FEWEST_COLUMNS);
        files[0].file(rows, 0, count, Space.OPEN);
        for (int column = 0; column < lattice.columns(); column++) {
            search.search(files, 1, column);
        }
    }

    @Override
    public void accept(int[] entries, int[] firsts, int[] seconds, int count) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int first = firsts[i];
            int second = seconds[i];
            firsts[kept] = entries[first + ROW] * ENTRY;
            seconds[kept] = entries[second + ROW] * ENTRY;
            kept += (ColumnSearch.repeated(entries, first, second) - 1) >>> 31;
        }
        outer.accept(outerEntries, firsts, seconds, kept);
    }
}
