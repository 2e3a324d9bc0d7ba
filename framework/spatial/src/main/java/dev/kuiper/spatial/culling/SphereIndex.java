package dev.kuiper.spatial.culling;

import static dev.kuiper.spatial.culling.SphereTree.LEAF_FLOATS;
import static dev.kuiper.spatial.culling.SphereTree.NODE_FLOATS;
import static dev.kuiper.spatial.culling.SphereTree.WIDTH;
import static dev.kuiper.spatial.culling.SphereTree.WIDTH_BITS;

import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Spheres;
import java.util.Arrays;

/**
 * A culler for spheres that stand still, whose cost follows what is visible. It skips or accepts whole groups, and tests
 * a sphere only against the planes that cut its group.
 *
 * <p>It yields the table's ids in an order of its own, the same on every machine. They are those of {@link
 * Culler#scalar}, but for the near misses that rounding lets either keep. It works from a copy of the table, so it sees a
 * change only after {@link #refit}.
 */
public final class SphereIndex implements Culler {
    private static final int ALL_PLANES = (1 << Frustum.PLANES) - 1;

    private final SphereTree tree;
    private final Groups groups = Groups.fastest();
    private final SixPlanes planes = new SixPlanes();
    private final FoldedFrustum view = new FoldedFrustum();

    /** For each level and plane, a bit for each child of the open node that the plane cuts. */
    private final int[][] cuts;

    /** For each leaf of the open node, a bit for each culled sphere. */
    private final int[] culled = new int[WIDTH];

    private SphereIndex(SphereTree tree) {
        this.tree = tree;
        cuts = new int[tree.levels.length][Frustum.PLANES];
    }

    /** Indexes up to 2<sup>28</sup> spheres, on several threads when there are many. */
    public static SphereIndex of(Spheres spheres) {
        return new SphereIndex(new SphereTree(spheres));
    }

    /**
     * Reads the table again, and allocates nothing. Spheres keep their groups, so the answers are right however far they
     * moved, but culling slows as neighbours part. Build a new index then.
     */
    public void refit() {
        tree.refit();
    }

    /** The size of the index's arrays in bytes, without the table: about 21 a sphere. */
    public long bytes() {
        return tree.bytes();
    }

    @Override
    public int cull(Frustum frustum, double x, double y, double z, int[] visible) {
        TableCuller.requireRoom(tree.ids.length, visible);
        planes.set(frustum, x, y, z);
        if (view.set(planes)) {
            planes.takeFarPlane(view);
        }
        return tree.ids.length == 0 ? 0 : visit(tree.levels.length - 1, 0, ALL_PLANES, visible, 0);
    }

    /** Adds a node's visible ids to a list of {@code size} ids, and returns its new size. */
    private int visit(int level, int node, int cuttingPlanes, int[] visible, int size) {
        int[] cut = cuts[level];
        int kept = classify(level, node, cuttingPlanes, cut);
        int edge = kept & (cut[0] | cut[1] | cut[2] | cut[3] | cut[4] | cut[5]);
        int found = accept(level, node, kept & ~edge, visible, size);
        if (level == 1) {
            return testLeaves(node, edge, cuttingPlanes, cut, visible, found);
        }
        for (; edge != 0; edge &= edge - 1) {
            int child = Integer.numberOfTrailingZeros(edge);
            int cutting = 0;
            for (int plane = 0; plane < Frustum.PLANES; plane++) {
                cutting |= ((cut[plane] >>> child) & 1) << plane;
            }
            found = visit(level - 1, node * WIDTH + child, cutting, visible, found);
        }
        return found;
    }

    /**
     * Returns a bit for each child that no plane rejects, and notes which each plane cuts.
     *
     * <p>Against a plane, a child stands for two spheres: its largest at its innermost corner, and its smallest at its
     * outermost. Rounding keeps order, so no sphere in the child fares better than the first or worse than the second.
     */
    private int classify(int level, int node, int cuttingPlanes, int[] cut) {
        float[] p = planes.outward;
        float[] bounds = tree.levels[level];
        int kept = firstBits(tree.width(level, node));
        Arrays.fill(cut, 0);
        for (int left = cuttingPlanes; left != 0 && kept != 0; left &= left - 1) {
            int plane = Integer.numberOfTrailingZeros(left);
            int at = 4 * plane;
            int x = node * NODE_FLOATS + innerSide(p[at]);
            int y = node * NODE_FLOATS + WIDTH + innerSide(p[at + 1]);
            int z = node * NODE_FLOATS + 2 * WIDTH + innerSide(p[at + 2]);
            int smallest = node * NODE_FLOATS + 3 * WIDTH;
            kept &= ~groups.outside(p, at, bounds, x, y, z, smallest + LEAF_FLOATS);
            cut[plane] = groups.outside(p, at, bounds, x ^ LEAF_FLOATS, y ^ LEAF_FLOATS, z ^ LEAF_FLOATS, smallest);
        }
        return kept;
    }

    /** Copies the ids under whole children, a run of neighbours at a time. */
    private int accept(int level, int node, int children, int[] visible, int size) {
        // Runs of leaves are short and uneven, so full leaves are quicker one by one.
        if (level == 1 && (node + 1) * WIDTH * WIDTH <= tree.ids.length) {
            return groups.appendLeaves(children, tree.ids, node * WIDTH * WIDTH, visible, size);
        }
        int found = size;
        for (int left = children; left != 0; ) {
            int carried = left + Integer.lowestOneBit(left);
            int first = (node * WIDTH + Integer.numberOfTrailingZeros(left)) << (WIDTH_BITS * level);
            int end = (node * WIDTH + Integer.numberOfTrailingZeros(carried)) << (WIDTH_BITS * level);
            int length = Math.min(end, tree.ids.length) - first;
            System.arraycopy(tree.ids, first, visible, found, length);
            found += length;
            left &= carried;
        }
        return found;
    }

    private int testLeaves(int node, int leaves, int cuttingPlanes, int[] cut, int[] visible, int size) {
        float[] spheres = tree.levels[0];
        for (int rest = cuttingPlanes; rest != 0; rest &= rest - 1) {
            int plane = Integer.numberOfTrailingZeros(rest);
            for (int left = leaves & cut[plane]; left != 0; left &= left - 1) {
                int child = Integer.numberOfTrailingZeros(left);
                int x = (node * WIDTH + child) * LEAF_FLOATS;
                culled[child] |=
                        groups.outside(planes.outward, 4 * plane, spheres, x, x + WIDTH, x + 2 * WIDTH, x + 3 * WIDTH);
            }
        }
        int found = size;
        for (int left = leaves; left != 0; left &= left - 1) {
            int child = Integer.numberOfTrailingZeros(left);
            int leaf = node * WIDTH + child;
            found = groups.append(
                    firstBits(tree.width(0, leaf)) & ~culled[child], tree.ids, leaf * WIDTH, visible, found);
            culled[child] = 0;
        }
        return found;
    }

    /** From a node's least column to the one that lies farthest against an outward normal. */
    private static int innerSide(float normal) {
        return (Float.floatToRawIntBits(normal) >> 31) & LEAF_FLOATS;
    }

    private static int firstBits(int count) {
        return -1 >>> (WIDTH - count);
    }
}
