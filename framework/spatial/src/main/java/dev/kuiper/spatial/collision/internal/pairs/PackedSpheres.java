package dev.kuiper.spatial.collision.internal.pairs;

import static dev.kuiper.spatial.collision.internal.pairs.TouchKernel.BATCH;

/**
 * A copy of a table with each sphere's four numbers side by side, so that fetching one costs one cache miss and not
 * four. Until it is brought up to date, it also tells how the spheres moved in the last step.
 */
final class PackedSpheres {
    /** More floats than this are seldom in a near cache. */
    private static final int CACHED = 1 << 19;

    private final SphereArrays rows;

    /** The floats' bits, which are copied faster. */
    private final int[] packed;

    /** What {@link #fetch} read, stored only to keep the JIT from dropping the reads. */
    @SuppressWarnings("UnusedVariable")
    private int fetched;

    PackedSpheres(SphereArrays rows) {
        this.rows = rows;
        packed = new int[Math.multiplyExact(4, rows.xs.length)];
    }

    float movedX(int id) {
        return rows.xs[id] - number(4 * id);
    }

    float movedY(int id) {
        return rows.ys[id] - number(4 * id + 1);
    }

    float movedZ(int id) {
        return rows.zs[id] - number(4 * id + 2);
    }

    float radiusChange(int id) {
        return Math.abs(rows.radii[id] - number(4 * id + 3));
    }

    /** Copies the rows from {@code first} up to {@code end}. */
    void update(int first, int end) {
        for (int id = first; id < end; id++) {
            packed[4 * id] = Float.floatToRawIntBits(rows.xs[id]);
            packed[4 * id + 1] = Float.floatToRawIntBits(rows.ys[id]);
            packed[4 * id + 2] = Float.floatToRawIntBits(rows.zs[id]);
            packed[4 * id + 3] = Float.floatToRawIntBits(rows.radii[id]);
        }
    }

    /**
     * Stores, for the pairs from {@code first} up to {@code end}, the offset between their centres and the sum of their
     * radii, in four columns of {@link TouchKernel#BATCH}.
     */
    void gather(PairList near, int first, int end, float[] columns) {
        if (packed.length > CACHED) {
            fetch(near, first, end);
        }
        for (int pair = first; pair < end; pair++) {
            int a = 4 * near.first(pair);
            int b = 4 * near.second(pair);
            int at = pair - first;
            columns[3 * BATCH + at] = number(a + 3) + number(b + 3);
            columns[at] = number(a) - number(b);
            columns[BATCH + at] = number(a + 1) - number(b + 1);
            columns[2 * BATCH + at] = number(a + 2) - number(b + 2);
        }
    }

    /** Java has no prefetch, so this reads the spheres, in a loop so short that many cache misses overlap. */
    private void fetch(PairList near, int from, int to) {
        int bits = 0;
        for (int pair = from; pair < to; pair++) {
            bits ^= packed[4 * near.second(pair)];
        }
        fetched = bits;
    }

    private float number(int at) {
        return Float.intBitsToFloat(packed[at]);
    }
}
