package dev.kuiper.spatial.collision.internal.pairs;

/**
 * A copy of a table with each sphere's four numbers side by side, so that fetching one costs one cache miss and not
 * four. Until it is brought up to date, it also tells how the spheres moved in the last step.
 */
final class PackedSpheres {
    /** A test in floats that is closer than this share of the squared reach is left to the one in doubles. */
    private static final float DOUBT = 0x1p-19f;

    private static final int FETCH = 256;

    private final SphereArrays rows;
    private final CollisionDomain domain;
    private final float[] packed;

    /** What {@link #fetch} read, stored only to keep the JIT from dropping the reads. */
    @SuppressWarnings("UnusedVariable")
    private int fetched;

    PackedSpheres(SphereArrays rows, CollisionDomain domain) {
        this.rows = rows;
        this.domain = domain;
        packed = new float[Math.multiplyExact(4, rows.xs.length)];
    }

    float movedX(int id) {
        return rows.xs[id] - packed[4 * id];
    }

    float movedY(int id) {
        return rows.ys[id] - packed[4 * id + 1];
    }

    float movedZ(int id) {
        return rows.zs[id] - packed[4 * id + 2];
    }

    float radiusChange(int id) {
        return Math.abs(rows.radii[id] - packed[4 * id + 3]);
    }

    /** Copies the rows from {@code first} up to {@code end}. */
    void update(int first, int end) {
        for (int id = first; id < end; id++) {
            packed[4 * id] = rows.xs[id];
            packed[4 * id + 1] = rows.ys[id];
            packed[4 * id + 2] = rows.zs[id];
            packed[4 * id + 3] = rows.radii[id];
        }
    }

    /** Fills a list with the pairs from {@code first} up to {@code end} that touch and have ids below {@code count}. */
    void keepTouching(PairList near, int first, int end, int count, PairList touching) {
        touching.size = 0;
        for (int from = first; from < end; from += Long.SIZE) {
            if ((from - first) % FETCH == 0) {
                fetch(near, from, Math.min(from + FETCH, end));
            }
            long[] keys = touching.withRoomFor(Long.SIZE);
            int size = touching.size;
            for (long bits = test(near, from, Math.min(from + Long.SIZE, end)); bits != 0; bits &= bits - 1) {
                int pair = from + Long.numberOfTrailingZeros(bits);
                if (near.second(pair) < count) {
                    keys[size++] = near.keyAt(pair);
                }
            }
            touching.size = size;
        }
    }

    /** Java has no prefetch, so this reads the spheres, in a loop so short that many cache misses overlap. */
    private void fetch(PairList near, int from, int to) {
        int bits = 0;
        for (int pair = from; pair < to; pair++) {
            bits ^= Float.floatToRawIntBits(packed[4 * near.second(pair)]);
        }
        fetched = bits;
    }

    /** A bit for each pair that touches, so that no branch waits for the answer. */
    private long test(PairList near, int from, int to) {
        long bits = 0;
        long doubts = 0;
        for (int pair = from; pair < to; pair++) {
            int a = 4 * near.first(pair);
            int b = 4 * near.second(pair);
            float reach = packed[a + 3] + packed[b + 3];
            float dx = packed[a] - packed[b];
            float dy = packed[a + 1] - packed[b + 1];
            float dz = packed[a + 2] - packed[b + 2];
            float squared = dx * dx + dy * dy + dz * dz;
            float excess = squared - reach * reach;
            bits |= (long) (Float.floatToRawIntBits(excess) >>> 31) << (pair - from);
            if (!(Math.abs(excess) > DOUBT * squared + EscapeKernel.TINY) || domain.imagesMayTouch(squared, reach)) {
                doubts |= 1L << (pair - from);
            }
        }
        for (bits &= ~doubts; doubts != 0; doubts &= doubts - 1) {
            int pair = from + Long.numberOfTrailingZeros(doubts);
            bits |= domain.touch(rows, near.first(pair), near.second(pair)) ? Long.lowestOneBit(doubts) : 0;
        }
        return bits;
    }
}
