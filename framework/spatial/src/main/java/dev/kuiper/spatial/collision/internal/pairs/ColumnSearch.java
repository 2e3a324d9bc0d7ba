package dev.kuiper.spatial.collision.internal.pairs;

import static dev.kuiper.spatial.collision.internal.pairs.ColumnBins.BOX;
import static dev.kuiper.spatial.collision.internal.pairs.ColumnBins.ENTRY;
import static dev.kuiper.spatial.collision.internal.pairs.ColumnBins.SPAN;
import static dev.kuiper.spatial.collision.internal.pairs.OverlapKernel.GROUP;
import static dev.kuiper.spatial.collision.internal.pairs.OverlapKernel.MAX_WINDOW;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Sweep and prune within one column: sorts the boxes by where they begin along x, and tests each against those that
 * begin before it ends. Its loops hand lists to one another, so that few of their branches depend on a sphere.
 */
final class ColumnSearch {
    /** Takes pairs of entries whose boxes may overlap. */
    interface Sink {
        /** Takes the first {@code count} pairs, each two offsets into {@code entries}. */
        void accept(int[] entries, int[] firsts, int[] seconds, int count);
    }

    /** How many pairs or runs a list holds before it is passed on. */
    private static final int BATCH = 1024;

    /** With more neighbours along x than this for each sphere, it is quicker to subdivide the column. */
    private static final int DENSE = 512;

    /** Spheres that truly overlap stay dense however they are subdivided, so the recursion has to end. */
    private static final int MAX_DEPTH = 8;

    private final PairKernels kernels;
    private final Sink sink;
    private final int depth;
    private final OverlapKernel overlaps;
    private @Nullable DenseColumnSearch denseSearch;

    private int[] entries = {};
    private int[] buckets = {};

    /** The offset of each box's entry, in order along x. */
    private int[] offsets = {};

    /** The boxes that reach further along x than {@link OverlapKernel#sweep} looks. */
    private int[] longBoxes = {};

    private int longCount;
    private int shift;

    private final long[] runs = new long[BATCH];
    private final int[] firsts = new int[BATCH];
    private final int[] seconds = new int[BATCH];

    ColumnSearch(PairKernels kernels, Sink sink, int depth) {
        this.kernels = kernels;
        this.sink = sink;
        this.depth = depth;
        overlaps = kernels.overlaps();
    }

    /** Searches one column, whose entries are spread over the first {@code parts} sets of bins. */
    void search(ColumnBins[] bins, int parts, int column) {
        long length = 0;
        for (int part = 0; part < parts; part++) {
            length += bins[part].length(column);
        }
        int count = (int) (length / ENTRY);
        if (count < 2) {
            return;
        }
        if (count > offsets.length) {
            entries = new int[ArrayCapacity.above(length)];
            offsets = new int[entries.length / ENTRY];
            longBoxes = new int[offsets.length];
            buckets = new int[Math.min(2 * offsets.length, ColumnLayout.X_STEPS)];
            overlaps.resize(offsets.length);
        }
        for (int part = 0, at = 0; part < parts; part++) {
            at = bins[part].copy(column, entries, at);
        }
        int bucketCount = Math.min(Integer.highestOneBit(count), ColumnLayout.X_STEPS);
        shift = ColumnLayout.X_BITS - Integer.numberOfTrailingZeros(bucketCount);
        countBuckets(count, bucketCount);
        sort(count);
        if (gather(count) > (long) DENSE * count && depth < MAX_DEPTH) {
            if (denseSearch == null) {
                denseSearch = new DenseColumnSearch(kernels, sink, depth + 1);
            }
            denseSearch.search(entries, count);
        } else {
            sweep(count);
        }
    }

    /** Leaves in each bucket where its boxes start. */
    private void countBuckets(int count, int bucketCount) {
        Arrays.fill(buckets, 0, bucketCount, 0);
        for (int i = 0; i < count; i++) {
            buckets[(entries[i * ENTRY + SPAN] & (ColumnLayout.X_STEPS - 1)) >>> shift]++;
        }
        for (int bucket = 0, start = 0; bucket < bucketCount; bucket++) {
            int size = buckets[bucket];
            buckets[bucket] = start;
            start += size;
        }
    }

    /** Leaves in each bucket where its boxes end. */
    private void sort(int count) {
        for (int i = 0; i < count; i++) {
            offsets[buckets[(entries[i * ENTRY + SPAN] & (ColumnLayout.X_STEPS - 1)) >>> shift]++] = i * ENTRY;
        }
    }

    /** The first box that begins after an entry's box ends. */
    private int limit(int offset) {
        return buckets[entries[offset + SPAN] >>> ColumnLayout.X_BITS >>> shift];
    }

    /** Lays the boxes out in order, and returns how many pairs the long ones overlap along x. */
    private long gather(int count) {
        long work = 0;
        longCount = 0;
        for (int i = 0; i < count; i++) {
            int offset = offsets[i];
            int window = limit(offset) - i - 1;
            if (window > MAX_WINDOW) {
                longBoxes[longCount++] = i;
                work += window;
                window = MAX_WINDOW;
            }
            overlaps.set(i, entries[offset + BOX], window);
        }
        overlaps.end(count);
        return work;
    }

    private void sweep(int count) {
        int size = 0;
        for (int first = 0; first < count; first += GROUP) {
            if (size > BATCH - OverlapKernel.MAX_RUNS) {
                passOn(size);
                size = 0;
            }
            size = overlaps.sweep(first, runs, size);
        }
        passOn(size);
        for (int k = 0; k < longCount; k++) {
            sweepRest(longBoxes[k]);
        }
    }

    /** Passes on one overlap from each run, again and again until the runs are spent. */
    private void passOn(int size) {
        for (int count = size; count > 0; ) {
            int left = popRuns(count);
            sink.accept(entries, firsts, seconds, count);
            count = left;
        }
    }

    private int popRuns(int count) {
        int left = 0;
        for (int k = 0; k < count; k++) {
            long run = runs[k];
            int i = OverlapKernel.lowestBox(run);
            firsts[k] = offsets[i];
            seconds[k] = offsets[i + OverlapKernel.distance(run)];
            run &= run - 1;
            runs[left] = run;
            left += OverlapKernel.any(run);
        }
        return left;
    }

    /** Tests a long box against the rest of its window. */
    private void sweepRest(int i) {
        int limit = limit(offsets[i]);
        int count = 0;
        for (int first = i + 1 + MAX_WINDOW; first < limit; first += GROUP) {
            int bits = overlaps.test(i, first) & (-1 >>> Math.max(0, first + GROUP - limit));
            for (; bits != 0; bits &= bits - 1) {
                firsts[count] = offsets[i];
                seconds[count++] = offsets[first + Integer.numberOfTrailingZeros(bits)];
            }
            if (count > BATCH - GROUP || first + GROUP >= limit) {
                sink.accept(entries, firsts, seconds, count);
                count = 0;
            }
        }
    }

    /**
     * Two boxes may share several columns. Their pair belongs to the one where their overlap begins, and this is 0
     * there and positive in the others.
     */
    static int repeated(int[] entries, int first, int second) {
        return entries[first + BOX] & entries[second + BOX] & ColumnBins.CONTINUED;
    }
}
