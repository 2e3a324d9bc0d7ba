package dev.kuiper.spatial.collision;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * The boxes of one column in order along x, and the test of one against those that follow. A step is seven bits, so a
 * long compares eight at once: the eighth bit of each byte survives a subtraction unless that would go below zero.
 */
class Overlaps {
    /** How many boxes one test covers. */
    static final int RUN = 32;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long ONES = 0x0101010101010101L;
    private static final long TOPS = ONES << 7;

    /** Multiplying by this gathers the top bit of each byte in the top byte. */
    private static final long GATHER = 0x0002040810204081L;

    byte[] lowY = {};
    byte[] lowZ = {};
    byte[] highY = {};
    byte[] highZ = {};

    final void resize(int boxes) {
        lowY = new byte[boxes + RUN];
        lowZ = new byte[boxes + RUN];
        highY = new byte[boxes + RUN];
        highZ = new byte[boxes + RUN];
    }

    /** Stores a box that is packed as {@link Columns#BOX} is. */
    final void set(int i, int box) {
        int steps = box & ~Columns.CONTINUED;
        lowY[i] = (byte) steps;
        lowZ[i] = (byte) (steps >> 8);
        highY[i] = (byte) (steps >> 16);
        highZ[i] = (byte) (steps >> 24);
    }

    /**
     * A bit for each box from {@code first} on, set if it overlaps box {@code i} in y and z. Only the first {@code
     * count} bits mean anything.
     */
    int test(int i, int first, int count) {
        long fromY = lowY[i] * ONES - TOPS;
        long fromZ = lowZ[i] * ONES - TOPS;
        long toY = highY[i] * ONES + TOPS;
        long toZ = highZ[i] * ONES + TOPS;
        int bits = eight(first, fromY, fromZ, toY, toZ) | eight(first + 8, fromY, fromZ, toY, toZ) << 8;
        if (count > 16) {
            bits |= eight(first + 16, fromY, fromZ, toY, toZ) << 16 | eight(first + 24, fromY, fromZ, toY, toZ) << 24;
        }
        return bits;
    }

    private int eight(int at, long fromY, long fromZ, long toY, long toZ) {
        long inY = ((long) LONGS.get(highY, at) - fromY) & (toY - (long) LONGS.get(lowY, at));
        long inZ = ((long) LONGS.get(highZ, at) - fromZ) & (toZ - (long) LONGS.get(lowZ, at));
        return (int) (((inY & inZ & TOPS) * GATHER) >>> 56);
    }
}
