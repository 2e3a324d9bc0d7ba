package dev.kuiper.benchmarks.jmh.broadphase;

import java.util.Locale;
import java.util.Random;
import org.joml.Vector3f;

/**
 * Spheres of radius 1 to 4, one for each 1,000 cubic units, that move up to 0.1 a step on each axis. The motion reverses
 * every {@link #SWING} steps, and all numbers are multiples of 1/4096, so the spheres return exactly to where they began.
 */
public final class CollisionScene {
    /** How the spheres lie. */
    public enum Layout {
        /** Evenly in a cube. */
        UNIFORM,
        /** In balls of a thousand, with about five times the pairs. */
        CLUSTERED,
        /** Evenly, with one sphere in a thousand twenty times larger. */
        MIXED;

        /** Reads a value of the parameter {@code layout}, or throws an {@link IllegalArgumentException}. */
        public static Layout parse(String name) {
            try {
                return valueOf(name.toUpperCase(Locale.ROOT));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("layout must be uniform, clustered or mixed, not '" + name + "'", e);
            }
        }
    }

    static final int SWING = 20;

    /** The largest radius but for the giants of the mixed layout. */
    static final float USUAL_RADIUS = 4;

    private static final float SPEED = 0.1f;
    private static final int CLUMP = 1000;
    private static final float CLUMP_RADIUS = 37;

    final int count;
    final float[] xs;
    final float[] ys;
    final float[] zs;
    final float[] radii;
    final float[] vxs;
    final float[] vys;
    final float[] vzs;

    /** No coordinate of a centre ever leaves this range. */
    final float low;

    final float high;

    private int steps;

    CollisionScene(int count, Layout layout) {
        this.count = count;
        xs = new float[count];
        ys = new float[count];
        zs = new float[count];
        radii = new float[count];
        vxs = new float[count];
        vys = new float[count];
        vzs = new float[count];
        float side = 10 * (float) StrictMath.cbrt(count);
        float margin = SWING * SPEED + 1 + (layout == Layout.CLUSTERED ? CLUMP_RADIUS : 0);
        low = -margin;
        high = side + margin;

        Random random = new Random(1);
        Vector3f[] clumps = new Vector3f[Math.max(1, count / CLUMP)];
        for (int i = 0; i < clumps.length; i++) {
            clumps[i] = inCube(random).mul(side);
        }
        for (int id = 0; id < count; id++) {
            // Neighbours in space are not neighbours in memory, in any layout.
            Vector3f centre = layout == Layout.CLUSTERED
                    ? inBall(random).mul(CLUMP_RADIUS).add(clumps[random.nextInt(clumps.length)])
                    : inCube(random).mul(side);
            xs[id] = snap(centre.x);
            ys[id] = snap(centre.y);
            zs[id] = snap(centre.z);
            radii[id] = snap(random.nextFloat(1, USUAL_RADIUS)) * (layout == Layout.MIXED && id % 1000 == 0 ? 20 : 1);
            vxs[id] = snap(random.nextFloat(-SPEED, SPEED));
            vys[id] = snap(random.nextFloat(-SPEED, SPEED));
            vzs[id] = snap(random.nextFloat(-SPEED, SPEED));
        }
    }

    /** Begins a step, and returns what it multiplies the velocities by: 1 or -1. */
    float nextDirection() {
        float direction = steps < SWING ? 1 : -1;
        steps = (steps + 1) % (2 * SWING);
        return direction;
    }

    /** Takes a step in the scene's own arrays. */
    void move() {
        float direction = nextDirection();
        move(xs, vxs, direction);
        move(ys, vys, direction);
        move(zs, vzs, direction);
    }

    boolean touch(int a, int b) {
        return touch(xs[a] - xs[b], ys[a] - ys[b], zs[a] - zs[b], radii[a] + radii[b]);
    }

    /** The exact test. Floats reject what is clearly apart, and doubles hold the squares of the scene's numbers whole. */
    static boolean touch(float dx, float dy, float dz, float reach) {
        return dx * dx + dy * dy + dz * dz <= reach * reach * 1.00001f
                && (double) dx * dx + (double) dy * dy + (double) dz * dz <= (double) reach * reach;
    }

    private static void move(float[] positions, float[] velocities, float direction) {
        for (int id = 0; id < positions.length; id++) {
            positions[id] += velocities[id] * direction;
        }
    }

    private static float snap(float number) {
        return (int) (number * 4096) / 4096f;
    }

    private static Vector3f inCube(Random random) {
        return new Vector3f(random.nextFloat(), random.nextFloat(), random.nextFloat());
    }

    private static Vector3f inBall(Random random) {
        Vector3f point;
        do {
            point = inCube(random).mul(2).sub(1, 1, 1);
        } while (point.lengthSquared() > 1);
        return point;
    }
}
