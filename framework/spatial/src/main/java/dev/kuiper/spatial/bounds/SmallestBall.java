package dev.kuiper.spatial.bounds;

import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Finds the centre of the smallest ball around a growing list of points, by pivoting.
 *
 * <p>The ball rests on at most four points. Each pass takes the point farthest from its centre, and grows the ball to
 * the smallest around that point and the ones it rested on. The number of passes depends on the precision and not on
 * the number of points, so the time is linear.
 */
final class SmallestBall {
    /** The points that the ball rests on. Its centre is a weighted mean of them, so no smaller ball holds them. */
    private final int[] support = new int[4];

    private int supportSize = 1;
    private final Vector3d center = new Vector3d();
    private double radiusSquared;

    private final Vector3d pivot = new Vector3d();
    private final Vector3d[] edges = {new Vector3d(), new Vector3d(), new Vector3d()};
    private final Matrix3d gram = new Matrix3d();
    private final Vector3d lengthsSquared = new Vector3d();
    private final Vector3d weights = new Vector3d();
    private final Vector3d offset = new Vector3d();

    /** A ball that is the first point. */
    SmallestBall(float[] xyz) {
        load(xyz, 0, center);
    }

    /** Grows to hold the first {@code count} points, which begin with those it was given before. */
    Vector3dc enclose(float[] xyz, int count) {
        while (true) {
            int farthest = Points.farthest(xyz, 0, count, center.x, center.y, center.z, radiusSquared);
            if (farthest < 0 || !grow(xyz, farthest)) {
                return center;
            }
        }
    }

    /** The smallest ball around a set is the largest of the balls that rest on its subsets. */
    private boolean grow(float[] xyz, int point) {
        load(xyz, point, pivot);
        int best = 0;
        for (int subset = 1; subset < Math.min(1 << supportSize, 0b1111); subset++) {
            double candidate = restOn(xyz, subset);
            if (candidate > radiusSquared) {
                best = subset;
                radiusSquared = candidate;
                pivot.add(offset, center);
            }
        }
        if (best == 0) {
            return false;
        }
        supportSize = 0;
        for (int bits = best; bits != 0; bits &= bits - 1) {
            support[supportSize++] = support[Integer.numberOfTrailingZeros(bits)];
        }
        support[supportSize++] = point;
        return true;
    }

    /**
     * The squared radius of the ball through the pivot and a subset of the support, or 0 when its centre lies outside
     * their hull. Leaves the step from the pivot to that centre in {@link #offset}.
     */
    private double restOn(float[] xyz, int subset) {
        int count = 0;
        for (int bits = subset; bits != 0; bits &= bits - 1) {
            load(xyz, support[Integer.numberOfTrailingZeros(bits)], edges[count++])
                    .sub(pivot);
        }
        for (int i = count; i < edges.length; i++) {
            edges[i].zero();
        }
        Vector3d a = edges[0];
        Vector3d b = edges[1];
        Vector3d c = edges[2];
        lengthsSquared.set(a.dot(a), b.dot(b), c.dot(c));
        // A 1 on the diagonal gives an absent edge the weight 0.
        gram.m00(lengthsSquared.x).m11(count > 1 ? lengthsSquared.y : 1).m22(count > 2 ? lengthsSquared.z : 1);
        gram.m01(a.dot(b))
                .m10(gram.m01)
                .m02(a.dot(c))
                .m20(gram.m02)
                .m12(b.dot(c))
                .m21(gram.m12);
        gram.invert().transform(lengthsSquared, weights).mul(0.5);
        offset.zero().fma(weights.x, a).fma(weights.y, b).fma(weights.z, c);
        // Collinear and coplanar points give weights that are not finite, which fail this test too.
        boolean inHull = weights.x >= 0 && weights.y >= 0 && weights.z >= 0 && weights.x + weights.y + weights.z <= 1;
        // The weighted variance is the squared radius, and never overstates it however inexact the weights are.
        return inHull ? weights.dot(lengthsSquared) - offset.lengthSquared() : 0;
    }

    private static Vector3d load(float[] xyz, int point, Vector3d dest) {
        return dest.set(xyz[3 * point], xyz[3 * point + 1], xyz[3 * point + 2]);
    }
}
