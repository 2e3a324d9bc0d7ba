package dev.kuiper.spatial.collision;

import java.util.Arrays;

/** Pairs of ids, each packed in a long with the lower id on top, and a sort for them that allocates nothing. */
final class PairList {
    private static final int MAX_DIGIT_BITS = 12;

    int size;
    private final int idBits;
    private long[] keys = {};
    private long[] spare = {};
    private final int[] starts = new int[1 << MAX_DIGIT_BITS];

    PairList(int ids) {
        idBits = Integer.SIZE - Integer.numberOfLeadingZeros(ids | 1);
    }

    long key(int a, int b) {
        int swap = (a ^ b) & ((b - a) >> 31);
        return (long) (a ^ swap) << idBits | (b ^ swap);
    }

    long keyAt(int pair) {
        return keys[pair];
    }

    int first(int pair) {
        return (int) (keys[pair] >>> idBits);
    }

    int second(int pair) {
        return (int) (keys[pair] & ((1L << idBits) - 1));
    }

    /** The array of keys, to which the caller may add {@code more} before it sets {@link #size}. */
    long[] withRoomFor(int more) {
        if (more > keys.length - size) {
            keys = Arrays.copyOf(keys, Capacity.above((long) size + more));
        }
        return keys;
    }

    void addAll(PairList other) {
        System.arraycopy(other.keys, 0, withRoomFor(other.size), size, other.size);
        size += other.size;
    }

    /** A radix sort, from the lowest digit up. */
    void sort() {
        if (spare.length < keys.length) {
            spare = new long[keys.length];
        }
        int passes = (2 * idBits + MAX_DIGIT_BITS - 1) / MAX_DIGIT_BITS;
        int digitBits = (2 * idBits + passes - 1) / passes;
        for (int pass = 0; pass < passes && size > 1; pass++) {
            sortByDigit(pass * digitBits, (1 << digitBits) - 1);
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

    private void sortByDigit(int shift, int mask) {
        long[] from = keys;
        long[] to = spare;
        Arrays.fill(starts, 0, mask + 1, 0);
        for (int i = 0; i < size; i++) {
            starts[(int) (from[i] >>> shift) & mask]++;
        }
        for (int digit = 0, start = 0; digit <= mask; digit++) {
            int count = starts[digit];
            starts[digit] = start;
            start += count;
        }
        for (int i = 0; i < size; i++) {
            to[starts[(int) (from[i] >>> shift) & mask]++] = from[i];
        }
        keys = to;
        spare = from;
    }
}
