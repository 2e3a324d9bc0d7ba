package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.bounds.Sphere;
import dev.kuiper.spatial.collision.Touch;
import dev.kuiper.spatial.collision.internal.Vec3;
import java.util.Arrays;
import java.util.Optional;
import org.joml.Matrix4dc;

/**
 * A search of a placed tree for the point that is nearest to a sphere's centre and in the sphere, or for any. Each
 * thread has one, which it uses again.
 */
public final class NearestPointSearch {
    private static final ThreadLocal<NearestPointSearch> SEARCHES = ThreadLocal.withInitial(NearestPointSearch::new);

    private final QueryFrame frame = new QueryFrame();
    private final PointDescent descent = new PointDescent();
    private final PointOnTriangle candidate = new PointOnTriangle();
    private final PointOnTriangle best = new PointOnTriangle();

    /** Of the triangle that is being tested, measured from the centre. */
    private final double[] corners = new double[9];

    private boolean mirrored;
    private double tolerance;

    /** Nothing farther can change the answer. */
    private double distance;

    /** The places of the leaves that are exactly that far. */
    private int[] nearest = new int[8];

    private int ties;

    /** Whether their points differ, if only in the last bit. */
    private boolean disputed;

    private NearestPointSearch() {}

    /** The nearest point of a mesh in a sphere, which may be empty. */
    public static Optional<Touch> nearest(MeshTree tree, Matrix4dc placed, Sphere sphere) {
        NearestPointSearch search = around(sphere.x(), sphere.y(), sphere.z());
        search.frame.place(placed);
        return !sphere.isEmpty() && search.findNearest(tree, sphere.radius())
                ? Optional.of(search.touch(tree))
                : Optional.empty();
    }

    /** Whether a mesh has a point within a radius of a centre. A negative radius holds none. */
    public static boolean any(MeshTree tree, Matrix4dc placed, double x, double y, double z, double radius) {
        NearestPointSearch search = around(x, y, z);
        search.frame.place(placed);
        return radius >= 0 && search.findAny(tree, radius);
    }

    /** The same for a mesh that is measured from the true origin. */
    static boolean any(TransformedTree placed, Vec3 center, double radius) {
        NearestPointSearch search = around(center.x(), center.y(), center.z());
        search.frame.place(placed);
        return search.findAny(placed.tree(), radius);
    }

    private static NearestPointSearch around(double x, double y, double z) {
        NearestPointSearch search = SEARCHES.get();
        search.frame.measureFrom(x, y, z);
        return search;
    }

    private void begin(MeshTree tree, double radius) {
        mirrored = frame.mirrors();
        tolerance = frame.tolerance(tree);
        descent.aim(tree, frame, tolerance);
        shrinkTo(radius + tolerance);
    }

    private boolean findAny(MeshTree tree, double radius) {
        if (tree.isEmpty()) {
            return false;
        }
        // A sphere that is large beside the mesh often holds this corner, and then needs no descent.
        frame.corner(tree.landmarks, 3 * frame.octant(tree), corners, 0);
        if (holdsFirstCorner(radius)) {
            return true;
        }
        begin(tree, radius);
        for (int place; (place = descent.nextTriangle(tree)) >= 0; ) {
            frame.corners(tree, place, mirrored, corners);
            if (holdsFirstCorner(distance) || toTriangle() <= distance) {
                return true;
            }
        }
        return false;
    }

    private boolean holdsFirstCorner(double radius) {
        return corners[0] * corners[0] + corners[1] * corners[1] + corners[2] * corners[2] < radius * radius;
    }

    private boolean findNearest(MeshTree tree, double radius) {
        begin(tree, radius);
        for (int place; (place = descent.nextTriangle(tree)) >= 0; ) {
            frame.corners(tree, place, mirrored, corners);
            double length = toTriangle();
            if (length < distance) {
                shrinkTo(length);
            }
            if (length == distance) {
                keep(place);
            }
        }
        return ties > 0;
    }

    /** Adds the candidate to those that are nearest. */
    private void keep(int place) {
        disputed = ties > 0 && (disputed || !candidate.isAt(best));
        best.set(candidate);
        if (ties == nearest.length) {
            nearest = Arrays.copyOf(nearest, 2 * ties);
        }
        nearest[ties++] = place;
    }

    private void shrinkTo(double length) {
        distance = length;
        ties = 0;
        descent.limitTo(length + tolerance);
    }

    /** The distance to the triangle, or NaN if its middle or its normal shows that it is too far, as most are. */
    private double toTriangle() {
        double ax = corners[0];
        double ay = corners[1];
        double az = corners[2];
        if (separates(ax + corners[3] + corners[6], ay + corners[4] + corners[7], az + corners[5] + corners[8])) {
            return Double.NaN;
        }
        double ux = corners[3] - ax;
        double uy = corners[4] - ay;
        double uz = corners[5] - az;
        double vx = corners[6] - ax;
        double vy = corners[7] - ay;
        double vz = corners[8] - az;
        if (separates(uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx)) {
            return Double.NaN;
        }
        candidate.find(corners, Vec3.ZERO);
        return Math.sqrt(candidate.squared);
    }

    /** Whether all the corners are beyond the sphere along a direction, or all against it. */
    private boolean separates(double dx, double dy, double dz) {
        double a = dx * corners[0] + dy * corners[1] + dz * corners[2];
        double b = dx * corners[3] + dy * corners[4] + dz * corners[5];
        double c = dx * corners[6] + dy * corners[7] + dz * corners[8];
        double beyond = (distance + tolerance) * (distance + tolerance) * (dx * dx + dy * dy + dz * dz);
        return a * a > beyond
                && b * b > beyond
                && c * c > beyond
                && a * b > 0
                && a * c > 0
                && beyond >= Double.MIN_NORMAL;
    }

    private Touch touch(MeshTree tree) {
        int place = nearest[0];
        if (disputed || (ties > 1 && distance <= tolerance)) {
            place = new NearestTie(frame.transform(tree)).winner(nearest, ties);
            frame.corners(tree, place, mirrored, corners);
            best.find(corners, Vec3.ZERO);
        }
        Vec3 point = best.toVec3();
        Vec3 normal = distance > tolerance
                ? point
                : frame.transform(tree)
                        .triangle(tree.wide.leaves[place])
                        .normal()
                        .times(-1);
        Vec3 center = new Vec3(frame.originX, frame.originY, frame.originZ);
        return new Touch(0, point.plus(center).toJoml(), normal.unitOr(Vec3.Y).toJoml());
    }
}
