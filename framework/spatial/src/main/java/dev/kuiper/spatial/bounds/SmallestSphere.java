package dev.kuiper.spatial.bounds;

import java.util.Arrays;
import org.joml.Vector3dc;

/**
 * Finds the smallest sphere around many points in a few passes over them.
 *
 * <p>It solves for a small working set. Each pass then adds the farthest point of each run of points that lies outside
 * that sphere, and the pass that finds none has proved the answer.
 */
final class SmallestSphere {
    /** The most runs that a pass is cut into, and so the most points that it adds. */
    private static final int RUNS = 1024;

    /** The fewest points in a run. */
    private static final int SHORTEST_RUN = 32;

    /** A point this little outside, in squared distance, grows the radius and starts no further pass. */
    private static final double CLOSE_ENOUGH = 1 + 0x1p-22;

    private final float[] xyz;
    private float[] working;
    private int size;

    private SmallestSphere(float[] xyz, int capacity) {
        this.xyz = xyz;
        working = new float[3 * capacity];
    }

    static Sphere around(float[] xyz) {
        int count = Points.count(xyz);
        if (count == 0) {
            return Sphere.EMPTY;
        }
        int run = Math.max(SHORTEST_RUN, count / RUNS + 1);
        return new SmallestSphere(xyz, 2 * (count / run + 1)).solve(count, run);
    }

    private Sphere solve(int count, int run) {
        for (int point = 0; point < count; point += run) {
            add(point);
        }
        SmallestBall ball = new SmallestBall(working);
        while (true) {
            Vector3dc center = ball.enclose(working, size);
            // Distances are taken from the centre as it will be stored, so the last pass also gives the radius.
            float x = (float) center.x();
            float y = (float) center.y();
            float z = (float) center.z();
            double known = Points.distanceSquared(working, Points.farthest(working, 0, size, x, y, z, -1), x, y, z);
            double most = known;
            for (int from = 0; from < count; from += run) {
                int point = Points.farthest(xyz, from, Math.min(count, from + run), x, y, z, known);
                if (point >= 0) {
                    most = Math.max(most, Points.distanceSquared(xyz, point, x, y, z));
                    add(point);
                }
            }
            if (most <= known * CLOSE_ENOUGH) {
                return new Sphere(x, y, z, Rounding.up(Math.sqrt(most)));
            }
        }
    }

    private void add(int point) {
        if (3 * size == working.length) {
            working = Arrays.copyOf(working, 2 * working.length);
        }
        System.arraycopy(xyz, 3 * point, working, 3 * size++, 3);
        if (!Double.isFinite(Points.distanceSquared(xyz, point, 0, 0, 0))) {
            Points.check(xyz);
        }
    }
}
