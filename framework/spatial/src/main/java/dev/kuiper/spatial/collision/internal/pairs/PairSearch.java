package dev.kuiper.spatial.collision.internal.pairs;

import dev.kuiper.spatial.internal.Workers;

/** Finds the touching pairs of a table from scratch: bins it into columns, searches each, and sorts the pairs. */
public final class PairSearch {
    private final CollisionDomain domain;
    private final ColumnLayout layout = new ColumnLayout();
    private final Workers.Job fillJob = (part, thread) -> fill(part);
    private final Workers.Job searchJob = (part, thread) -> search(part);
    private SphereArrays rows = new SphereArrays(0);
    private int count;

    // One of each for every thread. A part's share is fixed, so that its arrays stop growing.
    private final ColumnBins[] bins;
    private final ColumnSearch[] searches;
    private final SphereNarrowPhase[] found;

    /** A search of tables of {@code count} spheres, split into {@code parts} parallel jobs. */
    public PairSearch(int count, CollisionDomain domain, PairKernels kernels, int parts) {
        this.domain = domain;
        bins = new ColumnBins[parts];
        searches = new ColumnSearch[parts];
        found = new SphereNarrowPhase[parts];
        for (int part = 0; part < parts; part++) {
            bins[part] = new ColumnBins(layout, kernels.quantizer());
            found[part] = new SphereNarrowPhase(count, domain);
            searches[part] = new ColumnSearch(kernels, found[part], 0);
        }
    }

    /** Where one part's share of {@code count} things begins, which is also where the share before it ends. */
    public static int share(int count, int part, int parts) {
        return (int) ((long) count * part / parts);
    }

    /** Replaces the contents of a list with the pairs among the first {@code count} rows of a table. */
    public void find(SphereArrays table, int count, PairList pairs) {
        rows = table;
        this.count = count;
        layout.fit(rows, count, domain, 1);
        Workers.SHARED.run(bins.length, fillJob);
        Workers.SHARED.run(bins.length, searchJob);
        pairs.size = 0;
        for (SphereNarrowPhase part : found) {
            pairs.addAll(part.pairs);
        }
        pairs.sort();
        if (domain.wraps()) {
            pairs.dropRepeats();
        }
    }

    private void fill(int part) {
        bins[part].fill(rows, share(count, part, bins.length), share(count, part + 1, bins.length), domain);
    }

    private void search(int part) {
        found[part].begin(rows);
        for (int column = part; column < layout.columns(); column += bins.length) {
            searches[part].search(bins, bins.length, column);
        }
    }
}
