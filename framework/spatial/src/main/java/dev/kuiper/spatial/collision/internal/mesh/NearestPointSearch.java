package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.Touch;
import dev.kuiper.spatial.collision.internal.Vec3;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One search for the point of a transformed tree that is nearest to the origin, within a radius. */
public final class NearestPointSearch {
    private final TransformedTree placed;
    private final MeshTree tree;
    private final double tolerance;

    /** The unit directions across the boxes' faces, in the tree's own space, and the offset along each. */
    private final Vec3[] axes = new Vec3[3];

    private final double[] offsets = new double[3];

    /** One over the most that the squares of a unit vector along the three directions add up to: 1 without shear. */
    private final double squareness;

    private double distance;
    private Vec3 point = Vec3.ZERO;
    private @Nullable Triangle nearest;

    public NearestPointSearch(TransformedTree placed, double radius) {
        this.placed = placed;
        tree = placed.tree();
        tolerance = TransformedTree.TOLERANCE * placed.extent();
        distance = radius + tolerance;
        Vec3[] across = new Vec3[3];
        for (int i = 0; i < 3; i++) {
            across[i] = placed.across(i).unitOr(Vec3.X);
            axes[i] = placed.pullBack(across[i]);
            offsets[i] = placed.offset().dot(across[i]);
        }
        Vec3 leans = new Vec3(across[0].dot(across[1]), across[1].dot(across[2]), across[2].dot(across[0]));
        squareness = 1 / (1 + leans.manhattanLength());
    }

    /** Runs the search. {@code origin} is added to the point. */
    public Optional<Touch> touch(Vec3 origin) {
        descend(0, leastDistance(0));
        if (nearest == null) {
            return Optional.empty();
        }
        Vec3 inwards = nearest.normal().times(-1).unitOr(Vec3.Y);
        Vec3 normal = distance > tolerance ? point.unitOr(inwards) : inwards;
        return Optional.of(new Touch(0, point.plus(origin).toJoml(), normal.toJoml()));
    }

    private void descend(int node, double leastDistance) {
        if (leastDistance > distance + tolerance) {
            return;
        }
        if (tree.isLeaf(node)) {
            Triangle triangle = placed.triangle(node);
            Vec3 candidate = triangle.nearestTo(Vec3.ZERO);
            double length = Math.sqrt(candidate.lengthSquared());
            if (length <= distance) {
                distance = length;
                point = candidate;
                nearest = triangle;
            }
            return;
        }
        int second = tree.secondChild(node);
        double toFirst = leastDistance(node + 1);
        double toSecond = leastDistance(second);
        descend(toFirst <= toSecond ? node + 1 : second, Math.min(toFirst, toSecond));
        descend(toFirst <= toSecond ? second : node + 1, Math.max(toFirst, toSecond));
    }

    /** No point of a node's box is nearer than this. */
    private double leastDistance(int node) {
        Vec3 center = tree.center(node);
        Vec3 half = tree.halfSize(node);
        double squares = 0;
        for (int i = 0; i < 3; i++) {
            double gap = Math.max(
                    0,
                    Math.abs(offsets[i] + axes[i].dot(center)) - axes[i].abs().dot(half));
            squares += gap * gap;
        }
        return Math.sqrt(squares * squareness);
    }
}
