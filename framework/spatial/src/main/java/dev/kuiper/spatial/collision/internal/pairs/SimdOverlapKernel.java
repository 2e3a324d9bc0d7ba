package dev.kuiper.spatial.collision.internal.pairs;

import static dev.kuiper.spatial.internal.Species.BYTES;

import jdk.incubator.vector.ByteVector;
import jdk.incubator.vector.VectorOperators;

/** Sweeps a whole group of boxes as one vector of bytes. */
final class SimdOverlapKernel extends OverlapKernel {

    /** A vector for each shift, with the shift in every lane. Loading one is quicker than making it. */
    private static final byte[] SHIFTS = new byte[(MAX_WINDOW + 1) * GROUP];

    static {
        for (int i = 0; i < SHIFTS.length; i++) {
            SHIFTS[i] = (byte) (i / GROUP);
        }
    }

    @Override
    int sweep(int first, long[] runs, int size) {
        ByteVector fromY = ByteVector.fromArray(BYTES, lowY, first);
        ByteVector fromZ = ByteVector.fromArray(BYTES, lowZ, first);
        ByteVector toY = ByteVector.fromArray(BYTES, highY, first);
        ByteVector toZ = ByteVector.fromArray(BYTES, highZ, first);
        ByteVector window = ByteVector.fromArray(BYTES, windows, first);
        ByteVector zero = ByteVector.zero(BYTES);
        int longest = window.reduceLanes(VectorOperators.MAX);
        long run = emptyRun(first);
        int found = size;
        for (int shift = 1; shift <= longest; shift++) {
            ByteVector signs = window.sub(ByteVector.fromArray(BYTES, SHIFTS, shift * GROUP))
                    .or(toY.sub(ByteVector.fromArray(BYTES, lowY, first + shift)))
                    .or(toZ.sub(ByteVector.fromArray(BYTES, lowZ, first + shift)))
                    .or(ByteVector.fromArray(BYTES, highY, first + shift).sub(fromY))
                    .or(ByteVector.fromArray(BYTES, highZ, first + shift).sub(fromZ));
            long bits = signs.lt(zero).toLong() ^ 0xFFFFFFFFL;
            run += ONE_FURTHER;
            runs[found] = run | bits;
            found += any(bits);
        }
        return found;
    }
}
