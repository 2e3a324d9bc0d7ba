package dev.kuiper.spatial.bounds;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Vector3d;

/**
 * Finds the centre of the smallest ball around points, by pivoting.
 *
 * <p>The ball rests on at most four points. Each pass takes the point farthest from its centre, and grows the ball to
 * the smallest around that point and the ones it rested on. The number of passes depends on the precision and not on
 * the number of points, so the time is linear.
 */
final class SmallestBall {
    private SmallestBall() {}

    /** A ball whose centre is a weighted mean of its support, so that no smaller ball holds the support. */
    private record Ball(List<Vector3d> support, Vector3d center, double radiusSquared) {}

    static Vector3d centerOf(float[] xyz) {
        Ball ball = new Ball(List.of(point(xyz, 0)), point(xyz, 0), 0);
        while (true) {
            int pivot = Points.farthest(xyz, ball.center.x, ball.center.y, ball.center.z);
            Ball grown = grow(ball, point(xyz, pivot));
            if (grown.radiusSquared <= ball.radiusSquared) {
                return ball.center;
            }
            ball = grown;
        }
    }

    /** The smallest ball around a set is the largest of the balls that rest on its subsets. */
    private static Ball grow(Ball ball, Vector3d pivot) {
        Ball largest = ball;
        for (int subset = 1; subset < 1 << ball.support.size(); subset++) {
            if (Integer.bitCount(subset) < 4) {
                Ball candidate = restingOn(pivot, select(ball.support, subset));
                if (candidate.radiusSquared > largest.radiusSquared) {
                    largest = candidate;
                }
            }
        }
        return largest;
    }

    /** The ball through the pivot and the others. Its radius is 0 when its centre lies outside their hull. */
    private static Ball restingOn(Vector3d pivot, List<Vector3d> others) {
        Vector3d[] edges =
                others.stream().map(other -> other.sub(pivot, new Vector3d())).toArray(Vector3d[]::new);
        Matrix3d gram = new Matrix3d();
        Vector3d lengthsSquared = new Vector3d();
        for (int i = 0; i < edges.length; i++) {
            lengthsSquared.setComponent(i, edges[i].lengthSquared());
            for (int j = 0; j < edges.length; j++) {
                gram.set(i, j, edges[i].dot(edges[j]));
            }
        }
        Vector3d weights =
                gram.invert().transform(lengthsSquared, new Vector3d()).mul(0.5);
        Vector3d offset = new Vector3d();
        for (int i = 0; i < edges.length; i++) {
            offset.fma(weights.get(i), edges[i]);
        }
        // Collinear and coplanar points give weights that are not finite, which fail this test too.
        boolean inHull = weights.x >= 0 && weights.y >= 0 && weights.z >= 0 && weights.x + weights.y + weights.z <= 1;
        // The weighted variance is the squared radius, and never overstates it however inexact the weights are.
        double variance = weights.dot(lengthsSquared) - offset.lengthSquared();
        List<Vector3d> support = new ArrayList<>(others);
        support.add(pivot);
        return new Ball(support, offset.add(pivot), inHull ? variance : 0);
    }

    private static List<Vector3d> select(List<Vector3d> points, int subset) {
        return IntStream.range(0, points.size())
                .filter(i -> (subset & (1 << i)) != 0)
                .mapToObj(points::get)
                .toList();
    }

    private static Vector3d point(float[] xyz, int index) {
        return new Vector3d(xyz[3 * index], xyz[3 * index + 1], xyz[3 * index + 2]);
    }
}
