package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.bounds.Ray;
import dev.kuiper.spatial.collision.RayHit;
import dev.kuiper.spatial.collision.internal.Vec3;
import java.util.Optional;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One ray's search for the first triangle, or for any, in one mesh after another. */
public final class RaySearch {
    private final Vec3 origin;
    private final Vec3 direction;
    private final boolean any;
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
        direction = new Vec3(
                ray.direction().x(), ray.direction().y(), ray.direction().z());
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
        RayDescent descent = new MeshDescent(mesh, placed, TransformedTree.TOLERANCE * placed.extent());
        descent.limitTo(range);
        descent.descend();
    }

    public boolean found() {
        return hitTree != null;
    }

    public Optional<RayHit> hit() {
        if (hitTree == null) {
            return Optional.empty();
        }
        Vec3 a = hitTree.corner(hitLeaf, 0);
        Vec3 normal = hitTree.corner(hitLeaf, 1)
                .minus(a)
                .cross(hitTree.corner(hitLeaf, 2).minus(a));
        double length = Math.sqrt(normal.lengthSquared());
        Vector3dc outwards = length > 0x1p-500 && length < 0x1p500
                ? normal.times((hitTree.determinant() < 0 ? -1 : 1) / length).toJoml()
                : hitTree.triangle(hitLeaf).normal().unitOr(direction.times(-1)).toJoml();
        Vec3 point = origin.plus(direction.times(range));
        return Optional.of(new RayHit(hitMesh, hitTree.tree().item(hitLeaf), range, point.toJoml(), outwards));
    }

    /** Takes each corner from the mesh's own space straight to the ray's frame, by the same sums for every triangle. */
    private final class MeshDescent extends RayDescent {
        private final int mesh;
        private final TransformedTree placed;
        private final double tolerance;

        MeshDescent(int mesh, TransformedTree placed, double tolerance) {
            super(placed.tree(), placed.x(), placed.y(), placed.z(), placed.offset(), direction, 4 * tolerance);
            this.mesh = mesh;
            this.placed = placed;
            this.tolerance = tolerance;
        }

        @Override
        void meet(int leaf) {
            float[] corners = placed.tree().corners;
            int at = placed.tree().firstCorner(leaf);
            // Square to the ray, and at least 0.7 long.
            boolean alongX = Math.abs(direction.x()) > 0.7;
            Vec3 side = new Vec3(
                    alongX ? -direction.z() : 0, alongX ? 0 : direction.z(), alongX ? direction.x() : -direction.y());
            Coordinate right = Coordinate.along(side, placed);
            Coordinate up = Coordinate.along(direction.cross(side), placed);
            double ax = snap(right.of(corners, at));
            double bx = snap(right.of(corners, at + 3));
            double cx = snap(right.of(corners, at + 6));
            double ay = snap(up.of(corners, at));
            double by = snap(up.of(corners, at + 3));
            double cy = snap(up.of(corners, at + 6));
            if (!RayTriangle.clearlyMisses(ax, ay, bx, by, cx, cy, tolerance)) {
                Coordinate ahead = Coordinate.along(direction, placed);
                offer(
                        leaf,
                        RayTriangle.distance(
                                ax,
                                ay,
                                ahead.of(corners, at),
                                bx,
                                by,
                                ahead.of(corners, at + 3),
                                cx,
                                cy,
                                ahead.of(corners, at + 6),
                                tolerance));
            }
        }

        private void offer(int leaf, double distance) {
            if (distance <= range) {
                range = any ? -1 : distance;
                hitTree = placed;
                hitMesh = mesh;
                hitLeaf = leaf;
                limitTo(range);
            }
        }

        private double snap(double coordinate) {
            return Math.abs(coordinate) <= tolerance ? 0 : coordinate;
        }
    }

    /** One coordinate in the ray's frame, as a function of a corner's own three. */
    private record Coordinate(double x, double y, double z, double offset) {
        static Coordinate along(Vec3 axis, TransformedTree placed) {
            return new Coordinate(
                    axis.dot(placed.x()), axis.dot(placed.y()), axis.dot(placed.z()), axis.dot(placed.offset()));
        }

        double of(float[] corners, int at) {
            return (x * corners[at] + y * corners[at + 1]) + (z * corners[at + 2] + offset);
        }
    }
}
