package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.internal.Vec3;

/**
 * Chooses between two triangles that are exactly as near to the origin, as those that share the nearest edge may be.
 * Their points can differ in the last bit, which a replay notices, so the choice must not depend on how the tree is
 * searched: where their branches of the binary tree part, the one whose box is farther wins, or else the second.
 */
final class NearestTie {
    private NearestTie() {}

    /** Whether a leaf wins against another. */
    static boolean goesTo(TransformedTree placed, int leaf, int other) {
        MeshTree tree = placed.tree();
        int node = 0;
        int second = tree.secondChild(node);
        while ((leaf >= second) == (other >= second)) {
            node = leaf >= second ? second : node + 1;
            second = tree.secondChild(node);
        }
        Vec3 a = placed.across(0).unitOr(Vec3.X);
        Vec3 b = placed.across(1).unitOr(Vec3.X);
        Vec3 c = placed.across(2).unitOr(Vec3.X);
        double squareness = 1 / (1 + new Vec3(a.dot(b), b.dot(c), c.dot(a)).manhattanLength());
        double toFirst =
                gapSquared(placed, node + 1, a) + gapSquared(placed, node + 1, b) + gapSquared(placed, node + 1, c);
        double toSecond = gapSquared(placed, second, a) + gapSquared(placed, second, b) + gapSquared(placed, second, c);
        return (Math.sqrt(toFirst * squareness) <= Math.sqrt(toSecond * squareness)) == (leaf >= second);
    }

    private static double gapSquared(TransformedTree placed, int node, Vec3 across) {
        Vec3 own = placed.pullBack(across);
        double center = placed.offset().dot(across) + own.dot(placed.tree().center(node));
        double gap = Math.max(0, Math.abs(center) - own.abs().dot(placed.tree().halfSize(node)));
        return gap * gap;
    }
}
