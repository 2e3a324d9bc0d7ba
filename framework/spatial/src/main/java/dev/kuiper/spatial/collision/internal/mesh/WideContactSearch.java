package dev.kuiper.spatial.collision.internal.mesh;

import static dev.kuiper.spatial.collision.internal.mesh.SimdSpans.BLOCK;
import static dev.kuiper.spatial.collision.internal.mesh.SimdSpans.SPREAD;

/**
 * Tells whether two placed trees touch, by descending their wide trees with vectors. It opens the larger of two nodes, and
 * tries the nearest child first. Each level of the descent keeps its spans in a block of its own.
 */
final class WideContactSearch {
    /**
     * Floats cannot see a hair's breadth between flat faces, and would open all their boxes. A search that has found this
     * many pairs of nodes near each other therefore checks the rest in doubles too.
     */
    private static final int PATIENCE = 256;

    private static final ThreadLocal<float[]> BLOCKS = ThreadLocal.withInitial(() -> new float[0]);

    private final LeafTest exact;
    private final SimdSpans first;
    private final SimdSpans second;
    private final float[] blocks;
    private final int[] gaps = new int[WideTree.WIDTH];
    private long nearPairs;

    /** Whether a leaf's triangle touches the one that the other tree holds. */
    interface LeafTest {
        boolean touches(ProjectedTree tree, int leaf, ProjectedTree held);
    }

    WideContactSearch(ProjectedTree first, ProjectedTree second, LeafTest exact) {
        this.exact = exact;
        blocks = blocks(1 + first.tree.wide.depth + second.tree.wide.depth);
        this.first = new SimdSpans(first, blocks);
        this.second = new SimdSpans(second, blocks);
    }

    private static float[] blocks(int count) {
        float[] kept = BLOCKS.get();
        if (kept.length < BLOCK * count) {
            kept = new float[BLOCK * count];
            BLOCKS.set(kept);
        }
        return kept;
    }

    boolean touches() {
        first.storeRoot(0);
        second.storeRoot(1);
        return descend(first, 0, 0, second, 0, 1, BLOCK);
    }

    /** Takes a node of each wide tree with the lane of its spans, and the first free block. */
    private boolean descend(SimdSpans a, int nodeA, int atA, SimdSpans b, int nodeB, int atB, int block) {
        boolean splitA = blocks[atA + SPREAD] > blocks[atB + SPREAD];
        SimdSpans split = splitA ? a : b;
        SimdSpans held = splitA ? b : a;
        int heldNode = splitA ? nodeB : nodeA;
        int heldAt = splitA ? atB : atA;
        long group = split.open(splitA ? nodeA : nodeB, heldAt, block, gaps);
        int lanes = WideTree.lanes(group);
        if (lanes == 0 || (++nearPairs > PATIENCE && areApart(a, nodeA, b, nodeB))) {
            return false;
        }
        for (int lane = WideDescent.nearest(lanes, gaps); lanes != 0; lane = Integer.numberOfTrailingZeros(lanes)) {
            lanes &= ~(1 << lane);
            int child = WideTree.member(group, lane);
            if (WideTree.holdsLeaves(group)
                    ? descendToLeaf(held, heldNode, split, child, block + lane, block + BLOCK)
                    : descend(split, child, block + lane, held, heldNode, heldAt, block + BLOCK)) {
                return true;
            }
        }
        return false;
    }

    private static boolean areApart(SimdSpans a, int nodeA, SimdSpans b, int nodeB) {
        b.projected.holdBox(b.wide.sources[nodeB]);
        return a.projected.distance(a.wide.sources[nodeA], b.projected) < 0;
    }

    /** Narrows a leaf's spans to its triangle's. */
    private boolean descendToLeaf(SimdSpans tree, int node, SimdSpans other, int place, int at, int block) {
        other.projected.holdTriangle(other.wide.leaves[place]);
        other.storeHeld(at);
        return descendToTriangle(tree, node, other.projected, at, block);
    }

    private boolean descendToTriangle(SimdSpans split, int node, ProjectedTree held, int heldAt, int block) {
        if (!split.projected.nearPlane(split.wide.sources[node], held)) {
            return false;
        }
        long group = split.open(node, heldAt, block, gaps);
        for (int lanes = WideTree.lanes(group); lanes != 0; lanes &= lanes - 1) {
            int child = WideTree.member(group, Integer.numberOfTrailingZeros(lanes));
            if (WideTree.holdsLeaves(group)
                    ? exact.touches(split.projected, split.wide.leaves[child], held)
                    : descendToTriangle(split, child, held, heldAt, block)) {
                return true;
            }
        }
        return false;
    }
}
