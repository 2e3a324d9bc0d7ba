package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.internal.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The top level of a two-level hierarchy: an AABB tree whose items are placed meshes. */
public final class InstanceTree {
    /** The share of its distance by which a box or a query is widened: well above the meshes' own tolerance. */
    static final double MARGIN = 16 * TransformedTree.TOLERANCE;

    /** Keeps the boxes' floats finite. */
    private static final double FARTHEST = 1e37;

    private final TransformedTree[] meshes;

    /** The mesh of each item. Those with no triangles are left out. */
    private final int[] ids;

    /** The boxes are measured from the median place, so that floats stay tight around a level far from the origin. */
    final Vec3 anchor;

    final AabbTree tree;

    /** For each mesh that is one of the {@link Giants}, where it need not be asked. */
    private final @Nullable Clearance[] clearances;

    /** A question for one mesh, which is measured from the true origin. */
    interface MeshTest {
        boolean passes(int id, TransformedTree mesh);
    }

    /** Takes meshes that are measured from the true origin. */
    public InstanceTree(List<TransformedTree> placed) {
        meshes = placed.toArray(TransformedTree[]::new);
        ids = IntStream.range(0, meshes.length)
                .filter(id -> !meshes[id].tree().isEmpty())
                .toArray();
        for (int id : ids) {
            if (meshes[id].extent() > FARTHEST) {
                throw new IllegalArgumentException(
                        "Mesh %s reaches farther than %s from the origin".formatted(id, FARTHEST));
            }
        }
        anchor = ids.length == 0 ? Vec3.ZERO : median();
        float[] boxes = new float[6 * ids.length];
        float[][] centers = new float[3][ids.length];
        for (int item = 0; item < ids.length; item++) {
            TransformedTree mesh = meshes[ids[item]];
            double[] box = mesh.bounds(MARGIN * (mesh.extent() + anchor.manhattanLength()));
            for (int axis = 0; axis < 3; axis++) {
                centers[axis][item] = (float) ((box[axis] + box[axis + 3]) / 2 - anchor.get(axis));
                boxes[6 * item + axis] = Math.nextDown((float) (box[axis] - anchor.get(axis)));
                boxes[6 * item + 3 + axis] = Math.nextUp((float) (box[axis + 3] - anchor.get(axis)));
            }
        }
        clearances = Giants.clearances(meshes, ids, boxes, anchor);
        tree = new AabbTree(boxes, centers, 0);
    }

    /** The id of the mesh in a place among the leaves. */
    int id(int place) {
        return ids[tree.order[place]];
    }

    TransformedTree mesh(int id) {
        return meshes[id];
    }

    /** Where a mesh need not be asked, or null unless it is a giant. */
    @Nullable
    Clearance clearance(int id) {
        return clearances[id];
    }

    /** Whether a solid sphere touches any mesh. */
    public boolean touches(Vec3 center, double radius) {
        double reach = radius + MARGIN * (radius + center.manhattanLength());
        double[] box = {
            center.x() - reach,
            center.y() - reach,
            center.z() - reach,
            center.x() + reach,
            center.y() + reach,
            center.z() + reach
        };
        return anyNear(box, (id, mesh) -> NearestPointSearch.any(mesh, center, radius));
    }

    /** Whether a mesh that is measured from the true origin touches any of these. */
    public boolean touches(TransformedTree other) {
        return !other.tree().isEmpty()
                && anyNear(other.bounds(MARGIN * other.extent()), (id, mesh) -> new MeshContactSearch(
                                mesh.relativeTo(other.offset()), other.relativeTo(other.offset()))
                        .touches());
    }

    /** Tests the meshes near a box, given as its least coordinates and then its greatest, until one passes. */
    boolean anyNear(double[] box, MeshTest test) {
        return !tree.isEmpty() && anyNear(box, test, 0);
    }

    private boolean anyNear(double[] box, MeshTest test, int node) {
        float[] boxes = tree.boxes;
        int at = 6 * node;
        if (boxes[at] + anchor.x() > box[3]
                || boxes[at + 1] + anchor.y() > box[4]
                || boxes[at + 2] + anchor.z() > box[5]
                || boxes[at + 3] + anchor.x() < box[0]
                || boxes[at + 4] + anchor.y() < box[1]
                || boxes[at + 5] + anchor.z() < box[2]) {
            return false;
        }
        if (tree.isLeaf(node)) {
            int id = id(tree.place(node));
            Clearance clearance = clearances[id];
            return (clearance == null || !clearance.holds(box)) && test.passes(id, meshes[id]);
        }
        return anyNear(box, test, node + 1) || anyNear(box, test, tree.secondChild(node));
    }

    private Vec3 median() {
        double[][] least = new double[3][ids.length];
        for (int item = 0; item < ids.length; item++) {
            double[] box = meshes[ids[item]].bounds(0);
            for (int axis = 0; axis < 3; axis++) {
                least[axis][item] = box[axis];
            }
        }
        Arrays.stream(least).forEach(Arrays::sort);
        return new Vec3(least[0][ids.length / 2], least[1][ids.length / 2], least[2][ids.length / 2]);
    }
}
