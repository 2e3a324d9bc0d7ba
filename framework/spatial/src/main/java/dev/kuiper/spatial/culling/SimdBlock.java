package dev.kuiper.spatial.culling;

import static dev.kuiper.spatial.internal.Machine.LANES;
import static dev.kuiper.spatial.internal.Species.INTS;

import java.util.stream.IntStream;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;

/** A vector test's verdicts on a block of rows, and the way from those to ids. */
final class SimdBlock {

    /** A power of two, short enough that prefetching runs on into the next block while this one's ids are written. */
    static final int BLOCK = 512;

    /** A word with few ids writes this many, wanted or not: a spare write is cheaper than a mispredicted branch. */
    private static final int BURST = 8;

    /** On Java 17 {@link VectorMask#toLong} is a loop, so lanes are weighted with their bits and reduced instead. */
    static final boolean MASKS_ARE_BITS = Runtime.version().feature() >= 21;

    static final int[] WEIGHTS =
            IntStream.range(0, BLOCK).map(i -> 1 << (i % Integer.SIZE)).toArray();

    /** For each pattern of bits, a vector that starts with the lanes whose bits are set. */
    static final int[] SET_LANES = IntStream.range(0, 1 << LANES)
            .flatMap(bits -> IntStream.concat(
                            IntStream.range(0, LANES).filter(lane -> ((bits >> lane) & 1) != 0),
                            IntStream.generate(() -> 0))
                    .limit(LANES))
            .toArray();

    /** A bit for each row, set when it is culled. */
    final long[] words = new long[BLOCK / Long.SIZE];

    /** The weight of each visible row, and 0 for the others. */
    final int[] weights = new int[BLOCK];

    void wordsFromWeights() {
        for (int i = 0; i < BLOCK; i += Long.SIZE) {
            words[i >>> 6] = ~(Integer.toUnsignedLong(sum(weights, i)) | ((long) sum(weights, i + 32) << 32));
        }
    }

    /** Adds a block's visible ids to a list of {@code size} ids, and returns its new size. */
    int append(int first, int[] visible, int size) {
        int found = size;
        for (int i = 0; i < BLOCK; i += Long.SIZE) {
            long bits = ~words[i >>> 6];
            int count = Long.bitCount(bits);
            // Neither way passes the slot of the word's last row, so the list needs no spare room.
            if (count > 2 * BURST) {
                writeMany(bits, first + i, visible, found);
            } else if (count > 0) {
                long left = writeBurst(bits, first + i, visible, found);
                if (count > BURST) {
                    writeBurst(left, first + i, visible, found + BURST);
                }
            }
            found += count;
        }
        return found;
    }

    /** Writes the ids of the lowest bits, and returns the others. */
    private static long writeBurst(long bits, int first, int[] visible, int size) {
        long left = bits;
        for (int slot = 0; slot < BURST; slot++) {
            visible[size + slot] = first + Long.numberOfTrailingZeros(left);
            left &= left - 1;
        }
        return left;
    }

    private static void writeMany(long bits, int first, int[] visible, int size) {
        int found = size;
        for (int i = 0; i < Long.SIZE; i += LANES) {
            found = pack((int) (bits >>> i), first + i, visible, found);
        }
    }

    /** Adds the ids of those of a vector's rows whose bits are set to a list, and returns its new size. */
    static int pack(int bits, int first, int[] visible, int size) {
        int some = bits & ((1 << LANES) - 1);
        IntVector.fromArray(INTS, SET_LANES, some * LANES).add(first).intoArray(visible, size);
        return size + Integer.bitCount(some);
    }

    /** The bits of 32 rows. */
    static int sum(int[] weights, int at) {
        IntVector sum = IntVector.fromArray(INTS, weights, at)
                .or(IntVector.fromArray(INTS, weights, at + 16))
                .or(IntVector.fromArray(INTS, weights, at + 8).or(IntVector.fromArray(INTS, weights, at + 24)));
        if (LANES == 4) {
            sum = sum.or(IntVector.fromArray(INTS, weights, at + 4))
                    .or(IntVector.fromArray(INTS, weights, at + 12))
                    .or(IntVector.fromArray(INTS, weights, at + 20))
                    .or(IntVector.fromArray(INTS, weights, at + 28));
        }
        return sum.reduceLanes(VectorOperators.OR);
    }
}
