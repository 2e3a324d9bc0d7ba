package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.internal.Vec3;

/**
 * Chooses between triangles that are exactly as near to the origin, as those that share the nearest edge may be.
 * Their points can differ in the last bit, which a replay notices, so the choice must not depend on how the tree is
 * searched: where their branches of the binary tree part, the one whose box is farther wins, or else the second.
 */
final class NearestTie {
    private final TransformedTree placed;

    /** The unit directions across the boxes' faces. */
    private final Vec3 a;

    private final Vec3 b;
    private final Vec3 c;

    NearestTie(TransformedTree placed) {
        this.placed = placed;
        a = placed.across(0).unitOr(Vec3.X);
        b = placed.across(1).unitOr(Vec3.X);
        c = placed.across(2).unitOr(Vec3.X);
    }

    /** Among the first {@code count} of some places among the leaves. */
    int winner(int[] places, int count) {
        int[] leaves = placed.tree().wide.leaves;
        int winner = places[0];
        for (int i = 1; i < count; i++) {
            winner = beats(leaves[places[i]], leaves[winner]) ? places[i] : winner;
        }
        return winner;
    }

    private boolean beats(int leaf, int other) {
        MeshTree tree = placed.tree();
        int node = 0;
        int second = tree.secondChild(node);
        while ((leaf >= second) == (other >= second)) {
            node = leaf >= second ? second : node + 1;
            second = tree.secondChild(node);
        }
        double squareness = 1 / (1 + new Vec3(a.dot(b), b.dot(c), c.dot(a)).manhattanLength());
        double toFirst = gapSquared(node + 1, a) + gapSquared(node + 1, b) + gapSquared(node + 1, c);
        double toSecond = gapSquared(second, a) + gapSquared(second, b) + gapSquared(second, c);
        return (Math.sqrt(toFirst * squareness) <= Math.sqrt(toSecond * squareness)) == (leaf >= second);
    }

    private double gapSquared(int node, Vec3 across) {
        Vec3 own = placed.pullBack(across);
        double center = placed.offset().dot(across) + own.dot(placed.tree().center(node));
        double gap = Math.max(0, Math.abs(center) - own.abs().dot(placed.tree().halfSize(node)));
        return gap * gap;
    }
}
