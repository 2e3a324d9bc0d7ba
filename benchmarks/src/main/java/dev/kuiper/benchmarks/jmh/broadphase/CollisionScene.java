package dev.kuiper.benchmarks.jmh.broadphase;

import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import org.joml.Vector3f;

/**
 * Spheres of radius 1 to 4, one for each 1,000 cubic units, that move in straight lines and turn at the walls: those of
 * the cube, or of their clump. All numbers are multiples of 1/4096, so moving rounds nothing.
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

    /** How the spheres move. */
    public enum Motion {
        /** Up to 0.1 a step on each axis. */
        SLOW("slow", 0.1f),
        /** Up to 0.5. */
        MEDIUM("medium", 0.5f),
        /** Up to 2. */
        FAST("fast", TOP_SPEED),
        /** Slowly, but for one sphere at 2. */
        ONE_FAST("oneFast", 0.1f),
        /** Slowly, and in each step one sphere is moved to a random place. */
        RESPAWN("respawn", 0.1f);

        private final String label;
        private final float speed;

        Motion(String label, float speed) {
            this.label = label;
            this.speed = speed;
        }

        /** Reads a value of the parameter {@code motion}, or throws an {@link IllegalArgumentException}. */
        public static Motion parse(String name) {
            return Arrays.stream(values())
                    .filter(motion -> motion.label.equals(name))
                    .findAny()
                    .orElseThrow(() -> new IllegalArgumentException(
                            "motion must be slow, medium, fast, oneFast or respawn, not '" + name + "'"));
        }
    }

    /** The largest radius but for the giants of the mixed layout. */
    static final float USUAL_RADIUS = 4;

    private static final float TOP_SPEED = 2;
    private static final int CLUMP = 1000;
    private static final float CLUMP_RADIUS = 37;

    final int count;
    final Motion motion;
    final float[] xs;
    final float[] ys;
    final float[] zs;
    final float[] radii;

    /** No coordinate of a centre ever leaves this range. */
    final float low;

    final float high;

    private final Layout layout;
    private final float side;
    private final Random random = new Random(1);
    private final Vector3f[] clumps;
    private final int[] clumpIds;
    private final float[] vxs;
    private final float[] vys;
    private final float[] vzs;

    CollisionScene(int count, Layout layout, Motion motion) {
        this.count = count;
        this.layout = layout;
        this.motion = motion;
        clumpIds = new int[count];
        xs = new float[count];
        ys = new float[count];
        zs = new float[count];
        radii = new float[count];
        vxs = new float[count];
        vys = new float[count];
        vzs = new float[count];
        side = 10 * (float) StrictMath.cbrt(count);
        float margin = 2 * TOP_SPEED + 1 + (layout == Layout.CLUSTERED ? CLUMP_RADIUS : 0);
        low = -margin;
        high = side + margin;

        clumps = new Vector3f[Math.max(1, count / CLUMP)];
        for (int i = 0; i < clumps.length; i++) {
            clumps[i] = inCube(random).mul(side);
        }
        for (int id = 0; id < count; id++) {
            place(id);
            radii[id] = snap(random.nextFloat(1, USUAL_RADIUS)) * (layout == Layout.MIXED && id % 1000 == 0 ? 20 : 1);
            vxs[id] = snap(random.nextFloat(-motion.speed, motion.speed));
            vys[id] = snap(random.nextFloat(-motion.speed, motion.speed));
            vzs[id] = snap(random.nextFloat(-motion.speed, motion.speed));
        }
        if (motion == Motion.ONE_FAST && count > 0) {
            vxs[count - 1] = TOP_SPEED;
        }
    }

    /** Takes a step. */
    void move() {
        if (layout == Layout.CLUSTERED) {
            moveInClumps();
        } else {
            move(xs, vxs);
            move(ys, vys);
            move(zs, vzs);
        }
        if (motion == Motion.RESPAWN && count > 0) {
            place(random.nextInt(count));
        }
    }

    boolean touch(int a, int b) {
        return touch(xs[a] - xs[b], ys[a] - ys[b], zs[a] - zs[b], radii[a] + radii[b]);
    }

    /** The exact test. Floats reject what is clearly apart, and doubles hold the squares of the scene's numbers whole. */
    static boolean touch(float dx, float dy, float dz, float reach) {
        return dx * dx + dy * dy + dz * dz <= reach * reach * 1.00001f
                && (double) dx * dx + (double) dy * dy + (double) dz * dz <= (double) reach * reach;
    }

    /** Neighbours in space are not neighbours in memory, in any layout. */
    private void place(int id) {
        Vector3f centre;
        if (layout == Layout.CLUSTERED) {
            centre = inBall(random).mul(CLUMP_RADIUS);
            clumpIds[id] = random.nextInt(clumps.length);
            centre.add(clumps[clumpIds[id]]);
        } else {
            centre = inCube(random).mul(side);
        }
        xs[id] = snap(centre.x);
        ys[id] = snap(centre.y);
        zs[id] = snap(centre.z);
    }

    private void move(float[] positions, float[] velocities) {
        for (int id = 0; id < positions.length; id++) {
            float position = positions[id] + velocities[id];
            positions[id] = position;
            if (position < 0 || position > side) {
                velocities[id] = -velocities[id];
            }
        }
    }

    private void moveInClumps() {
        for (int id = 0; id < count; id++) {
            xs[id] += vxs[id];
            ys[id] += vys[id];
            zs[id] += vzs[id];
            if (clumps[clumpIds[id]].distanceSquared(xs[id], ys[id], zs[id]) > CLUMP_RADIUS * CLUMP_RADIUS) {
                vxs[id] = -vxs[id];
                vys[id] = -vys[id];
                vzs[id] = -vzs[id];
            }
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
