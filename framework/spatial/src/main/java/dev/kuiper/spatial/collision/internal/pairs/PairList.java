package dev.kuiper.spatial.collision.internal.pairs;

import java.util.Arrays;

/** Pairs of ids, each packed in a long with the lower id on top, and a sort for them that allocates nothing. */
public final class PairList {
    private static final int MAX_DIGIT_BITS = 12;

    /** So many keys and their copies fit the second-level cache. */
    private static final int PIECE = 1 << 14;

    private static final int LONG_LIST = 8 * PIECE;

    /** A merge skips so many keys at a time. */
    private static final int STRIDE = 32;

    public int size;
    private final int idBits;
    private long[] keys = {};
    private long[] spare = {};
    private final int[] digitEnds = new int[1 << MAX_DIGIT_BITS];
    private final int[] pieceEnds = new int[1 << MAX_DIGIT_BITS];

    /** An empty list for ids below {@code ids}. */
    public PairList(int ids) {
        idBits = bitsOf(ids | 1);
    }

    long key(int a, int b) {
        int swap = (a ^ b) & ((b - a) >> 31);
        return (long) (a ^ swap) << idBits | (b ^ swap);
    }

    long keyAt(int pair) {
        return keys[pair];
    }

    /** The lower id of a pair. */
    public int first(int pair) {
        return (int) (keys[pair] >>> idBits);
    }

    /** The higher id of a pair. */
    public int second(int pair) {
        return (int) (keys[pair] & ((1L << idBits) - 1));
    }

    /** The array of keys, to which the caller may add {@code more} before it sets {@link #size}. */
    long[] withRoomFor(int more) {
        if (more > keys.length - size) {
            keys = Arrays.copyOf(keys, ArrayCapacity.above((long) size + more));
        }
        return keys;
    }

    void addAll(PairList other) {
        System.arraycopy(other.keys, 0, withRoomFor(other.size), size, other.size);
        size += other.size;
    }

    /** Adds the pairs of another list that this one lacks, and spoils the other. Both are sorted, with no repeats. */
    void merge(PairList other) {
        long[] places = other.spare;
        int added = 0;
        for (int i = 0, at = 0; i < other.size; i++) {
            long key = other.keys[i];
            at = firstNotBelow(key, at);
            if (at == size || keys[at] != key) {
                other.keys[added] = key;
                places[added++] = at;
            }
        }
        withRoomFor(added);
        for (int i = added - 1, end = size; i >= 0; i--) {
            int at = (int) places[i];
            System.arraycopy(keys, at, keys, at + i + 1, end - at);
            keys[at + i] = other.keys[i];
            end = at;
        }
        size += added;
    }

    private int firstNotBelow(long key, int from) {
        int at = from;
        while (at < size - STRIDE && keys[at + STRIDE] < key) {
            at += STRIDE;
        }
        while (at < size && keys[at] < key) {
            at++;
        }
        return at;
    }

    /** A radix sort. A long list is first cut by its top digit, so that the other passes stay in the cache. */
    void sort() {
        if (spare.length < keys.length) {
            spare = new long[keys.length];
        }
        int topBits = size < LONG_LIST ? 0 : Math.min(bitsOf(size / PIECE), MAX_DIGIT_BITS);
        int lowBits = 2 * idBits - topBits;
        int passes = (lowBits + MAX_DIGIT_BITS - 1) / MAX_DIGIT_BITS;
        int digitBits = (lowBits + passes - 1) / passes;
        pieceEnds[0] = size;
        if (topBits > 0) {
            distribute(keys, spare, 0, size, lowBits, topBits, pieceEnds);
            swap();
        }
        for (int piece = 0, start = 0; piece < 1 << topBits; start = pieceEnds[piece++]) {
            for (int pass = 0; pass < passes && start < pieceEnds[piece]; pass++) {
                boolean even = pass % 2 == 0;
                distribute(
                        even ? keys : spare,
                        even ? spare : keys,
                        start,
                        pieceEnds[piece],
                        pass * digitBits,
                        digitBits,
                        digitEnds);
            }
        }
        if (passes % 2 == 1) {
            swap();
        }
    }

    /** Drops the repeats from a sorted list. */
    void dropRepeats() {
        int kept = Math.min(size, 1);
        for (int i = 1; i < size; i++) {
            if (keys[i] != keys[kept - 1]) {
                keys[kept++] = keys[i];
            }
        }
        size = kept;
    }

    /** Copies a range in the order of one digit, and leaves in {@code ends} where each of its values ends. */
    private static void distribute(long[] from, long[] to, int first, int end, int shift, int bits, int[] ends) {
        int mask = (1 << bits) - 1;
        Arrays.fill(ends, 0, mask + 1, 0);
        for (int i = first; i < end; i++) {
            ends[(int) (from[i] >>> shift) & mask]++;
        }
        for (int digit = 0, start = first; digit <= mask; digit++) {
            int count = ends[digit];
            ends[digit] = start;
            start += count;
        }
        for (int i = first; i < end; i++) {
            to[ends[(int) (from[i] >>> shift) & mask]++] = from[i];
        }
    }

    private void swap() {
        long[] sorted = spare;
        spare = keys;
        keys = sorted;
    }

    private static int bitsOf(int number) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(number);
    }
}
