package dev.kuiper.spatial.collision.internal.pairs;

import java.util.Arrays;

/**
 * Finds the pairs between a few inflated spheres, the escapees, and all the rest, in a spatial hash. A sphere of usual
 * size is entered in the cell of its centre, and a larger one in the cells around that too. An escapee is entered again
 * and its old entries stay, since they cost only a test. The hash is filled when a list has its first escapee.
 */
final class EscapeeSearch {
    // Costs, in the units of CostModel.
    private static final double AN_ESCAPEE = 100;
    private static final double A_CELL = 8;
    private static final double A_TEST = 17;
    private static final double A_PAIR = 90;

    /** What it costs to enter a sphere in a cell. */
    static final double AN_ENTRY = 14;

    private static final float CELL_RADII = 2;
    private static final int BATCH = 512;

    /** A sphere that covers more cells than this is tested against every escapee instead. */
    private static final int MOST_CELLS = 256;

    // An entry is the bits of a centre and a radius, the sphere's id, and the slot's next entry.
    private static final int RADIUS = 3;
    private static final int ID = 4;
    private static final int NEXT = 5;
    private static final int ENTRY = 6;
    private static final int NONE = -1;

    /** The pairs of the last search, in order. */
    final PairList pairs;

    /** The work of the last search. */
    double cost;

    private final SphereArrays spheres;
    private final CollisionDomain domain;
    private final HashedCells cells;
    private float usualRadius;

    /** The first entry of each slot, and last that of the giants. */
    private final int[] heads;

    private int[] entries = {};
    private int entriesEnd;

    // Escapees, and the next entry that each is to be tested against.
    private final int[] visitors = new int[BATCH];
    private final int[] visited = new int[BATCH];
    private final int[] firsts = new int[BATCH];
    private final int[] nexts = new int[BATCH];
    private int visits;

    EscapeeSearch(SphereArrays spheres, CollisionDomain domain) {
        this.spheres = spheres;
        this.domain = domain;
        pairs = new PairList(spheres.xs.length);
        cells = new HashedCells(domain);
        heads = new int[HashedCells.slotsFor(spheres.xs.length) + 1];
    }

    /** Empties the hash for a new list of {@code count} spheres, and sizes its cells. */
    void reset(int count, float usualRadius, double extentX, double extentY) {
        this.usualRadius = usualRadius;
        cells.fit(count, CELL_RADII * usualRadius, extentX, extentY);
        entriesEnd = 0;
    }

    boolean isEmpty() {
        return entriesEnd == 0;
    }

    /**
     * Searches the first {@code count} spheres. Once it has cost more than a budget it gives up and returns false, and
     * must then be reset.
     */
    boolean find(int[] escapees, int size, int count, double budget) {
        pairs.size = 0;
        cost = AN_ESCAPEE * size;
        if (isEmpty()) {
            Arrays.fill(heads, 0, cells.slotCount + 1, NONE);
            for (int id = 0; id < count && cost <= budget; id++) {
                enter(id);
            }
        } else {
            for (int i = 0; i < size && cost <= budget; i++) {
                enter(escapees[i]);
            }
        }
        for (int i = 0; i < size && cost <= budget; i++) {
            visitAround(escapees[i], count);
        }
        while (visits > 0) {
            testVisits();
        }
        if (cost > budget) {
            return false;
        }
        pairs.sort();
        pairs.dropRepeats();
        return true;
    }

    private void enter(int id) {
        if (spheres.radii[id] <= usualRadius) {
            link(id, cells.slotAt(spheres.xs[id], spheres.ys[id], spheres.zs[id]));
            return;
        }
        int size = cells.cover(spheres, id, spheres.radii[id] * ColumnLayout.GROWTH - usualRadius, MOST_CELLS);
        cost += AN_ESCAPEE / 2;
        if (size == 0) {
            link(id, cells.slotCount);
        }
        for (int i = 0; i < size; i++) {
            link(id, cells.covered[i]);
        }
    }

    private void link(int id, int slot) {
        int at = entriesEnd;
        if (at + ENTRY > entries.length) {
            entries = Arrays.copyOf(entries, ArrayCapacity.above((long) ENTRY * spheres.xs.length + at));
        }
        entries[at + NEXT] = heads[slot];
        entries[at] = Float.floatToRawIntBits(spheres.xs[id]);
        entries[at + 1] = Float.floatToRawIntBits(spheres.ys[id]);
        entries[at + 2] = Float.floatToRawIntBits(spheres.zs[id]);
        entries[at + RADIUS] = Float.floatToRawIntBits(spheres.radii[id]);
        entries[at + ID] = id;
        heads[slot] = at;
        entriesEnd = at + ENTRY;
        cost += AN_ENTRY;
    }

    private void visitAround(int id, int count) {
        int size = cells.cover(spheres, id, (spheres.radii[id] + usualRadius) * ColumnLayout.GROWTH, count / 2);
        if (size == 0) {
            // It reaches so many cells that it is quicker to test every sphere.
            cost += A_CELL * count;
            for (int other = 0; other < count; other++) {
                test(id, other);
            }
            return;
        }
        cost += A_CELL * size;
        for (int i = 0; i <= size; i++) {
            while (visits == BATCH) {
                testVisits();
            }
            visitors[visits] = id;
            visited[visits++] = heads[i < size ? cells.covered[i] : cells.slotCount];
        }
    }

    /** Tests each visitor against one entry, and moves it on. A pair too many does no harm, so floats decide. */
    private void testVisits() {
        dropFinished();
        cost += A_TEST * visits;
        fetch();
        for (int i = 0; i < visits; i++) {
            int id = visitors[i];
            int at = visited[i];
            visited[i] = nexts[i];
            float dx = Float.intBitsToFloat(firsts[i]) - spheres.xs[id];
            float dy = Float.intBitsToFloat(entries[at + 1]) - spheres.ys[id];
            float dz = Float.intBitsToFloat(entries[at + 2]) - spheres.zs[id];
            float reach = Float.intBitsToFloat(entries[at + RADIUS]) + spheres.radii[id];
            float squared = dx * dx + dy * dy + dz * dz;
            if (squared <= reach * reach * 1.001f + EscapeKernel.TINY) {
                add(id, entries[at + ID]);
            } else if (domain.imagesMayTouch(squared, reach)) {
                test(id, entries[at + ID]);
            }
        }
    }

    /** Reads both ends of each entry, in a loop so short that many cache misses overlap. */
    private void fetch() {
        for (int i = 0; i < visits; i++) {
            firsts[i] = entries[visited[i]];
            nexts[i] = entries[visited[i] + NEXT];
        }
    }

    /** Without a branch, since about half the cells are empty. */
    private void dropFinished() {
        int left = 0;
        for (int i = 0; i < visits; i++) {
            int at = visited[i];
            visitors[left] = visitors[i];
            visited[left] = at;
            left += ~at >>> 31;
        }
        visits = left;
    }

    private void test(int a, int b) {
        if (domain.touch(spheres, a, b)) {
            add(a, b);
        }
    }

    private void add(int a, int b) {
        if (a != b) {
            long[] keys = pairs.withRoomFor(1);
            keys[pairs.size++] = pairs.key(a, b);
            cost += A_PAIR;
        }
    }
}
