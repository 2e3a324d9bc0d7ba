package dev.kuiper.spatial.collision;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One search for the point of a placed tree that is nearest to the origin, within a radius. */
final class NearestPoint {
    private final PlacedTree placed;
    private final BoxTree tree;
    private final double tolerance;

    /** The unit directions across the boxes' faces, in the tree's own space, and the offset along each. */
    private final Vec[] axes = new Vec[3];

    private final double[] offsets = new double[3];
    private double distance;
    private Vec point = Vec.ZERO;
    private @Nullable Triangle nearest;

    NearestPoint(PlacedTree placed, double radius) {
        this.placed = placed;
        tree = placed.tree();
        tolerance = PlacedTree.TOLERANCE * placed.extent();
        distance = radius + tolerance;
        for (int i = 0; i < 3; i++) {
            Vec axis = placed.across(i).unitOr(Vec.X);
            axes[i] = placed.pullBack(axis);
            offsets[i] = placed.offset().dot(axis);
        }
    }

    /** {@code origin} is added to the point. */
    Optional<Touch> touch(Vec origin) {
        descend(0, leastDistance(0));
        if (nearest == null) {
            return Optional.empty();
        }
        Vec inwards = nearest.normal().times(-1).unitOr(Vec.Y);
        Vec normal = distance > tolerance ? point.unitOr(inwards) : inwards;
        return Optional.of(new Touch(0, point.plus(origin).toJoml(), normal.toJoml()));
    }

    private void descend(int node, double leastDistance) {
        if (leastDistance > distance + tolerance) {
            return;
        }
        if (tree.isLeaf(node)) {
            Triangle triangle = placed.triangle(node);
            Vec candidate = triangle.nearestTo(Vec.ZERO);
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

    /** The widest gap to a node's box along any one axis. Under shear the gaps cannot be added up. */
    private double leastDistance(int node) {
        double widest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < 3; i++) {
            double center = offsets[i];
            double half = 0;
            for (int axis = 0; axis < 3; axis++) {
                center += axes[i].get(axis) * tree.center(node, axis);
                half += Math.abs(axes[i].get(axis)) * tree.halfSize(node, axis);
            }
            widest = Math.max(widest, Math.abs(center) - half);
        }
        return widest;
    }
}
