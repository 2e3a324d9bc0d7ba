package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.bounds.Ray;
import dev.kuiper.spatial.collision.RayHit;
import dev.kuiper.spatial.collision.internal.Vec3;
import java.util.Optional;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A ray's search for the first triangle, or for any, in one mesh or in many. Each thread has one, which it uses again,
 * so only a hit that is handed out is allocated.
 */
public final class RaySearch {
    private static final ThreadLocal<RaySearch> SEARCHES = ThreadLocal.withInitial(RaySearch::new);

    private final QueryFrame frame = new QueryFrame();
    private final RayDescent amongMeshes = new RayDescent();
    private final RayDescent amongTriangles = new RayDescent();
    private final RayTriangle triangle = new RayTriangle();
    private final Coordinate right = new Coordinate();
    private final Coordinate up = new Coordinate();
    private final Coordinate ahead = new Coordinate();
    private final double[] corners = new double[9];
    private double dx;
    private double dy;
    private double dz;
    private boolean any;

    /** Nothing farther can change the answer. It is negative once nothing at all can. */
    private double range;

    private int hitMesh;
    private int hitPlace;

    private RaySearch() {}

    /** Where a ray first meets a mesh. */
    public static Optional<RayHit> first(MeshTree tree, Matrix4dc placed, Ray ray, double range) {
        RaySearch search = begin(ray, range, false);
        search.frame.place(placed);
        return search.cast(0, tree) ? Optional.of(search.hit(tree)) : Optional.empty();
    }

    /** Where a ray first meets any of many meshes. */
    public static Optional<RayHit> first(InstanceTree meshes, Ray ray, double range) {
        RaySearch search = begin(ray, range, false);
        if (!search.cast(meshes)) {
            return Optional.empty();
        }
        TransformedTree placed = meshes.mesh(search.hitMesh);
        search.frame.place(placed);
        return Optional.of(search.hit(placed.tree()));
    }

    /** Whether a ray meets a mesh. */
    public static boolean any(MeshTree tree, Matrix4dc placed, Ray ray, double range) {
        RaySearch search = begin(ray, range, true);
        search.frame.place(placed);
        return search.cast(0, tree);
    }

    /** Whether a ray meets any of many meshes. */
    public static boolean any(InstanceTree meshes, Ray ray, double range) {
        return begin(ray, range, true).cast(meshes);
    }

    private static RaySearch begin(Ray ray, double range, boolean any) {
        if (!(range >= 0)) {
            throw new IllegalArgumentException("A ray's range must be 0 or more, not " + range);
        }
        RaySearch search = SEARCHES.get();
        search.frame.measureFrom(
                ray.origin().x(), ray.origin().y(), ray.origin().z());
        search.dx = ray.direction().x();
        search.dy = ray.direction().y();
        search.dz = ray.direction().z();
        search.range = range;
        search.any = any;
        return search;
    }

    /** Searches the meshes whose boxes the ray meets. */
    private boolean cast(InstanceTree meshes) {
        frame.place(Vec3.X, Vec3.Y, Vec3.Z, meshes.anchor);
        amongMeshes.aim(meshes.tree, frame, dx, dy, dz, InstanceTree.MARGIN * frame.offsetLength());
        amongMeshes.limitTo(range);
        boolean found = false;
        for (int place; (place = amongMeshes.next(meshes.tree.wide, true)) >= 0; ) {
            int id = meshes.id(place);
            frame.place(meshes.mesh(id));
            found |= cast(id, meshes.mesh(id).tree());
            amongMeshes.limitTo(range);
        }
        return found;
    }

    /** Searches the mesh that the frame places, and tells whether it has the best hit so far. */
    private boolean cast(int mesh, MeshTree tree) {
        double tolerance = frame.tolerance(tree);
        amongTriangles.aim(tree, frame, dx, dy, dz, 4 * tolerance);
        amongTriangles.limitTo(range);
        boolean found = false;
        boolean faced = false;
        for (int place; (place = amongTriangles.next(tree.wide, !any)) >= 0; ) {
            if (!faced) {
                faceTheRay();
                faced = true;
            }
            double distance = distance(tree.corners, 9 * place, tolerance);
            if (distance <= range) {
                if (any) {
                    range = -1;
                    return true;
                }
                found = true;
                range = distance;
                hitMesh = mesh;
                hitPlace = place;
                amongTriangles.limitTo(distance);
            }
        }
        return found;
    }

    /** Takes each corner from the mesh's own space straight to the ray's frame, by the same sums for every triangle. */
    private void faceTheRay() {
        // Square to the ray, and at least 0.7 long.
        boolean alongX = Math.abs(dx) > 0.7;
        double sideX = alongX ? -dz : 0;
        double sideY = alongX ? 0 : dz;
        double sideZ = alongX ? dx : -dy;
        right.along(sideX, sideY, sideZ, frame);
        up.along(dy * sideZ - dz * sideY, dz * sideX - dx * sideZ, dx * sideY - dy * sideX, frame);
        ahead.along(dx, dy, dz, frame);
    }

    /** NaN for a miss. Signed areas settle the clear cases, and leave the rest to the watertight test. */
    private double distance(float[] own, int at, double tolerance) {
        double ax = right.of(own, at);
        double bx = right.of(own, at + 3);
        double cx = right.of(own, at + 6);
        double ay = up.of(own, at);
        double by = up.of(own, at + 3);
        double cy = up.of(own, at + 6);
        double ab = ax * by - ay * bx;
        double bc = bx * cy - by * cx;
        double ca = cx * ay - cy * ax;
        double sum = ab + bc + ca;
        double size = (Math.abs(ax) + Math.abs(ay)) + (Math.abs(bx) + Math.abs(by)) + (Math.abs(cx) + Math.abs(cy));
        double margin = 24 * tolerance * size;
        // Twice the smaller of the positive areas' sum and the negative ones'.
        double outside = (Math.abs(ab) + Math.abs(bc) + Math.abs(ca)) - Math.abs(sum);
        if (outside > margin) {
            return Double.NaN;
        }
        double az = ahead.of(own, at);
        double bz = ahead.of(own, at + 3);
        double cz = ahead.of(own, at + 6);
        // The areas are then of one sign. Those of a sliver are too rough to weigh its corners by.
        if (Math.abs(ab) > margin
                && Math.abs(bc) > margin
                && Math.abs(ca) > margin
                && Math.abs(sum) > 0x1p-7 * size * size + Double.MIN_NORMAL) {
            double share = 1 / sum;
            return RayTriangle.ifAhead(az + (ca * share * (bz - az) + ab * share * (cz - az)), tolerance);
        }
        return triangle.distance(ax, ay, az, bx, by, bz, cx, cy, cz, tolerance);
    }

    /** For the mesh that the frame places. */
    private RayHit hit(MeshTree tree) {
        Vector3dc point = new Vector3d(
                frame.originX + dx * range + 0.0, frame.originY + dy * range + 0.0, frame.originZ + dz * range + 0.0);
        return new RayHit(hitMesh, tree.order[hitPlace], range, point, normal(tree));
    }

    private Vector3dc normal(MeshTree tree) {
        frame.corners(tree, hitPlace, false, corners);
        Vec3 normal = new Vec3(corners[3] - corners[0], corners[4] - corners[1], corners[5] - corners[2])
                .cross(new Vec3(corners[6] - corners[0], corners[7] - corners[1], corners[8] - corners[2]));
        double length = Math.sqrt(normal.lengthSquared());
        if (length > 0x1p-500 && length < 0x1p500) {
            return normal.times((frame.mirrors() ? -1 : 1) / length).toJoml();
        }
        return frame.transform(tree)
                .triangle(tree.wide.leaves[hitPlace])
                .normal()
                .unitOr(new Vec3(-dx, -dy, -dz))
                .toJoml();
    }

    /** One coordinate in the ray's frame, as a function of a corner's own three. */
    private static final class Coordinate {
        private double x;
        private double y;
        private double z;
        private double offset;

        void along(double a, double b, double c, QueryFrame frame) {
            x = frame.x.dot(a, b, c);
            y = frame.y.dot(a, b, c);
            z = frame.z.dot(a, b, c);
            offset = a * frame.offsetX + b * frame.offsetY + c * frame.offsetZ;
        }

        double of(float[] own, int at) {
            return (x * own[at] + y * own[at + 1]) + (z * own[at + 2] + offset);
        }
    }
}
