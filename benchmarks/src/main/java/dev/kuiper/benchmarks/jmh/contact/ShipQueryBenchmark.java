package dev.kuiper.benchmarks.jmh.contact;

import dev.kuiper.benchmarks.jmh.BenchmarkDefaults;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.collision.Grid;
import dev.kuiper.spatial.collision.Hit;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Asks a wrapping grid about a ship in the asteroid field: three rocks a cell of 100, with radii from 2.2 to 36. Each
 * call is in another place, far from the last, so a large field is out of the cache.
 */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class ShipQueryBenchmark extends BenchmarkDefaults {
    private static final float CELL = 100;
    private static final float SHIP = 4;
    private static final double STEP = 10;
    private static final double RANGE = 1000;
    private static final int QUERIES = 1 << 16;
    private static final int CHECKED = 64;

    /** How many rocks there are. */
    @Param({"100000", "1000000"})
    public int count;

    private final Vector3d[] places = new Vector3d[QUERIES];
    private final Vector3d[] motions = new Vector3d[QUERIES];
    private final int[] ids = new int[64];
    private Grid grid;
    private int query;

    /** Builds the field, and checks some answers against every rock. */
    @Setup
    public void setUp() {
        SplittableRandom random = new SplittableRandom(1);
        int side = Math.max(4, (int) Math.round(Math.cbrt(count / 3.0)));
        float period = side * CELL;
        Spheres rocks = new Spheres(count);
        for (int id = 0; id < count; id++) {
            float radius = ContactScene.rockRadius(random);
            rocks.set(id, random.nextFloat(period), random.nextFloat(period), random.nextFloat(period), radius);
        }
        grid = Grid.wrapping(rocks, CELL, side);
        for (int i = 0; i < QUERIES; i++) {
            places[i] = new Vector3d(random.nextDouble(), random.nextDouble(), random.nextDouble()).mul(period);
            motions[i] = ContactScene.direction(random).mul(STEP);
        }
        for (int i = 0; i < CHECKED; i++) {
            check(rocks, period, places[i], motions[i]);
        }
    }

    /** Whether the ship touches any rock. */
    @Benchmark
    public boolean hitsAny() {
        Vector3d at = nextPlace();
        return grid.hitsAny(at.x, at.y, at.z, SHIP);
    }

    /** Every rock that it touches. */
    @Benchmark
    public int hits() {
        Vector3d at = nextPlace();
        return grid.hits(at.x, at.y, at.z, SHIP, ids);
    }

    /** Every rock that it touches in a step of 10 units. */
    @Benchmark
    public int hitsAlong() {
        return grid.hitsAlong(nextPlace(), motions[query], SHIP, ids);
    }

    /** The first of those. */
    @Benchmark
    public Optional<Hit> firstHit() {
        return grid.firstHit(nextPlace(), motions[query], SHIP);
    }

    /** The first rock within 1,000 units straight ahead. */
    @Benchmark
    public Optional<Hit> castRay() {
        return grid.castRay(nextPlace(), motions[query], RANGE);
    }

    private Vector3d nextPlace() {
        query = (query + 1) % QUERIES;
        return places[query];
    }

    private void check(Spheres rocks, double period, Vector3d at, Vector3d motion) {
        int here = 0;
        int along = 0;
        Vector3d gap = new Vector3d();
        for (int id = 0; id < count; id++) {
            at.sub(rocks.x(id), rocks.y(id), rocks.z(id), gap).div(period);
            gap.sub(Math.rint(gap.x), Math.rint(gap.y), Math.rint(gap.z)).mul(period);
            double reach = (double) SHIP + rocks.radius(id);
            here += gap.length() <= reach ? 1 : 0;
            double nearest = Math.max(0, Math.min(1, -gap.dot(motion) / motion.lengthSquared()));
            along += gap.fma(nearest, motion).length() <= reach ? 1 : 0;
        }
        if (grid.hits(at.x, at.y, at.z, SHIP, ids) != here || grid.hitsAlong(at, motion, SHIP, ids) != along) {
            throw new IllegalStateException("The grid and testing every rock disagree at " + at);
        }
    }
}
