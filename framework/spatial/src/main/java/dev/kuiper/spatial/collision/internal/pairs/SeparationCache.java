package dev.kuiper.spatial.collision.internal.pairs;

import java.util.Arrays;

/**
 * Tracks which pairs of a Verlet list touch, step after step, and tests few of them. A pair is not retested until its
 * spheres can have moved as far as its gap, or as its penetration depth. The sum of each step's longest move bounds how
 * far any sphere has gone.
 */
final class SeparationCache {
    /** The pairs of a batch are fetched together, so that their cache misses overlap. */
    private static final int BATCH = 512;

    private static final int TICKS_A_MARGIN = 256;
    private static final int MOST_TICKS = 1 << 28;

    /** Both spheres may move. The rest of a half covers the rounding of the moves. */
    private static final double SHARE_OF_GAP = 0.49;

    private final PairList near;
    private final CollisionDomain domain;
    private final float[] packed;
    private final int[][] due;

    /** For each pair: twice the value of {@link #travelled} up to which its last test holds, plus 1 if it touches. */
    private int[] states = {};

    /** Distances are counted in whole ticks, so that a state fits an int. */
    private double ticksPerUnit;
    /** The most that any sphere can have moved since the last reset, in ticks. */
    private long travelled;

    /** {@code packed} has each sphere's x, y, z and radius side by side, so that it costs one cache miss and not four. */
    SeparationCache(PairList near, CollisionDomain domain, float[] packed, int parts) {
        this.near = near;
        this.domain = domain;
        this.packed = packed;
        due = new int[parts][BATCH + 1];
    }

    /** Forgets everything, for a new list that will last while the spheres move by about {@code margin}. */
    void reset(float margin) {
        if (states.length < near.size) {
            states = new int[ArrayCapacity.above(near.size)];
        }
        Arrays.fill(states, 0, near.size, 0);
        ticksPerUnit = TICKS_A_MARGIN / Math.max(margin, Double.MIN_NORMAL * TICKS_A_MARGIN);
        travelled = 0;
    }

    /** Counts a step in which no sphere's surface moved farther than {@code distance}. False means: reset first. */
    boolean advance(double distance) {
        travelled += (int) (distance * ticksPerUnit) + 1L;
        return travelled < MOST_TICKS;
    }

    /** Replaces the contents of a list with the pairs from {@code first} up to {@code end} that touch. */
    void keepTouching(int part, int first, int end, PairList touching) {
        int[] batch = due[part];
        touching.size = 0;
        for (int from = first; from < end; from += BATCH) {
            int to = Math.min(from + BATCH, end);
            int count = listDue(from, to, batch);
            batch[BATCH] = fetch(batch, count);
            for (int i = 0; i < count; i++) {
                states[batch[i]] = retest(4 * near.first(batch[i]), 4 * near.second(batch[i]));
            }
            append(from, to, touching);
        }
    }

    private int listDue(int from, int to, int[] batch) {
        int notDue = 2 * (int) travelled + 2;
        int count = 0;
        for (int pair = from; pair < to; pair++) {
            batch[count] = pair;
            count += (states[pair] - notDue) >>> 31;
        }
        return count;
    }

    /** Java has no prefetch, so this reads the spheres. Its result is stored only to keep the JIT from dropping it. */
    private int fetch(int[] batch, int count) {
        int bits = 0;
        for (int i = 0; i < count; i++) {
            bits ^= Float.floatToRawIntBits(packed[4 * near.second(batch[i])]);
        }
        return bits;
    }

    private int retest(int a, int b) {
        double dx = domain.offset(packed[a], packed[b]);
        double dy = domain.offset(packed[a + 1], packed[b + 1]);
        double dz = domain.offset(packed[a + 2], packed[b + 2]);
        double reach = (double) packed[a + 3] + packed[b + 3];
        int touches = (int) (~Double.doubleToRawLongBits(CollisionDomain.slack(dx, dy, dz, reach)) >>> 63);
        double rounding = (reach + domain.period()) * 0x1p-40;
        double gap = Math.abs(Math.sqrt(dx * dx + dy * dy + dz * dz) - reach) - rounding;
        int ticks = Math.max(0, Math.min((int) (gap * SHARE_OF_GAP * ticksPerUnit), MOST_TICKS));
        return 2 * ((int) travelled + ticks) + touches;
    }

    private void append(int from, int to, PairList touching) {
        long[] keys = touching.withRoomFor(to - from);
        int size = touching.size;
        for (int pair = from; pair < to; pair++) {
            keys[size] = near.keyAt(pair);
            size += states[pair] & 1;
        }
        touching.size = size;
    }
}
