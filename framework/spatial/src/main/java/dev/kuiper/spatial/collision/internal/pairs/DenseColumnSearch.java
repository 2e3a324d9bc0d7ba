package dev.kuiper.spatial.collision.internal.pairs;

import static dev.kuiper.spatial.collision.internal.pairs.ColumnBins.ENTRY;
import static dev.kuiper.spatial.collision.internal.pairs.ColumnBins.ROW;

/**
 * Searches a dense column as a scene of its own, with a layout fitted to it. The axes are rotated at each depth, so
 * that a cluster is subdivided along every one of them.
 */
final class DenseColumnSearch implements ColumnSearch.Sink {
    private static final int FEWEST_COLUMNS = 16;

    private final ColumnSearch.Sink outer;
    private final ColumnLayout layout = new ColumnLayout();
    private final ColumnBins[] bins;
    private final ColumnSearch search;
    private SphereArrays rows = new SphereArrays(0);
    private int[] outerEntries = {};

    DenseColumnSearch(PairKernels kernels, ColumnSearch.Sink outer, int depth) {
        this.outer = outer;
        bins = new ColumnBins[] {new ColumnBins(layout, kernels.quantizer())};
        search = new ColumnSearch(kernels, this, depth);
    }

    void search(int[] entries, int count) {
        outerEntries = entries;
        if (count > rows.xs.length) {
            rows = new SphereArrays(ArrayCapacity.above(count));
        }
        for (int row = 0; row < count; row++) {
            int at = row * ENTRY;
            rows.set(
                    row,
                    Float.intBitsToFloat(entries[at + ColumnBins.Y]),
                    Float.intBitsToFloat(entries[at + ColumnBins.Z]),
                    Float.intBitsToFloat(entries[at + ColumnBins.X]),
                    Float.intBitsToFloat(entries[at + ColumnBins.RADIUS]));
        }
        layout.fit(rows, count, CollisionDomain.OPEN, FEWEST_COLUMNS);
        bins[0].fill(rows, 0, count, CollisionDomain.OPEN);
        for (int column = 0; column < layout.columns(); column++) {
            search.search(bins, 1, column);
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
