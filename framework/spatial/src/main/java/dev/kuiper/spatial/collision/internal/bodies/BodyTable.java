package dev.kuiper.spatial.collision.internal.bodies;

import static dev.kuiper.spatial.bounds.Spheres.LIMIT;

import dev.kuiper.spatial.bounds.Spheres;
import java.util.Arrays;

/**
 * The bodies of a set. Each has a slot for life, and a row in a table of spheres that is kept dense for the broad phase. A handle
 * is a slot above a generation, which counts the slot's uses.
 */
public final class BodyTable {
    public static final int MOST_BODIES = 1 << 26;

    private static final int NONE = -1;

    // A row's tags lie side by side, so that a pair's filter costs one cache miss for each of its bodies.
    private static final int TAGS = 4;
    private static final int SLOT = 0;
    private static final int GENERATION = 1;
    private static final int LAYERS = 2;
    private static final int MASK = 3;

    private Spheres spheres = new Spheres(16);
    private int[] tags = new int[TAGS * spheres.count()];

    /** For each slot, its row or {@link #NONE}, and then its generation. */
    private int[] bySlot = new int[2 * spheres.count()];

    /** A bit for each slot that has a body, so that a set which was once large is still quick to go through. */
    private long[] taken = new long[1];

    private int[] freeSlots = new int[spheres.count()];

    /** The rows of removed bodies. They are filled late, since a new body often comes to take one. */
    private int[] holes = new int[spheres.count()];

    /** Kept only so that the JIT does not drop the reads of {@link #prefetch}. */
    @SuppressWarnings("UnusedVariable")
    private int fetched;

    private int holeCount;
    private int rows;
    private int slots;
    private int count;

    /** The spheres by row. Growing replaces this table. */
    public Spheres spheres() {
        return spheres;
    }

    public int count() {
        return count;
    }

    /** How many slots have ever been used. */
    public int slots() {
        return slots;
    }

    /** The first slot from this one on that has a body, or else {@link #slots}. */
    public int nextTaken(int slot) {
        long wanted = -1L << slot;
        for (int word = slot / Long.SIZE; word < taken.length; word++, wanted = -1) {
            if ((taken[word] & wanted) != 0) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(taken[word] & wanted);
            }
        }
        return slots;
    }

    public long add(float x, float y, float z, float radius, int layers, int mask) {
        check(x, y, z, radius);
        if (count == spheres.count()) {
            grow();
        }
        int row = holeCount > 0 ? holes[--holeCount] : rows++;
        spheres.set(row, x, y, z, radius);
        int slot = count < slots ? freeSlots[slots - count - 1] : slots++;
        count++;
        bySlot[2 * slot] = row;
        taken[slot / Long.SIZE] |= 1L << slot;
        // No handle is 0, which is what an array of them starts as.
        bySlot[2 * slot + 1] += bySlot[2 * slot + 1] == -1 ? 2 : 1;
        tags[TAGS * row + SLOT] = slot;
        tags[TAGS * row + GENERATION] = bySlot[2 * slot + 1];
        filter(row, layers, mask);
        return handleAt(row);
    }

    public void remove(long body) {
        int row = rowOf(body);
        bySlot[2 * slotOf(body)] = NONE;
        taken[slotOf(body) / Long.SIZE] &= ~(1L << slotOf(body));
        tags[TAGS * row + SLOT] = NONE;
        holes[holeCount++] = row;
        freeSlots[slots - count--] = slotOf(body);
    }

    public void place(int row, float x, float y, float z, float radius) {
        check(x, y, z, radius);
        spheres.set(row, x, y, z, radius);
    }

    /** The table would refuse the same, but by a row that means nothing to the caller. */
    private static void check(float x, float y, float z, float radius) {
        if (!(Math.abs(x) <= LIMIT && Math.abs(y) <= LIMIT && Math.abs(z) <= LIMIT && radius >= 0 && radius <= LIMIT)) {
            throw new IllegalArgumentException(
                    "A body needs a centre within %s and a radius from 0 to that, not %s, %s, %s with radius %s"
                            .formatted(LIMIT, x, y, z, radius));
        }
    }

    public void filter(int row, int layers, int mask) {
        tags[TAGS * row + LAYERS] = layers;
        tags[TAGS * row + MASK] = mask;
    }

    /** Moves the last rows into the holes, so that the first {@link #count} rows are the bodies. */
    public void compact() {
        while (holeCount > 0) {
            int hole = holes[--holeCount];
            while (rows > 0 && tags[TAGS * (rows - 1) + SLOT] == NONE) {
                rows--;
            }
            if (hole < rows) {
                rows--;
                spheres.set(hole, spheres.x(rows), spheres.y(rows), spheres.z(rows), spheres.radius(rows));
                System.arraycopy(tags, TAGS * rows, tags, TAGS * hole, TAGS);
                bySlot[2 * tags[TAGS * hole + SLOT]] = hole;
            }
        }
    }

    public static int slotOf(long body) {
        return (int) (body >>> 32);
    }

    public boolean contains(long body) {
        int slot = slotOf(body);
        return slot >= 0 && slot < slots && bySlot[2 * slot] != NONE && bySlot[2 * slot + 1] == (int) body;
    }

    /** The row of a body, or an error that says why there is none. */
    public int rowOf(long body) {
        if (!contains(body)) {
            throw unknown(body);
        }
        return bySlot[2 * slotOf(body)];
    }

    private IllegalArgumentException unknown(long body) {
        int slot = slotOf(body);
        boolean issued = slot >= 0
                && slot < slots
                && (int) body != 0
                && Integer.compareUnsigned((int) body, bySlot[2 * slot + 1]) <= 0;
        return new IllegalArgumentException(
                issued
                        ? "The handle " + body + " is stale: its body has been removed"
                        : "The handle " + body + " was not given out by this set of bodies");
    }

    /** The row of a slot's body, or a negative number while it has none. */
    int rowIn(int slot) {
        return bySlot[2 * slot];
    }

    public long handleIn(int slot) {
        return (long) slot << 32 | Integer.toUnsignedLong(bySlot[2 * slot + 1]);
    }

    long handleAt(int row) {
        return (long) tags[TAGS * row + SLOT] << 32 | Integer.toUnsignedLong(tags[TAGS * row + GENERATION]);
    }

    int layersAt(int row) {
        return tags[TAGS * row + LAYERS];
    }

    /** Reads a row's tags for nothing. In a loop this short many cache misses overlap, and Java has no prefetch. */
    public void prefetch(int row) {
        fetched ^= tags[TAGS * row];
    }

    /** Whether each of two rows has a layer that the other's mask takes. */
    boolean mayTouch(int a, int b) {
        return (layersAt(a) & tags[TAGS * b + MASK]) != 0 && (layersAt(b) & tags[TAGS * a + MASK]) != 0;
    }

    private void grow() {
        if (count == MOST_BODIES) {
            throw new IllegalStateException("A set holds at most " + MOST_BODIES + " bodies");
        }
        Spheres old = spheres;
        spheres = new Spheres(Math.min(MOST_BODIES, count + count / 2));
        for (int row = 0; row < rows; row++) {
            spheres.set(row, old.x(row), old.y(row), old.z(row), old.radius(row));
        }
        tags = Arrays.copyOf(tags, TAGS * spheres.count());
        bySlot = Arrays.copyOf(bySlot, 2 * spheres.count());
        taken = Arrays.copyOf(taken, spheres.count() / Long.SIZE + 1);
        freeSlots = Arrays.copyOf(freeSlots, spheres.count());
        holes = Arrays.copyOf(holes, spheres.count());
    }
}
