package dev.kuiper.benchmarks.jmh.broadphase;

import java.util.Arrays;

/** Where every implementation of {@link CollisionBenchmark} writes its pairs, in any order. */
final class FoundPairs {
    private int[] ids = new int[1024];
    private int length;

    void clear() {
        length = 0;
    }

    void add(int a, int b) {
        if (length == ids.length) {
            ids = Arrays.copyOf(ids, 2 * length);
        }
        ids[length] = a;
        ids[length + 1] = b;
        length += 2;
    }

    int size() {
        return length / 2;
    }

    int first(int pair) {
        return ids[2 * pair];
    }

    int second(int pair) {
        return ids[2 * pair + 1];
    }

    /** The pairs in order, each with its lower id in the high half. Repeats stay. */
    long[] sorted() {
        long[] pairs = new long[size()];
        Arrays.setAll(
                pairs, i -> (long) Math.min(ids[2 * i], ids[2 * i + 1]) << 32 | Math.max(ids[2 * i], ids[2 * i + 1]));
        Arrays.sort(pairs);
        return pairs;
    }
}
