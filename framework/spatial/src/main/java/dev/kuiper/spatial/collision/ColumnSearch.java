package dev.kuiper.spatial.collision;

import static dev.kuiper.spatial.collision.Columns.BOX;
import static dev.kuiper.spatial.collision.Columns.ENTRY;
import static dev.kuiper.spatial.collision.Columns.SPAN;
import static dev.kuiper.spatial.collision.Overlaps.RUN;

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
    static final int BATCH = 512;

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

    // For each box in order along x: the offset of its entry, and the first box that begins after it ends.
    private int[] offsets = {};
    private int[] limits = {};

    // Runs of boxes with overlaps: the box that was tested, the first of the run, and a bit for each overlap.
    private final int[] tested = new int[BATCH];
    private final int[] starts = new int[BATCH];
    private final int[] masks = new int[BATCH];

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
            limits = new int[offsets.length];
            buckets = new int[Math.min(2 * offsets.length, Lattice.X_STEPS)];
            overlaps.resize(offsets.length);
        }
        for (int part = 0, at = 0; part < parts; part++) {
            at = files[part].copy(column, entries, at);
        }
        int bucketCount = Math.min(Integer.highestOneBit(count), Lattice.X_STEPS);
        int shift = Lattice.X_BITS - Integer.numberOfTrailingZeros(bucketCount);
        countBuckets(count, bucketCount, shift);
        sort(count, shift);
        if (findLimits(count) > (long) CROWDED * count && depth < MAX_DEPTH) {
            if (crowd == null) {
                crowd = new Crowd(kernels, sink, depth + 1);
            }
            crowd.search(entries, count);
        } else {
            sweep(count);
        }
    }

    /** Leaves in each bucket where its boxes start. */
    private void countBuckets(int count, int bucketCount, int shift) {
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

    /** Leaves in each bucket where its boxes end, and in each limit the bucket where the box ends. */
    private void sort(int count, int shift) {
        for (int at = 0; at < count * ENTRY; at += ENTRY) {
            int span = entries[at + SPAN];
            int i = buckets[(span & (Lattice.X_STEPS - 1)) >>> shift]++;
            offsets[i] = at;
            limits[i] = span >>> Lattice.X_BITS >>> shift;
            overlaps.set(i, entries[at + BOX]);
        }
    }

    /** Returns how many pairs of boxes overlap along x. */
    private long findLimits(int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            int limit = buckets[limits[i]];
            limits[i] = limit;
            sum += limit;
        }
        return sum - (long) count * (count + 1) / 2;
    }

    private void sweep(int count) {
        int runs = 0;
        for (int i = 0; i < count; i++) {
            int limit = limits[i];
            int start = i + 1;
            do {
                int length = Math.min(limit - start, RUN);
                int mask = overlaps.test(i, start, length) & (int) ((1L << length) - 1);
                tested[runs] = i;
                starts[runs] = start;
                masks[runs] = mask;
                runs += (mask | -mask) >>> 31;
                if (runs == BATCH) {
                    passOn(runs);
                    runs = 0;
                }
                start += RUN;
            } while (start < limit);
        }
        passOn(runs);
    }

    /** Passes on one overlap from each run, again and again until the runs are spent. */
    private void passOn(int runs) {
        for (int count = runs; count > 0; ) {
            int left = 0;
            for (int run = 0; run < count; run++) {
                int i = tested[run];
                int start = starts[run];
                int mask = masks[run];
                firsts[run] = offsets[i];
                seconds[run] = offsets[start + Integer.numberOfTrailingZeros(mask)];
                mask &= mask - 1;
                tested[left] = i;
                starts[left] = start;
                masks[left] = mask;
                left += (mask | -mask) >>> 31;
            }
            sink.accept(entries, firsts, seconds, count);
            count = left;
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
