package dev.kuiper.benchmarks.jmh.broadphase;

import dev.kuiper.benchmarks.jmh.BenchmarkDefaults;
import dev.kuiper.spatial.collision.Bodies;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A game's step on a set of bodies: {@link CollisionBenchmark}'s slow spheres, of which some are replaced. */
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class BodiesBenchmark extends BenchmarkDefaults {
    private static final float SPEED = 0.1f;

    /** How many bodies there are. */
    @Param({"100000", "1000000"})
    public int count;

    /** The percentage of them that each step removes, and adds again elsewhere. */
    @Param({"0", "1"})
    public int replaced;

    private final SplittableRandom random = new SplittableRandom(1);
    private final Bodies bodies = new Bodies();
    private long[] handles;

    /** For each body, its position and then its velocity. */
    private float[] states;

    private float side;

    /** Adds the bodies. */
    @Setup
    public void setUp() {
        side = (float) Math.cbrt(1000.0 * count);
        handles = new long[count];
        states = new float[6 * count];
        for (int i = 0; i < count; i++) {
            spawn(i);
        }
    }

    /** Replaces some, moves all, and finds the pairs that touch, began and ended. */
    @Benchmark
    public int step() {
        for (int left = count / 100 * replaced; left > 0; left--) {
            int i = random.nextInt(count);
            bodies.remove(handles[i]);
            spawn(i);
        }
        for (int i = 0; i < count; i++) {
            bodies.move(handles[i], advance(6 * i), advance(6 * i + 1), advance(6 * i + 2));
        }
        bodies.step();
        return bodies.began().count() + bodies.ended().count();
    }

    private float advance(int at) {
        float next = states[at] + states[at + 3];
        if (next < 0 || next > side) {
            states[at + 3] = -states[at + 3];
        }
        states[at] = next;
        return next;
    }

    private void spawn(int i) {
        for (int axis = 0; axis < 3; axis++) {
            states[6 * i + axis] = random.nextFloat(side);
            states[6 * i + 3 + axis] = random.nextFloat(-SPEED, SPEED);
        }
        handles[i] = bodies.add(states[6 * i], states[6 * i + 1], states[6 * i + 2], random.nextFloat(1, 4));
    }
}
