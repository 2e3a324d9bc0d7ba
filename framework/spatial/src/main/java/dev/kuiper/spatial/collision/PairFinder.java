package dev.kuiper.spatial.collision;

import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.internal.Workers;
import java.util.Objects;

/**
 * Finds every pair of spheres in a table that touch or overlap, each pair once.
 *
 * <p>A pair has its lower id first, and pairs are in order of that id and then of the other. They depend on the table
 * alone: not on the threads, the vector width or the JDK. Each search starts afresh, so spheres may move any distance
 * between two. The finder keeps its arrays, and allocates nothing once they have grown to fit the scene. Use it from one
 * thread at a time.
 */
public final class PairFinder {
    /** Fewer spheres than this are not worth waking a thread for. */
    private static final int SPHERES_A_THREAD = 4096;

    /** As many threads as {@link Workers} ever has. */
    private static final int MAX_PARTS = 16;

    private final Spheres spheres;
    private final Space space;
    private final Kernels kernels;
    private final Rows rows;
    private final Lattice lattice = new Lattice();
    private final PairList pairs;
    private final Workers.Job fileJob = (part, thread) -> file(part);
    private final Workers.Job searchJob = (part, thread) -> search(part);

    // One of each for every thread. A part's share is fixed, so that its arrays stop growing.
    private Columns[] files = {};
    private ColumnSearch[] searches = {};
    private Touching[] found = {};

    PairFinder(Spheres spheres, Space space, Kernels kernels) {
        this.spheres = spheres;
        this.space = space;
        this.kernels = kernels;
        rows = new Rows(spheres);
        pairs = new PairList(spheres.count());
        threads(1);
    }

    /** A finder for spheres in open space. */
    public static PairFinder of(Spheres spheres) {
        return new PairFinder(spheres, Space.OPEN, Kernels.fastest());
    }

    /**
     * A finder for spheres in a cube that repeats along every axis: two touch if any of their images do. Centres may lie
     * in any period, though those from 0 to {@code period} are quickest.
     */
    public static PairFinder wrapping(Spheres spheres, float period) {
        return new PairFinder(spheres, Space.wrapping(period), Kernels.fastest());
    }

    /** Lets a search use up to so many threads, the caller's included. The default is 1. Returns this finder. */
    public PairFinder threads(int threads) {
        if (threads < 1) {
            throw new IllegalArgumentException("The number of threads must be at least 1, not " + threads);
        }
        int parts = Math.min(Math.min(threads, MAX_PARTS), Math.max(1, spheres.count() / SPHERES_A_THREAD));
        if (parts != files.length) {
            files = new Columns[parts];
            searches = new ColumnSearch[parts];
            found = new Touching[parts];
            for (int part = 0; part < parts; part++) {
                files[part] = new Columns(lattice, kernels.steps());
                found[part] = new Touching(spheres, space);
                searches[part] = new ColumnSearch(kernels, found[part], 0);
            }
        }
        return this;
    }

    /** Searches the table as it is now, and returns the number of pairs. */
    public int find() {
        pairs.size = 0;
        if (spheres.count() < 2) {
            return 0;
        }
        lattice.fit(rows, spheres.count(), space, 1);
        Workers.SHARED.run(parts(), fileJob);
        Workers.SHARED.run(parts(), searchJob);
        for (Touching part : found) {
            pairs.addAll(part.pairs);
        }
        pairs.sort();
        if (space.wraps()) {
            pairs.dropRepeats();
        }
        return pairs.size;
    }

    /** The lower id of a pair from the last search. Pairs are numbered from 0. */
    public int first(int pair) {
        return pairs.first(Objects.checkIndex(pair, pairs.size));
    }

    /** The higher id of a pair from the last search. */
    public int second(int pair) {
        return pairs.second(Objects.checkIndex(pair, pairs.size));
    }

    int parts() {
        return files.length;
    }

    /** The first id of a part's share of the table, which is also where the share before it ends. */
    int firstId(int part) {
        return (int) ((long) spheres.count() * part / parts());
    }

    private void file(int part) {
        files[part].file(rows, firstId(part), firstId(part + 1), space);
    }

    private void search(int part) {
        found[part].pairs.size = 0;
        for (int column = part; column < lattice.columns(); column += parts()) {
            searches[part].search(files, parts(), column);
        }
    }
}
