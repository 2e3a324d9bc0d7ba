package dev.kuiper.spatial.collision.internal.bodies;

import static dev.kuiper.spatial.internal.KdOrder.ROW;

import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.internal.KdOrder;
import java.util.Arrays;

/**
 * A tree of boxes over a copy of the bodies, which catches up with them when it is next searched. A body that moves a little has
 * its leaf refitted. One that is new, or has left its leaf's fence, is loose: every search tests it. The tree is built again once
 * those tests have cost as much as a build, so no pattern of changes and searches costs much over twice the best plan.
 */
public final class BodyTree {
    private static final int LEAF = 8;

    /** Floats a box: its least corner, and then its greatest. */
    static final int BOX = 6;

    /** What building costs for each body, in tests of a loose one. */
    private static final int BUILD_COST = 50;

    /** How far a fence lies outside its leaf's box as it was built, as a share of that box's longest side. */
    private static final float FENCE = 0.3f;

    private static final int NOWHERE = -1;

    private final BodyTable table;

    // The entries: first those in leaves, and then the loose ones. One that its body has left has no layers.
    float[] spheres = {};
    int[] slots = {};
    private int[] layers = {};
    private int built;
    private int entries;
    private int[] entryOfSlot = {};
    private KdOrder order = new KdOrder(spheres, slots);

    // The nodes. The root is 1, and the children of n are 2n and 2n + 1.
    float[] boxes = {};
    private int[] nodeLayers = {};
    private float[] fences = {};
    private int firstLeaf;

    /** The slots that have changed since the last search, unless there are too many to be worth listing. */
    private int[] changed = {};

    private int changes;
    private long looseTests;

    public BodyTree(BodyTable table) {
        this.table = table;
    }

    /** Notes that a slot's body has come, gone or changed. */
    public void changed(int slot) {
        if (changes < changed.length) {
            changed[changes++] = slot;
        }
    }

    void search(BodySearch search, int mask) {
        catchUp();
        looseTests += entries - built;
        if (looseTests > (long) BUILD_COST * table.count()) {
            build();
        }
        test(search, mask, built, entries);
        if (built > 0 && (nodeLayers[1] & mask) != 0 && search.bound(BOX) <= search.limit) {
            descend(search, mask, 1);
        }
    }

    private void descend(BodySearch search, int mask, int node) {
        if (node >= firstLeaf) {
            int first = (node - firstLeaf) * LEAF;
            test(search, mask, first, Math.min(built, first + LEAF));
            return;
        }
        double left = (nodeLayers[2 * node] & mask) == 0 ? BodySearch.NEVER : search.bound(2 * node * BOX);
        double right = (nodeLayers[2 * node + 1] & mask) == 0 ? BodySearch.NEVER : search.bound((2 * node + 1) * BOX);
        int near = right < left ? 2 * node + 1 : 2 * node;
        if ((right < left ? right : left) <= search.limit) {
            descend(search, mask, near);
            if ((right < left ? left : right) <= search.limit) {
                descend(search, mask, near ^ 1);
            }
        }
    }

    private void test(BodySearch search, int mask, int first, int end) {
        for (int entry = first; entry < end; entry++) {
            if ((layers[entry] & mask) != 0) {
                search.test(entry);
            }
        }
    }

    long handle(int entry) {
        return table.handleIn(slots[entry]);
    }

    private void catchUp() {
        if (entryOfSlot.length < table.spheres().count()) {
            allocate(table.spheres().count());
        }
        if (changes == changed.length) {
            for (int slot = 0; slot < table.slots(); slot++) {
                copy(slot);
            }
            refit();
        } else {
            for (int i = 0; i < changes; i++) {
                int entry = entryOfSlot[changed[i]];
                copy(changed[i]);
                for (int node = firstLeaf + entry / LEAF; entry != NOWHERE && entry < built && node > 0; node /= 2) {
                    fit(node);
                }
            }
        }
        changes = 0;
    }

    /** Starts afresh, with every body to be copied. A body has at most one entry that it has left, and one more. */
    private void allocate(int capacity) {
        spheres = new float[ROW * 2 * capacity];
        slots = new int[2 * capacity];
        layers = new int[2 * capacity];
        order = new KdOrder(spheres, slots);
        entryOfSlot = new int[capacity];
        Arrays.fill(entryOfSlot, NOWHERE);
        int leaves = leavesFor(capacity);
        boxes = new float[2 * leaves * BOX];
        nodeLayers = new int[2 * leaves];
        fences = new float[leaves * BOX];
        changed = new int[capacity / 32 + 1];
        changes = changed.length;
        built = 0;
        entries = 0;
        firstLeaf = 0;
    }

    private static int leavesFor(int bodies) {
        return Math.max(1, 2 * Integer.highestOneBit((bodies - 1) / LEAF));
    }

    /** Brings a slot's entry up to date, but not the boxes around it. */
    private void copy(int slot) {
        int row = table.rowIn(slot);
        int entry = entryOfSlot[slot];
        if (entry != NOWHERE && entry < built && (row < 0 || !isFenced(row, entry / LEAF * BOX))) {
            layers[entry] = 0;
            entry = NOWHERE;
        }
        if (row >= 0) {
            write(entry == NOWHERE ? entries++ : entry, slot, row);
            return;
        }
        if (entry != NOWHERE) {
            entries--;
            System.arraycopy(spheres, ROW * entries, spheres, ROW * entry, ROW);
            layers[entry] = layers[entries];
            slots[entry] = slots[entries];
            entryOfSlot[slots[entry]] = entry;
        }
        entryOfSlot[slot] = NOWHERE;
    }

    private void write(int entry, int slot, int row) {
        Spheres own = table.spheres();
        spheres[ROW * entry] = own.x(row);
        spheres[ROW * entry + 1] = own.y(row);
        spheres[ROW * entry + 2] = own.z(row);
        spheres[ROW * entry + 3] = own.radius(row);
        layers[entry] = table.layersAt(row);
        slots[entry] = slot;
        entryOfSlot[slot] = entry;
    }

    private boolean isFenced(int row, int fence) {
        Spheres own = table.spheres();
        float radius = own.radius(row);
        return own.x(row) - radius >= fences[fence]
                && own.y(row) - radius >= fences[fence + 1]
                && own.z(row) - radius >= fences[fence + 2]
                && own.x(row) + radius <= fences[fence + 3]
                && own.y(row) + radius <= fences[fence + 4]
                && own.z(row) + radius <= fences[fence + 5];
    }

    private void build() {
        entries = 0;
        for (int slot = table.nextTaken(0); slot < table.slots(); slot = table.nextTaken(slot + 1)) {
            write(entries++, slot, table.rowIn(slot));
        }
        built = entries;
        order.sortFirst(built, LEAF);
        for (int entry = 0; entry < built; entry++) {
            entryOfSlot[slots[entry]] = entry;
            layers[entry] = table.layersAt(table.rowIn(slots[entry]));
        }
        firstLeaf = built == 0 ? 0 : leavesFor(built);
        refit();
        for (int leaf = 0; leaf < firstLeaf; leaf++) {
            int box = (firstLeaf + leaf) * BOX;
            float room = FENCE
                    * Math.max(
                            boxes[box + 3] - boxes[box],
                            Math.max(boxes[box + 4] - boxes[box + 1], boxes[box + 5] - boxes[box + 2]));
            for (int i = 0; i < BOX; i++) {
                fences[leaf * BOX + i] = boxes[box + i] + (i < 3 ? -room : room);
            }
        }
        looseTests = 0;
    }

    private void refit() {
        for (int node = 2 * firstLeaf - 1; node > 0; node--) {
            fit(node);
        }
    }

    private void fit(int node) {
        if (node >= firstLeaf) {
            fitLeaf(node);
            return;
        }
        int left = 2 * node * BOX;
        for (int i = 0; i < 3; i++) {
            boxes[node * BOX + i] = Math.min(boxes[left + i], boxes[left + BOX + i]);
            boxes[node * BOX + 3 + i] = Math.max(boxes[left + 3 + i], boxes[left + BOX + 3 + i]);
        }
        nodeLayers[node] = nodeLayers[2 * node] | nodeLayers[2 * node + 1];
    }

    private void fitLeaf(int node) {
        int first = (node - firstLeaf) * LEAF;
        int end = Math.min(built, first + LEAF);
        int all = 0;
        for (int axis = 0; axis < 3; axis++) {
            float min = Float.POSITIVE_INFINITY;
            float max = Float.NEGATIVE_INFINITY;
            for (int entry = first; entry < end; entry++) {
                if (layers[entry] != 0) {
                    min = Math.min(min, spheres[ROW * entry + axis] - spheres[ROW * entry + 3]);
                    max = Math.max(max, spheres[ROW * entry + axis] + spheres[ROW * entry + 3]);
                    all |= layers[entry];
                }
            }
            boxes[node * BOX + axis] = all == 0 ? min : Math.nextDown(min);
            boxes[node * BOX + 3 + axis] = all == 0 ? max : Math.nextUp(max);
        }
        nodeLayers[node] = all;
    }
}
