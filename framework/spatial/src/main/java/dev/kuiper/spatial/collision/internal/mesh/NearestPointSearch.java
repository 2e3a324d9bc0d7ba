package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.Touch;
import dev.kuiper.spatial.collision.internal.Vec3;
import java.util.Optional;

/** One search of a transformed tree for the point that is nearest to the origin within a radius, or for any. */
public final class NearestPointSearch {
    private final TransformedTree placed;
    private final float[] boxes;
    private final int[] links;
    private final double tolerance;
    private final Axis x;
    private final Axis y;
    private final Axis z;

    /** One over the most that the squares of a unit vector along the three directions add up to: 1 without shear. */
    private final double squareness;

    private boolean any;
    private double distance;

    /** A box that is farther is not opened. It is negative once the search is over. */
    private double limit;

    private Vec3 point = Vec3.ZERO;
    private int nearest = -1;

    /** A unit direction across the boxes' faces, in the tree's own space, and twice the offset along it. */
    private record Axis(double x, double y, double z, double absX, double absY, double absZ, double offset) {
        static Axis of(TransformedTree placed, Vec3 across) {
            Vec3 own = placed.pullBack(across);
            return new Axis(own.x(), own.y(), own.z(), Math.abs(own.x()), Math.abs(own.y()), Math.abs(own.z()), 2 * placed.offset().dot(across));
        }

        /** Sixteen times the square of the gap to a box, from the sums and the differences of its faces. */
        double gapSquared(double sumX, double sumY, double sumZ, double sizeX, double sizeY, double sizeZ) {
            double gap = Math.abs(offset + (x * sumX + y * sumY + z * sumZ)) - (absX * sizeX + absY * sizeY + absZ * sizeZ);
            double outside = gap + Math.abs(gap);
            return outside * outside;
        }
    }

    /** The tree must have triangles. */
    public NearestPointSearch(TransformedTree placed, double radius) {
        this.placed = placed;
        boxes = placed.tree().boxes;
        links = placed.tree().links;
        tolerance = TransformedTree.TOLERANCE * placed.extent();
        distance = radius + tolerance;
        limit = distance + tolerance;
        Vec3 a = placed.across(0).unitOr(Vec3.X);
        Vec3 b = placed.across(1).unitOr(Vec3.X);
        Vec3 c = placed.across(2).unitOr(Vec3.X);
        x = Axis.of(placed, a);
        y = Axis.of(placed, b);
        z = Axis.of(placed, c);
        squareness = 1 / (1 + new Vec3(a.dot(b), b.dot(c), c.dot(a)).manhattanLength());
    }

    /** Runs the search until it finds any point. */
    public boolean touches() {
        any = true;
        return run();
    }

    /** Runs the search. {@code origin} is added to the point. */
    public Optional<Touch> touch(Vec3 origin) {
        if (!run()) {
            return Optional.empty();
        }
        Vec3 normal = distance > tolerance ? point.unitOr(Vec3.Y) : placed.triangle(nearest).normal().times(-1).unitOr(Vec3.Y);
        return Optional.of(new Touch(0, point.plus(origin).toJoml(), normal.toJoml()));
    }

    private boolean run() {
        if (leastDistance(0) <= limit) {
            descend(0);
        }
        return nearest >= 0;
    }

    private void descend(int start) {
        int node = start;
        for (int second = links[node]; second >= 0; second = links[node]) {
            double toFirst = leastDistance(node + 1);
            double toSecond = leastDistance(second);
            if (toSecond > limit) {
                if (toFirst > limit) {
                    return;
                }
                node++;
            } else if (toFirst > limit) {
                node = second;
            } else {
                boolean inOrder = toFirst <= toSecond;
                descend(inOrder ? node + 1 : second);
                if ((inOrder ? toSecond : toFirst) > limit) {
                    return;
                }
                node = inOrder ? second : node + 1;
            }
        }
        if (mayBeNearer(node)) {
            measure(node);
        }
    }

    /** Tries two directions that may separate a triangle from the sphere: towards its middle, and its normal. */
    private boolean mayBeNearer(int leaf) {
        Vec3 a = placed.corner(leaf, 0);
        Vec3 b = placed.corner(leaf, 1);
        Vec3 c = placed.corner(leaf, 2);
        if (separates(a.plus(b).plus(c), a, b, c)) {
            return false;
        }
        Vec3 normal = b.minus(a).cross(c.minus(a));
        return !separates(normal.times(normal.dot(a) < 0 ? -1 : 1), a, b, c);
    }

    private boolean separates(Vec3 direction, Vec3 a, Vec3 b, Vec3 c) {
        double squared = direction.lengthSquared();
        return squared >= Double.MIN_NORMAL
                && Math.min(direction.dot(a), Math.min(direction.dot(b), direction.dot(c))) > (distance + tolerance) * Math.sqrt(squared);
    }

    private void measure(int leaf) {
        Vec3 candidate = placed.triangle(leaf).nearestTo(Vec3.ZERO);
        double length = Math.sqrt(candidate.lengthSquared());
        if (length <= distance) {
            distance = length;
            point = candidate;
            nearest = leaf;
            // What is nearer by rounding alone is a tie, and a fan of triangles may have thousands of those.
            limit = any ? -1 : length - tolerance / 32;
        }
    }

    /** No point of a node's box is nearer than this. */
    private double leastDistance(int node) {
        int at = 6 * node;
        double sumX = (double) boxes[at + 3] + boxes[at];
        double sumY = (double) boxes[at + 4] + boxes[at + 1];
        double sumZ = (double) boxes[at + 5] + boxes[at + 2];
        double sizeX = (double) boxes[at + 3] - boxes[at];
        double sizeY = (double) boxes[at + 4] - boxes[at + 1];
        double sizeZ = (double) boxes[at + 5] - boxes[at + 2];
        double squares = x.gapSquared(sumX, sumY, sumZ, sizeX, sizeY, sizeZ)
                + y.gapSquared(sumX, sumY, sumZ, sizeX, sizeY, sizeZ)
                + z.gapSquared(sumX, sumY, sumZ, sizeX, sizeY, sizeZ);
        return 0.25 * Math.sqrt(squares * squareness);
    }
}
