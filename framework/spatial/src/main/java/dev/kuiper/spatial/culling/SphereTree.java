package dev.kuiper.spatial.culling;

import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.internal.KdOrder;
import dev.kuiper.spatial.internal.Workers;
import java.util.Arrays;

/**
 * A copy of a table's spheres in k-d order, under a tree of their bounds. It has no pointers: node n of a level holds
 * entries {@code 32 n} to {@code 32 n + 31} of the level below.
 *
 * <p>A leaf is four columns of 32 floats: x, y, z and padded radius. A node is eight: the least of those four under each
 * child, then the greatest.
 */
final class SphereTree {
    static final int WIDTH_BITS = 5;
    static final int WIDTH = 1 << WIDTH_BITS;
    static final int LEAF_FLOATS = KdOrder.ROW * WIDTH;
    static final int NODE_FLOATS = 2 * LEAF_FLOATS;

    /** Keeps the leaves within one array. */
    static final int MAX_COUNT = 1 << 28;

    private static final int LEAVES_A_TASK = 512;

    /** The table's id of each sphere, in the tree's order. */
    final int[] ids;

    /** The leaves, then each level of nodes up to the root. There is always a root above the leaves. */
    final float[][] levels;

    private final Spheres spheres;
    private final Workers.Job refitLeaves = (task, thread) -> fitLeaves(task, true);

    SphereTree(Spheres spheres) {
        if (spheres.count() > MAX_COUNT) {
            throw new IllegalArgumentException(
                    "An index holds at most " + MAX_COUNT + " spheres, not " + spheres.count());
        }
        this.spheres = spheres;
        ids = new int[spheres.count()];
        int height = 2;
        while (entries(height) > 1) {
            height++;
        }
        levels = new float[height][];
        Arrays.setAll(levels, level -> new float[entries(level + 1) * (level == 0 ? LEAF_FLOATS : NODE_FLOATS)]);

        // The spheres are sorted as rows in the leaves' own array, so building needs no other.
        float[] rows = levels[0];
        for (int id = 0; id < ids.length; id++) {
            ids[id] = id;
            rows[KdOrder.ROW * id] = spheres.x(id);
            rows[KdOrder.ROW * id + 1] = spheres.y(id);
            rows[KdOrder.ROW * id + 2] = spheres.z(id);
            rows[KdOrder.ROW * id + 3] = spheres.paddedRadii()[id];
        }
        KdOrder.sort(rows, ids, WIDTH);
        Workers.SHARED.run(tasks(), (task, thread) -> {
            transpose(task);
            fitLeaves(task, false);
        });
        fitNodes();
    }

    /** How many entries the nodes of a level have in all: spheres at level 0, leaves at level 1, and so on. */
    int entries(int level) {
        return (int) (((ids.length - 1L) >> (WIDTH_BITS * level)) + 1);
    }

    /** How many of a node's 32 entries are in use. */
    int width(int level, int node) {
        return Math.min(WIDTH, entries(level) - node * WIDTH);
    }

    void refit() {
        Workers.SHARED.run(tasks(), refitLeaves);
        fitNodes();
    }

    long bytes() {
        return (long) Integer.BYTES * ids.length
                + Float.BYTES
                        * Arrays.stream(levels).mapToLong(level -> level.length).sum();
    }

    private int tasks() {
        return (entries(1) + LEAVES_A_TASK - 1) / LEAVES_A_TASK;
    }

    private int endOf(int task) {
        return Math.min(entries(1), (task + 1) * LEAVES_A_TASK);
    }

    private void transpose(int task) {
        float[] rows = new float[LEAF_FLOATS];
        for (int leaf = task * LEAVES_A_TASK; leaf < endOf(task); leaf++) {
            System.arraycopy(levels[0], leaf * LEAF_FLOATS, rows, 0, LEAF_FLOATS);
            for (int i = 0; i < LEAF_FLOATS; i++) {
                levels[0][leaf * LEAF_FLOATS + i] = rows[i % WIDTH * KdOrder.ROW + i / WIDTH];
            }
        }
    }

    private void fitLeaves(int task, boolean fromTable) {
        if (fromTable) {
            gather(task, 0, spheres.xs());
            gather(task, 1, spheres.ys());
            gather(task, 2, spheres.zs());
            gather(task, 3, spheres.paddedRadii());
        }
        for (int leaf = task * LEAVES_A_TASK; leaf < endOf(task); leaf++) {
            fit(0, leaf, leaf * LEAF_FLOATS, leaf * LEAF_FLOATS);
        }
    }

    private void gather(int task, int column, float[] source) {
        float[] leaves = levels[0];
        int end = Math.min(ids.length, endOf(task) * WIDTH);
        for (int i = task * LEAVES_A_TASK * WIDTH; i < end; i++) {
            leaves[(i >> WIDTH_BITS) * LEAF_FLOATS + column * WIDTH + (i & (WIDTH - 1))] = source[ids[i]];
        }
    }

    private void fitNodes() {
        for (int level = 1; level < levels.length - 1; level++) {
            for (int node = 0; node < entries(level + 1); node++) {
                fit(level, node, node * NODE_FLOATS, node * NODE_FLOATS + LEAF_FLOATS);
            }
        }
    }

    /** Writes a leaf's or node's bounds into its parent, given where its least and greatest values start. */
    private void fit(int level, int node, int least, int greatest) {
        float[] own = levels[level];
        int width = width(level, node);
        int slot = (node >> WIDTH_BITS) * NODE_FLOATS + (node & (WIDTH - 1));
        for (int column = 0; column < LEAF_FLOATS; column += WIDTH) {
            float min = Float.POSITIVE_INFINITY;
            float max = Float.NEGATIVE_INFINITY;
            for (int i = column; i < column + width; i++) {
                min = Math.min(min, own[least + i]);
                max = Math.max(max, own[greatest + i]);
            }
            levels[level + 1][slot + column] = min;
            levels[level + 1][slot + LEAF_FLOATS + column] = max;
        }
    }
}
