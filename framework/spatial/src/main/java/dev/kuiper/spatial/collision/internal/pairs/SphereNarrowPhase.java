package dev.kuiper.spatial.collision.internal.pairs;

import static dev.kuiper.spatial.collision.internal.pairs.ColumnBins.RADIUS;
import static dev.kuiper.spatial.collision.internal.pairs.ColumnBins.ROW;
import static dev.kuiper.spatial.collision.internal.pairs.ColumnBins.X;
import static dev.kuiper.spatial.collision.internal.pairs.ColumnBins.Y;
import static dev.kuiper.spatial.collision.internal.pairs.ColumnBins.Z;

/** The narrow phase: keeps, of the pairs whose AABBs overlap, those whose spheres touch. */
final class SphereNarrowPhase implements ColumnSearch.Sink {
    final PairList pairs;
    private final CollisionDomain domain;
    private SphereArrays rows = new SphereArrays(0);

    SphereNarrowPhase(int count, CollisionDomain domain) {
        this.domain = domain;
        pairs = new PairList(count);
    }

    void begin(SphereArrays table) {
        rows = table;
        pairs.size = 0;
    }

    @Override
    public void accept(int[] entries, int[] firsts, int[] seconds, int count) {
        long[] keys = pairs.withRoomFor(count);
        int size = pairs.size;
        for (int i = 0; i < count; i++) {
            int first = firsts[i];
            int second = seconds[i];
            int a = entries[first + ROW];
            int b = entries[second + ROW];
            int owned = (ColumnSearch.repeated(entries, first, second) - 1) >>> 31;
            if ((a | b) < 0) {
                // An image is only near its sphere, so the table decides. Two images may give the same pair again.
                a = Math.max(a, ~a);
                b = Math.max(b, ~b);
                if (owned == 1 && a != b && domain.touch(rows, a, b)) {
                    keys[size++] = pairs.key(a, b);
                }
            } else {
                double slack = CollisionDomain.slack(
                        number(entries, second + X) - number(entries, first + X),
                        number(entries, second + Y) - number(entries, first + Y),
                        number(entries, second + Z) - number(entries, first + Z),
                        number(entries, first + RADIUS) + number(entries, second + RADIUS));
                keys[size] = pairs.key(a, b);
                size += owned & (int) (~Double.doubleToRawLongBits(slack) >>> 63);
            }
        }
        pairs.size = size;
    }

    private static double number(int[] entries, int at) {
        return Float.intBitsToFloat(entries[at]);
    }
}
