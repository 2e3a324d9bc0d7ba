package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.bounds.Ray;
import dev.kuiper.spatial.collision.RayHit;
import dev.kuiper.spatial.collision.internal.Vec3;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One ray's search for the first triangle, or for any, in one mesh after another. */
public final class RaySearch {
    private final Vec3 origin;
    private final Vec3 direction;
    private final boolean any;
    private final RayTriangle test = new RayTriangle();
    private double range;
    private @Nullable TransformedTree hitTree;
    private int hitMesh;
    private int hitLeaf;

    /** With {@code any}, the first triangle that is found ends the search. */
    public RaySearch(Ray ray, double range, boolean any) {
        if (!(range >= 0)) {
            throw new IllegalArgumentException("A ray's range must be 0 or more, not " + range);
        }
        origin = new Vec3(ray.origin().x(), ray.origin().y(), ray.origin().z());
        direction = new Vec3(ray.direction().x(), ray.direction().y(), ray.direction().z());
        this.range = range;
        this.any = any;
    }

    public Vec3 origin() {
        return origin;
    }

    Vec3 direction() {
        return direction;
    }

    /** Nothing farther can change the answer. It is negative once nothing at all can. */
    double range() {
        return range;
    }

    /** Searches a mesh that is measured from the ray's origin. */
    public void cast(int mesh, TransformedTree placed) {
        if (!placed.tree().isEmpty()) {
            new Descent(mesh, placed).descend(0);
        }
    }

    public boolean found() {
        return hitTree != null;
    }

    public Optional<RayHit> hit() {
        if (hitTree == null) {
            return Optional.empty();
        }
        Vec3 normal = hitTree.triangle(hitLeaf).normal().unitOr(direction.times(-1));
        Vec3 point = origin.plus(direction.times(range));
        return Optional.of(new RayHit(hitMesh, hitTree.tree().item(hitLeaf), range, point.toJoml(), normal.toJoml()));
    }

    private final class Descent {
        private final int mesh;
        private final TransformedTree placed;
        private final MeshTree tree;
        private final double tolerance;
        private final RaySlabs slabs;

        Descent(int mesh, TransformedTree placed) {
            this.mesh = mesh;
            this.placed = placed;
            tree = placed.tree();
            tolerance = TransformedTree.TOLERANCE * placed.extent();
            slabs = new RaySlabs(tree, placed.x(), placed.y(), placed.z(), placed.offset(), direction, 8 * tolerance);
        }

        void descend(int node) {
            if (!(slabs.entry(node, range) >= 0)) {
                return;
            }
            if (!tree.isLeaf(node)) {
                descend(node + 1);
                descend(tree.secondChild(node));
                return;
            }
            Vec3 u = direction.cross(Math.abs(direction.x()) < 0.7 ? Vec3.X : Vec3.Y);
            Vec3 v = direction.cross(u);
            Triangle t = placed.triangle(node);
            double distance = test.distance(snap(t.a().dot(u)), snap(t.a().dot(v)), t.a().dot(direction),
                snap(t.b().dot(u)), snap(t.b().dot(v)), t.b().dot(direction),
                snap(t.c().dot(u)), snap(t.c().dot(v)), t.c().dot(direction), tolerance);
            if (distance <= range) {
                range = any ? -1 : distance;
                hitTree = placed;
                hitMesh = mesh;
                hitLeaf = node;
            }
        }

        private double snap(double coordinate) {
            return Math.abs(coordinate) <= tolerance ? 0 : coordinate;
        }
    }
}
