package dev.kuiper.spatial.collision;

import dev.kuiper.spatial.internal.Workers;

/** Finds the touching pairs of a table from nothing: files it in columns, searches each, and sorts what they found. */
final class PairSearch {
    private final int count;
    private final Space space;
    private final Lattice lattice = new Lattice();
    private final Workers.Job fileJob = (part, thread) -> file(part);
    private final Workers.Job searchJob = (part, thread) -> search(part);
    private Rows rows = new Rows(0);

    // One of each for every thread. A part's share is fixed, so that its arrays stop growing.
    private final Columns[] files;
    private final ColumnSearch[] searches;
    private final Touching[] found;

    PairSearch(int count, Space space, Kernels kernels, int parts) {
        this.count = count;
        this.space = space;
        files = new Columns[parts];
        searches = new ColumnSearch[parts];
        found = new Touching[parts];
        for (int part = 0; part < parts; part++) {
            files[part] = new Columns(lattice, kernels.steps());
            found[part] = new Touching(count, space);
            searches[part] = new ColumnSearch(kernels, found[part], 0);
        }
    }

    /** Where one part's share of {@code count} things begins, which is also where the share before it ends. */
    static int share(int count, int part, int parts) {
        return (int) ((long) count * part / parts);
    }

    /** Replaces the contents of a list with the pairs of a table. */
    void find(Rows table, PairList pairs) {
        rows = table;
        lattice.fit(rows, count, space, 1);
        Workers.SHARED.run(files.length, fileJob);
        Workers.SHARED.run(files.length, searchJob);
        pairs.size = 0;
        for (Touching part : found) {
            pairs.addAll(part.pairs);
        }
        pairs.sort();
        if (space.wraps()) {
            pairs.dropRepeats();
        }
    }

    private void file(int part) {
        files[part].file(rows, share(count, part, files.length), share(count, part + 1, files.length), space);
    }

    private void search(int part) {
        found[part].begin(rows);
        for (int column = part; column < lattice.columns(); column += files.length) {
            searches[part].search(files, files.length, column);
        }
    }
}
