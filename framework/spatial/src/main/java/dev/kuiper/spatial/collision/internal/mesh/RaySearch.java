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
        new MeshDescent(mesh, placed, TransformedTree.TOLERANCE * placed.extent()).run();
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

    /** Takes each corner from the mesh's own space straight to the ray's frame, by the same sums for every triangle. */
    private final class MeshDescent extends RayDescent {
        private final int mesh;
        private final TransformedTree placed;
        private final double tolerance;
        private final Coordinate x;
        private final Coordinate y;
        private final Coordinate z;

        MeshDescent(int mesh, TransformedTree placed, double tolerance) {
            super(placed.tree(), RaySearch.this,
                    Slab.of(0, FaceAxis.of(placed, 0), direction, 4 * tolerance),
                    Slab.of(1, FaceAxis.of(placed, 1), direction, 4 * tolerance),
                    Slab.of(2, FaceAxis.of(placed, 2), direction, 4 * tolerance));
            this.mesh = mesh;
            this.placed = placed;
            this.tolerance = tolerance;
            // Square to the ray, and at least 0.7 long.
            boolean alongX = Math.abs(direction.x()) > 0.7;
            Vec3 side = new Vec3(alongX ? -direction.z() : 0, alongX ? 0 : direction.z(), alongX ? direction.x() : -direction.y());
            x = Coordinate.along(side, placed);
            y = Coordinate.along(direction.cross(side), placed);
            z = Coordinate.along(direction, placed);
        }

        @Override
        void meet(int leaf) {
            float[] corners = placed.tree().corners;
            int at = placed.tree().firstCorner(leaf);
            double ax = x.of(corners, at);
            double bx = x.of(corners, at + 3);
            double cx = x.of(corners, at + 6);
            double ay = y.of(corners, at);
            double by = y.of(corners, at + 3);
            double cy = y.of(corners, at + 6);
            double distance = test.distance(snap(ax), snap(ay), z.of(corners, at), snap(bx), snap(by), z.of(corners, at + 3), snap(cx), snap(cy), z.of(corners, at + 6), tolerance);
            if (distance <= range) {
                range = any ? -1 : distance;
                hitTree = placed;
                hitMesh = mesh;
                hitLeaf = leaf;
            }
        }

        private double snap(double coordinate) {
            return Math.abs(coordinate) <= tolerance ? 0 : coordinate;
        }
    }

    /** One coordinate in the ray's frame, as a function of a corner's own three. */
    private record Coordinate(double x, double y, double z, double offset) {
        static Coordinate along(Vec3 axis, TransformedTree placed) {
            return new Coordinate(axis.dot(placed.x()), axis.dot(placed.y()), axis.dot(placed.z()), axis.dot(placed.offset()));
        }

        double of(float[] corners, int at) {
            return (x * corners[at] + y * corners[at + 1]) + (z * corners[at + 2] + offset);
        }
    }
}
