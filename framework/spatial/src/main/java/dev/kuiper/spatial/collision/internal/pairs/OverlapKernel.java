package dev.kuiper.spatial.collision.internal.pairs;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * The boxes of one column in order along x, and the tests of which overlap in y and z. A step is seven bits, so a long
 * compares eight at once: the eighth bit of each byte survives a subtraction unless that would go below zero.
 *
 * <p>A sweep compares a group of boxes with the same arrays shifted by one, two and so on. Each shift that finds an
 * overlap gives a <i>run</i>, a long that holds, from the top: the group's number, the shift, and a bit for each box.
 */
class OverlapKernel {
    static final int GROUP = 32;

    /** The longest shift. */
    static final int MAX_WINDOW = 127;

    /** The most runs that one sweep adds. */
    static final int MAX_RUNS = MAX_WINDOW * GROUP / Long.BYTES;

    /** Adding this to a run lengthens its shift by one. */
    static final long ONE_FURTHER = 1L << GROUP;

    private static final int GROUP_AT = GROUP + 7;
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long TOPS = ONES << 7;

    /** Multiplying by this gathers the top bit of each byte in the top byte. */
    private static final long GATHER = 0x0002040810204081L;

    byte[] lowY = {};
    byte[] lowZ = {};
    byte[] highY = {};
    byte[] highZ = {};

    /** How many of the boxes that follow each one begin before it ends along x. */
    byte[] windows = {};

    /** A run of the group that begins at a box, with no shift and no overlaps. */
    static long emptyRun(int first) {
        return (long) (first / GROUP) << GROUP_AT;
    }

    /** The first box of a run that overlaps another. */
    static int lowestBox(long run) {
        return (int) (run >>> GROUP_AT) * GROUP + Long.numberOfTrailingZeros(run);
    }

    /** How far after each of a run's boxes the box lies that it overlaps. */
    static int distance(long run) {
        return (int) (run >>> GROUP) & MAX_WINDOW;
    }

    /** 1 if a run has an overlap, or else 0. */
    static int any(long run) {
        return (int) (-(run & 0xFFFFFFFFL) >>> 63);
    }

    final void resize(int boxes) {
        lowY = new byte[boxes + 2 * GROUP];
        lowZ = new byte[boxes + 2 * GROUP];
        highY = new byte[boxes + 2 * GROUP];
        highZ = new byte[boxes + 2 * GROUP];
        windows = new byte[boxes + 2 * GROUP];
    }

    /** Stores a box that is packed as {@link ColumnBins#BOX} is. */
    final void set(int i, int box, int window) {
        int steps = box & ~ColumnBins.CONTINUED;
        lowY[i] = (byte) steps;
        lowZ[i] = (byte) (steps >> 8);
        highY[i] = (byte) (steps >> 16);
        highZ[i] = (byte) (steps >> 24);
        windows[i] = (byte) window;
    }

    /** Fills the last group with boxes that overlap nothing. */
    final void end(int count) {
        Arrays.fill(windows, count, count + GROUP, (byte) 0);
    }

    /** Adds the runs of the group that begins at {@code first} to a list of {@code size}, and returns its new size. */
    int sweep(int first, long[] runs, int size) {
        int found = size;
        for (int at = first; at < first + GROUP; at += Long.BYTES) {
            found = sweepEight(at, runs, found);
        }
        return found;
    }

    /** A bit for each of a group's worth of boxes from {@code first} on, set if it overlaps box {@code i}. */
    final int test(int i, int first) {
        long fromY = lowY[i] * ONES - TOPS;
        long fromZ = lowZ[i] * ONES - TOPS;
        long toY = highY[i] * ONES + TOPS;
        long toZ = highZ[i] * ONES + TOPS;
        int bits = 0;
        for (int k = 0; k < GROUP; k += Long.BYTES) {
            bits |= (int) gather(overlap(first + k, fromY, fromZ, toY, toZ)) << k;
        }
        return bits;
    }

    private int sweepEight(int first, long[] runs, int size) {
        long fromY = eight(lowY, first) - TOPS;
        long fromZ = eight(lowZ, first) - TOPS;
        long toY = eight(highY, first) + TOPS;
        long toZ = eight(highZ, first) + TOPS;
        long run = emptyRun(first);
        int found = size;
        int at = first;
        for (long left = eight(windows, first) + TOPS - ONES; (left & TOPS) != 0; left -= ONES) {
            run += ONE_FURTHER;
            long hits = overlap(++at, fromY, fromZ, toY, toZ) & left;
            long bits = gather(hits);
            runs[found] = run | bits << (first & (GROUP - 1));
            found += any(bits);
        }
        return found;
    }

    private long overlap(int at, long fromY, long fromZ, long toY, long toZ) {
        long inY = (eight(highY, at) - fromY) & (toY - eight(lowY, at));
        return inY & (eight(highZ, at) - fromZ) & (toZ - eight(lowZ, at));
    }

    private static long gather(long tops) {
        return ((tops & TOPS) * GATHER) >>> 56;
    }

    private static long eight(byte[] bytes, int at) {
        return (long) LONGS.get(bytes, at);
    }
}
