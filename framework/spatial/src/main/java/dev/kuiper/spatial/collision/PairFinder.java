package dev.kuiper.spatial.collision;

import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.collision.internal.pairs.CollisionDomain;
import dev.kuiper.spatial.collision.internal.pairs.PairKernels;
import dev.kuiper.spatial.collision.internal.pairs.PairList;
import dev.kuiper.spatial.collision.internal.pairs.PairSearch;
import dev.kuiper.spatial.collision.internal.pairs.SphereArrays;
import dev.kuiper.spatial.collision.internal.pairs.VerletList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds every pair of spheres in a table that touch or overlap, each pair once.
 *
 * <p>A pair has its lower id first, and pairs are in order of that id and then of the other. They depend on the table
 * alone: not on earlier calls, the threads, the vector width or the JDK. The table may change in any way between two
 * calls, though small moves are quickest. The finder keeps its arrays, and allocates nothing once they have grown to fit
 * the scene. Use it from one thread at a time.
 */
public final class PairFinder {
    /** Fewer spheres than this are not worth waking a thread for. */
    private static final int SPHERES_A_THREAD = 4096;

    /** As many threads as the shared workers ever have. */
    private static final int MAX_PARTS = 16;

    private final int count;
    private final CollisionDomain domain;
    private final PairKernels kernels;
    private final SphereArrays rows;
    private final PairList pairs;
    private int parts = 1;
    private boolean remembers = true;
    private PairSearch search;
    private @Nullable VerletList verletList;

    PairFinder(Spheres spheres, CollisionDomain domain, PairKernels kernels) {
        this.domain = domain;
        this.kernels = kernels;
        count = spheres.count();
        rows = new SphereArrays(spheres);
        pairs = new PairList(count);
        search = new PairSearch(count, domain, kernels, parts);
    }

    /** A finder for spheres in open space. */
    public static PairFinder of(Spheres spheres) {
        return new PairFinder(spheres, CollisionDomain.OPEN, PairKernels.fastest());
    }

    /**
     * A finder for spheres in a cube that repeats along every axis: two touch if any of their images do. Centres may lie
     * in any period, though those from 0 to {@code period} are quickest.
     */
    public static PairFinder wrapping(Spheres spheres, float period) {
        return new PairFinder(spheres, CollisionDomain.wrapping(period), PairKernels.fastest());
    }

    /** Lets a call use up to so many threads, the caller's included. The default is 1. Returns this finder. */
    public PairFinder threads(int threads) {
        if (threads < 1) {
            throw new IllegalArgumentException("The number of threads must be at least 1, not " + threads);
        }
        int wanted = Math.min(Math.min(threads, MAX_PARTS), Math.max(1, count / SPHERES_A_THREAD));
        if (wanted != parts) {
            parts = wanted;
            search = new PairSearch(count, domain, kernels, parts);
            verletList = null;
        }
        return this;
    }

    /**
     * Chooses whether to remember which spheres are near one another, as a finder does by default wherever that saves
     * time. Most calls then test only those pairs, and an occasional slower one searches again. Without it every call
     * searches, in an even time and less memory. The pairs are the same. Returns this finder.
     */
    public PairFinder remembers(boolean remembers) {
        this.remembers = remembers;
        verletList = remembers ? verletList : null;
        return this;
    }

    /** Finds the pairs of the table as it is now, and returns their number. */
    public int find() {
        return find(count);
    }

    /** Finds the pairs among the first {@code rows} rows of the table, a number that may differ in every call. */
    int find(int rows) {
        if (Objects.checkIndex(rows, count + 1) < 2) {
            pairs.size = 0;
        } else if (!remembers) {
            search.find(this.rows, rows, pairs);
        } else {
            if (verletList == null) {
                verletList = new VerletList(this.rows, domain, kernels, search, parts);
            }
            verletList.find(rows, pairs);
        }
        return pairs.size;
    }

    /** The lower id of a pair that the last call found. Pairs are numbered from 0. */
    public int first(int pair) {
        return pairs.first(Objects.checkIndex(pair, pairs.size));
    }

    /** The higher id of a pair that the last call found. */
    public int second(int pair) {
        return pairs.second(Objects.checkIndex(pair, pairs.size));
    }

    int parts() {
        return parts;
    }

    /** The first id of a part's share of the table, which is also where the share before it ends. */
    int firstId(int part) {
        return PairSearch.share(count, part, parts);
    }
}
