package dev.kuiper.spatial.collision.internal.bodies;

import java.util.Arrays;

/** Keeps the pairs that touch in order of their handles, and tells one step's from the last by merging the two lists. */
public final class PairTracker {
    private static final int MOST_DIGIT_BITS = 12;

    public final HandlePairs touching = new HandlePairs();
    public final HandlePairs began = new HandlePairs();
    public final HandlePairs ended = new HandlePairs();

    private final HandlePairs before = new HandlePairs();
    private final HandlePairs spare = new HandlePairs();
    private final int[] digitStarts = new int[1 << MOST_DIGIT_BITS];
    private boolean inOrder;

    public void begin() {
        before.swap(touching);
        touching.resize(0);
        inOrder = true;
    }

    /** Takes two rows whose spheres touch. */
    public void offer(BodyTable table, int a, int b) {
        if (table.mayTouch(a, b)) {
            long one = table.handleAt(a);
            long other = table.handleAt(b);
            long first = Math.min(one, other);
            long second = Math.max(one, other);
            inOrder = inOrder && (touching.count() == 0 || compare(touching, touching.count() - 1, first, second) < 0);
            touching.add(first, second);
        }
    }

    /** Sorts what was offered, of bodies in so many slots, and finds what began and ended. */
    public void finish(int slots) {
        if (!inOrder) {
            sort(Integer.SIZE - Integer.numberOfLeadingZeros(slots));
        }
        began.resize(0);
        ended.resize(0);
        int old = 0;
        for (int pair = 0; pair < touching.count(); pair++) {
            long first = touching.first(pair);
            long second = touching.second(pair);
            for (; old < before.count() && compare(before, old, first, second) < 0; old++) {
                ended.add(before.first(old), before.second(old));
            }
            if (old < before.count() && compare(before, old, first, second) == 0) {
                old++;
            } else {
                began.add(first, second);
            }
        }
        for (; old < before.count(); old++) {
            ended.add(before.first(old), before.second(old));
        }
    }

    private static int compare(HandlePairs pairs, int pair, long first, long second) {
        return pairs.first(pair) != first
                ? Long.compare(pairs.first(pair), first)
                : Long.compare(pairs.second(pair), second);
    }

    /** A radix sort by slots, which order the handles of living bodies. */
    private void sort(int slotBits) {
        int mostBits = touching.count() < 1024 ? 6 : MOST_DIGIT_BITS;
        int passes = (2 * slotBits + mostBits - 1) / mostBits;
        int bits = (2 * slotBits + passes - 1) / passes;
        int mask = (1 << bits) - 1;
        for (int shift = 0; shift < 2 * slotBits; shift += bits) {
            Arrays.fill(digitStarts, 0, mask + 1, 0);
            for (int pair = 0; pair < touching.count(); pair++) {
                digitStarts[(int) (key(pair, slotBits) >>> shift) & mask]++;
            }
            for (int digit = 0, start = 0; digit <= mask; digit++) {
                start += digitStarts[digit];
                digitStarts[digit] = start - digitStarts[digit];
            }
            spare.resize(touching.count());
            for (int pair = 0; pair < touching.count(); pair++) {
                spare.set(
                        digitStarts[(int) (key(pair, slotBits) >>> shift) & mask]++,
                        touching.first(pair),
                        touching.second(pair));
            }
            touching.swap(spare);
        }
    }

    private long key(int pair, int slotBits) {
        return (long) BodyTable.slotOf(touching.first(pair)) << slotBits | BodyTable.slotOf(touching.second(pair));
    }
}
