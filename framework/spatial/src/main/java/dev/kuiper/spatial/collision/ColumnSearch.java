package dev.kuiper.spatial.collision;

import static dev.kuiper.spatial.collision.Columns.BOX;
import static dev.kuiper.spatial.collision.Columns.ENTRY;
import static dev.kuiper.spatial.collision.Columns.SPAN;
import static dev.kuiper.spatial.collision.Overlaps.GROUP;
import static dev.kuiper.spatial.collision.Overlaps.MAX_WINDOW;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the boxes that overlap in one column: sorts them by where they begin along x, and tests each against those
 * that begin before it ends. Its loops hand lists to one another, so that few of their branches depend on a sphere.
 */
final class ColumnSearch {
    /** Takes pairs of entries whose boxes may overlap. */
    interface Sink {
        /** Takes the first {@code count} pairs, each two offsets into {@code entries}. */
        void accept(int[] entries, int[] firsts, int[] seconds, int count);
    }

    /** How many pairs or runs a list holds before it is passed on. */
    private static final int BATCH = 1024;

    /** With more neighbours along x than this for each sphere, it is quicker to cut the column up again. */
    private static final int CROWDED = 512;

    /** Spheres that truly overlap stay crowded however they are cut, so the cutting has to end. */
    private static final int MAX_DEPTH = 8;

    private final Kernels kernels;
    private final Sink sink;
    private final int depth;
    private final Overlaps overlaps;
    private @Nullable Crowd crowd;

    private int[] entries = {};
    private int[] buckets = {};

    /** The offset of each box's entry, in order along x. */
    private int[] offsets = {};

    /** The boxes that reach further along x than {@link Overlaps#sweep} looks. */
    private int[] longBoxes = {};

    private int longCount;
    private int shift;

    private final long[] runs = new long[BATCH];
    private final int[] firsts = new int[BATCH];
    private final int[] seconds = new int[BATCH];

    ColumnSearch(Kernels kernels, Sink sink, int depth) {
        this.kernels = kernels;
        this.sink = sink;
        this.depth = depth;
        overlaps = kernels.overlaps();
    }

    /** Searches one column, whose entries are spread over the first {@code parts} files. */
    void search(Columns[] files, int parts, int column) {
        long length = 0;
        for (int part = 0; part < parts; part++) {
            length += files[part].length(column);
        }
        int count = (int) (length / ENTRY);
        if (count < 2) {
            return;
        }
        if (count > offsets.length) {
            entries = new int[Capacity.above(length)];
            offsets = new int[entries.length / ENTRY];
            longBoxes = new int[offsets.length];
            buckets = new int[Math.min(2 * offsets.length, Lattice.X_STEPS)];
            overlaps.resize(offsets.length);
        }
        for (int part = 0, at = 0; part < parts; part++) {
            at = files[part].copy(column, entries, at);
        }
        int bucketCount = Math.min(Integer.highestOneBit(count), Lattice.X_STEPS);
        shift = Lattice.X_BITS - Integer.numberOfTrailingZeros(bucketCount);
        countBuckets(count, bucketCount);
        sort(count);
        if (gather(count) > (long) CROWDED * count && depth < MAX_DEPTH) {
            if (crowd == null) {
                crowd = new Crowd(kernels, sink, depth + 1);
            }
            crowd.search(entries, count);
        } else {
            sweep(count);
        }
    }

    /** Leaves in each bucket where its boxes start. */
    private void countBuckets(int count, int bucketCount) {
        Arrays.fill(buckets, 0, bucketCount, 0);
        for (int i = 0; i < count; i++) {
            buckets[(entries[i * ENTRY + SPAN] & (Lattice.X_STEPS - 1)) >>> shift]++;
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
            offsets[buckets[(entries[i * ENTRY + SPAN] & (Lattice.X_STEPS - 1)) >>> shift]++] = i * ENTRY;
        }
    }

    /** The first box that begins after an entry's box ends. */
    private int limit(int offset) {
        return buckets[entries[offset + SPAN] >>> Lattice.X_BITS >>> shift];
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
            if (size > BATCH - Overlaps.MAX_RUNS) {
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
            int i = Overlaps.lowestBox(run);
            firsts[k] = offsets[i];
            seconds[k] = offsets[i + Overlaps.distance(run)];
            run &= run - 1;
            runs[left] = run;
            left += Overlaps.any(run);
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
        return entries[first + BOX] & entries[second + BOX] & Columns.CONTINUED;
    }
}
