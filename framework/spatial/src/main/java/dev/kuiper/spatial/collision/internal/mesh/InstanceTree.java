package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.internal.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The top level of a two-level hierarchy: an AABB tree whose items are placed meshes. */
public final class InstanceTree {
    /** The share of its distance by which a box or a query is widened: well above the meshes' own tolerance. */
    private static final double MARGIN = 16 * TransformedTree.TOLERANCE;

    /** Keeps the boxes' floats finite. */
    private static final double FARTHEST = 1e37;

    private final TransformedTree[] meshes;

    /** The mesh of each item. Those with no triangles are left out. */
    private final int[] ids;

    /** The boxes are measured from the median place, so that floats stay tight around a level far from the origin. */
    private final Vec3 anchor;

    private final AabbTree tree;

    /** Takes meshes that are measured from the true origin. */
    public InstanceTree(List<TransformedTree> placed) {
        meshes = placed.toArray(TransformedTree[]::new);
        ids = IntStream.range(0, meshes.length).filter(id -> !meshes[id].tree().isEmpty()).toArray();
        for (int id : ids) {
            if (meshes[id].extent() > FARTHEST) {
                throw new IllegalArgumentException("Mesh %s reaches farther than %s from the origin".formatted(id, FARTHEST));
            }
        }
        anchor = ids.length == 0 ? Vec3.ZERO : new Vec3(median(0), median(1), median(2));
        float[] boxes = new float[6 * ids.length];
        float[][] centers = new float[3][ids.length];
        for (int item = 0; item < ids.length; item++) {
            TransformedTree mesh = meshes[ids[item]];
            double margin = MARGIN * (mesh.extent() + anchor.manhattanLength());
            for (int axis = 0; axis < 3; axis++) {
                double center = center(mesh, axis) - anchor.get(axis);
                double reach = row(mesh, axis).abs().dot(mesh.tree().halfSize(0)) + margin;
                centers[axis][item] = (float) center;
                boxes[6 * item + axis] = Math.nextDown((float) (center - reach));
                boxes[6 * item + 3 + axis] = Math.nextUp((float) (center + reach));
            }
        }
        tree = new AabbTree(boxes, centers);
    }

    /** Takes a ray's search through the meshes whose boxes it meets, nearest first. */
    public void cast(RaySearch search) {
        if (!tree.isEmpty()) {
            Vec3 offset = anchor.minus(search.origin());
            RaySlabs slabs = new RaySlabs(tree, Vec3.X, Vec3.Y, Vec3.Z, offset, search.direction(), MARGIN * offset.manhattanLength());
            cast(search, slabs, 0, slabs.entry(0, search.range()));
        }
    }

    /** Hands over at least every triangle that touches a box. */
    public void forEachTriangle(BoxSearch search) {
        if (!tree.isEmpty()) {
            forEachTriangle(search, 0);
        }
    }

    private void cast(RaySearch search, RaySlabs slabs, int node, double entry) {
        if (!(entry <= search.range())) {
            return;
        }
        if (tree.isLeaf(node)) {
            int id = ids[tree.item(node)];
            search.cast(id, meshes[id].relativeTo(search.origin()));
            return;
        }
        int second = tree.secondChild(node);
        double toFirst = slabs.entry(node + 1, search.range());
        double toSecond = slabs.entry(second, search.range());
        boolean swap = toSecond < toFirst;
        cast(search, slabs, swap ? second : node + 1, swap ? toSecond : toFirst);
        cast(search, slabs, swap ? node + 1 : second, swap ? toFirst : toSecond);
    }

    private void forEachTriangle(BoxSearch search, int node) {
        if (!search.overlaps(tree.boxes, node, anchor)) {
            return;
        }
        if (tree.isLeaf(node)) {
            int id = ids[tree.item(node)];
            search.visit(id, meshes[id]);
        } else {
            forEachTriangle(search, node + 1);
            forEachTriangle(search, tree.secondChild(node));
        }
    }

    private double median(int axis) {
        double[] centers = Arrays.stream(ids).mapToDouble(id -> center(meshes[id], axis)).sorted().toArray();
        return centers[centers.length / 2];
    }

    private static double center(TransformedTree mesh, int axis) {
        return mesh.offset().get(axis) + row(mesh, axis).dot(mesh.tree().center(0));
    }

    private static Vec3 row(TransformedTree mesh, int axis) {
        return new Vec3(mesh.x().get(axis), mesh.y().get(axis), mesh.z().get(axis));
    }
}
