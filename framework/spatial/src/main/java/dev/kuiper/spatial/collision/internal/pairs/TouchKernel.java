package dev.kuiper.spatial.collision.internal.pairs;

/** Tests the pairs of a list in floats, and the close calls in doubles. Each thread needs its own. */
class TouchKernel {
    /** Pairs that are gathered at a time. */
    static final int BATCH = 4 * Long.SIZE;

    /** A test in floats that is closer than this share of the squared reach is left to the one in doubles. */
    static final float DOUBT = 0x1p-19f;

    /** As {@link PackedSpheres#gather} fills them. */
    final float[] columns = new float[4 * BATCH];

    /** A bit for each pair that the last {@link #test} could not decide. */
    long doubts;

    private final SphereArrays rows;
    private final CollisionDomain domain;

    TouchKernel(SphereArrays rows, CollisionDomain domain) {
        this.rows = rows;
        this.domain = domain;
    }

    /** Fills a list with the pairs from {@code first} up to {@code end} that touch and have ids below {@code count}. */
    final void keepTouching(PackedSpheres packed, PairList near, int first, int end, int count, PairList touching) {
        touching.size = 0;
        for (int from = first; from < end; from += Long.SIZE) {
            int at = (from - first) % BATCH;
            if (at == 0) {
                packed.gather(near, from, Math.min(from + BATCH, end), columns);
            }
            long bits = settle(test(at), near, from, Math.min(end - from, Long.SIZE));
            long[] keys = touching.withRoomFor(Long.SIZE);
            int size = touching.size;
            for (; bits != 0; bits &= bits - 1) {
                int pair = from + Long.numberOfTrailingZeros(bits);
                if (near.second(pair) < count) {
                    keys[size++] = near.keyAt(pair);
                }
            }
            touching.size = size;
        }
    }

    /** A bit for each of 64 gathered pairs that seems to touch. It also sets {@link #doubts}. */
    long test(int first) {
        long bits = 0;
        long unsure = 0;
        for (int i = 0; i < Long.SIZE; i++) {
            float reach = columns[3 * BATCH + first + i];
            float dx = columns[first + i];
            float dy = columns[BATCH + first + i];
            float dz = columns[2 * BATCH + first + i];
            float squared = dx * dx + dy * dy + dz * dz;
            float excess = squared - reach * reach;
            bits |= (long) (Float.floatToRawIntBits(excess) >>> 31) << i;
            if (!(Math.abs(excess) > DOUBT * squared + EscapeKernel.TINY) || domain.imagesMayTouch(squared, reach)) {
                unsure |= 1L << i;
            }
        }
        doubts = unsure;
        return bits;
    }

    /** Decides the doubts among so many pairs, and drops the bits after them. */
    private long settle(long seeming, PairList near, int from, int pairs) {
        long listed = -1L >>> (Long.SIZE - pairs);
        long bits = seeming & listed & ~doubts;
        for (long rest = doubts & listed; rest != 0; rest &= rest - 1) {
            int pair = from + Long.numberOfTrailingZeros(rest);
            bits |= domain.touch(rows, near.first(pair), near.second(pair)) ? Long.lowestOneBit(rest) : 0;
        }
        return bits;
    }
}
