package dev.kuiper.spatial.collision.internal.mesh;

import static dev.kuiper.spatial.collision.internal.mesh.MeshTree.AXIS;
import static dev.kuiper.spatial.collision.internal.mesh.MeshTree.CORNER;
import static dev.kuiper.spatial.collision.internal.mesh.MeshTree.NODE;

import dev.kuiper.spatial.bounds.Ray;
import dev.kuiper.spatial.collision.RayHit;
import dev.kuiper.spatial.collision.internal.QueryArguments;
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
    private final RayShear shear = new RayShear();
    private final double[] corners = new double[9];
    private final double[] box = new double[6];
    private double dx;
    private double dy;
    private double dz;
    private boolean any;

    /** Nothing farther can change the answer. It is negative once nothing at all can. */
    private double range;

    /** The id of the mesh that is being searched. */
    private int mesh;

    private double tolerance;

    private int hitMesh;
    private int hitPlace;

    /** Out of the front of the triangle that is hit, at any length. */
    private double normalX;

    private double normalY;
    private double normalZ;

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
        return search.cast(meshes)
                ? Optional.of(search.hit(meshes.mesh(search.hitMesh).tree()))
                : Optional.empty();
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
        RaySearch search = SEARCHES.get();
        search.frame.measureFrom(
                ray.origin().x(), ray.origin().y(), ray.origin().z());
        search.dx = ray.direction().x();
        search.dy = ray.direction().y();
        search.dz = ray.direction().z();
        search.range = QueryArguments.range(range);
        search.hitMesh = Integer.MAX_VALUE;
        search.any = any;
        return search;
    }

    /** Searches the meshes whose boxes the ray meets. */
    private boolean cast(InstanceTree meshes) {
        frame.place(Vec3.X, Vec3.Y, Vec3.Z, meshes.anchor);
        amongMeshes.aim(meshes.tree, frame, dx, dy, dz, InstanceTree.MARGIN * frame.offsetLength());
        amongMeshes.limitTo(range);
        boolean found = false;
        for (int node; (node = amongMeshes.next(meshes.tree.wide)) >= 0; ) {
            long group = amongMeshes.open(meshes.tree.wide, node);
            for (int lane; (lane = amongMeshes.nearest(group)) >= 0; group ^= 1L << lane) {
                int id = meshes.id(WideTree.member(group, lane));
                Clearance clearance = meshes.clearance(id);
                if (clearance != null && clearance.holds(boxInRange())) {
                    continue;
                }
                frame.place(meshes.mesh(id));
                found |= cast(id, meshes.mesh(id).tree());
                amongMeshes.limitTo(range);
            }
        }
        return found;
    }

    /** The box around the part of the ray that can still change the answer. It is not finite for an endless ray. */
    private double[] boxInRange() {
        bound(0, frame.originX, dx);
        bound(1, frame.originY, dy);
        bound(2, frame.originZ, dz);
        return box;
    }

    private void bound(int axis, double origin, double direction) {
        double middle = origin + direction * range / 2;
        double reach = Math.abs(direction * range / 2) + InstanceTree.MARGIN * range;
        box[axis] = middle - reach;
        box[axis + 3] = middle + reach;
    }

    /** Searches the mesh that the frame places, and tells whether it has the best hit so far. */
    private boolean cast(int id, MeshTree tree) {
        mesh = id;
        tolerance = frame.tolerance(tree);
        amongTriangles.aim(tree, frame, dx, dy, dz, 4 * tolerance);
        amongTriangles.limitTo(range);
        int node = amongTriangles.next(tree.wide);
        if (node < 0) {
            return false;
        }
        shear.aim(amongTriangles);
        boolean found = false;
        do {
            found |= testAll(tree, node);
            if (found && any) {
                range = -1;
                break;
            }
        } while ((node = amongTriangles.next(tree.wide)) >= 0);
        return found;
    }

    /** Tells whether a node's triangles have the best hit so far. */
    private boolean testAll(MeshTree tree, int node) {
        long group = tree.wide.children[node];
        int first = WideTree.member(group, 0);
        int verdicts = shear.sort(tree, node);
        int lanes = WideTree.lanes(group) & ~verdicts;
        if (Integer.bitCount(lanes) > 2) {
            // The triangles are small beside the rounding of floats, which blurs their boxes less.
            lanes &= WideTree.lanes(amongTriangles.open(tree.wide, node));
        }
        boolean found = false;
        for (; lanes != 0; lanes &= lanes - 1) {
            int lane = Integer.numberOfTrailingZeros(lanes);
            if ((verdicts >> (WideTree.WIDTH + lane) & 1) == 0) {
                found |= testWatertight(tree, first + lane);
            } else if (any && shear.passes(tree.columns, node, lane, range)) {
                return true;
            } else {
                found |= testPlane(tree, first + lane, NODE * node + lane);
            }
        }
        return found;
    }

    /** For a triangle that the ray's line surely crosses, {@code at} its columns. Spelled out, so that nothing is allocated. */
    private boolean testPlane(MeshTree tree, int place, int at) {
        float[] own = tree.columns;
        double ax = own[at];
        double ay = own[at + AXIS];
        double az = own[at + 2 * AXIS];
        double ux = own[at + CORNER] - ax;
        double uy = own[at + AXIS + CORNER] - ay;
        double uz = own[at + 2 * AXIS + CORNER] - az;
        double vx = own[at + 2 * CORNER] - ax;
        double vy = own[at + AXIS + 2 * CORNER] - ay;
        double vz = own[at + 2 * AXIS + 2 * CORNER] - az;
        double a = uy * vz - uz * vy;
        double b = uz * vx - ux * vz;
        double c = ux * vy - uy * vx;
        double terms = frame.x.acrossSize * (Math.abs(uy * vz) + Math.abs(uz * vy))
                + frame.y.acrossSize * (Math.abs(uz * vx) + Math.abs(ux * vz))
                + frame.z.acrossSize * (Math.abs(ux * vy) + Math.abs(uy * vx));
        double x = frame.x.acrossX * a + frame.y.acrossX * b + frame.z.acrossX * c;
        double y = frame.x.acrossY * a + frame.y.acrossY * b + frame.z.acrossY * c;
        double z = frame.x.acrossZ * a + frame.y.acrossZ * b + frame.z.acrossZ * c;
        RayDescent ray = amongTriangles;
        double speed = a * ray.x.speed + b * ray.y.speed + c * ray.z.speed;
        // The plane of a sliver, or of a triangle that is seen edge on, is too rough.
        if (!(Math.abs(speed) > 0x1p-7 * terms) || frame.flattens()) {
            return testWatertight(tree, place);
        }
        double rise = frame.x.rise;
        double height =
                a * (rise * ax + ray.x.offset) + b * (rise * ay + ray.y.offset) + c * (rise * az + ray.z.offset);
        return keep(place, RayTriangle.ifAhead(ray.start + height / speed, tolerance), x, y, z);
    }

    private boolean testWatertight(MeshTree tree, int place) {
        frame.corners(tree, place, frame.mirrors(), corners);
        double ux = corners[3] - corners[0];
        double uy = corners[4] - corners[1];
        double uz = corners[5] - corners[2];
        double vx = corners[6] - corners[0];
        double vy = corners[7] - corners[1];
        double vz = corners[8] - corners[2];
        double distance = triangle.distance(corners, dx, dy, dz, tolerance);
        return keep(place, distance, uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx);
    }

    /** Keeps a hit and its normal if it is the best so far. A distance of NaN is a miss. */
    private boolean keep(int place, double distance, double x, double y, double z) {
        // A tie goes to the lower numbers, so that the order of the search does not matter.
        if (!(distance < range || (distance == range && (mesh == hitMesh ? place < hitPlace : mesh < hitMesh)))) {
            return false;
        }
        range = distance;
        amongTriangles.limitTo(distance);
        hitMesh = mesh;
        hitPlace = place;
        normalX = x;
        normalY = y;
        normalZ = z;
        return true;
    }

    private RayHit hit(MeshTree tree) {
        Vector3dc point = new Vector3d(
                frame.originX + dx * range + 0.0, frame.originY + dy * range + 0.0, frame.originZ + dz * range + 0.0);
        Vec3 normal = new Vec3(normalX, normalY, normalZ);
        double length = Math.sqrt(normal.lengthSquared());
        Vector3dc unit = length > 0x1p-500 && length < 0x1p500
                ? normal.times(1 / length).toJoml()
                : normal.unitOr(new Vec3(-dx, -dy, -dz)).toJoml();
        return new RayHit(hitMesh, tree.order[hitPlace], range, point, unit);
    }
}
