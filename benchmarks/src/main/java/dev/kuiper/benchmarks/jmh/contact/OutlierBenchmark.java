package dev.kuiper.benchmarks.jmh.contact;

import dev.kuiper.benchmarks.jmh.BenchmarkDefaults;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.collision.Bodies;
import dev.kuiper.spatial.collision.BodyHit;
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
 * Queries among 100,000 spheres of radius 1 to 4 in a cube of 464, with and without a few that are unlike the rest. The odd ones
 * change no answer, so every scene asks for the same work.
 */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class OutlierBenchmark extends BenchmarkDefaults {
    private static final int COUNT = 100_000;
    private static final float SIDE = 464;
    private static final float REACH = 4;
    private static final int QUERIES = 1 << 12;

    /** Nothing; three spheres of radius 200 beside the cube; or three small ones, a million units away. */
    @Param({"none", "giants", "outliers"})
    public String odd;

    private final Vector3d[] places = new Vector3d[QUERIES];
    private final Vector3d[] directions = new Vector3d[QUERIES];
    private final Vector3d[] exits = new Vector3d[QUERIES];
    private final int[] ids = new int[64];
    private final long[] handles = new long[64];
    private final long[] eight = new long[8];
    private final Bodies bodies = new Bodies();
    private Grid grid;
    private int query;

    /** Builds both structures, and checks that they agree. */
    @Setup
    public void setUp() {
        SplittableRandom random = new SplittableRandom(1);
        Spheres spheres = new Spheres(COUNT);
        for (int id = 0; id < COUNT; id++) {
            spheres.set(
                    id, random.nextFloat(SIDE), random.nextFloat(SIDE), random.nextFloat(SIDE), random.nextFloat(1, 4));
        }
        for (int id = 0; id < 3; id++) {
            switch (odd) {
                case "none" -> {}
                case "giants" -> spheres.set(id, 100 + 130 * id, -300, SIDE / 2, 200);
                case "outliers" ->
                    spheres.set(id, id == 0 ? 1e6f : -1e6f, id == 1 ? 1e6f : -1e6f, id == 2 ? 1e6f : -1e6f, 1);
                default -> throw new IllegalArgumentException("odd is none, giants or outliers, not " + odd);
            }
        }
        grid = Grid.of(spheres);
        for (int id = 0; id < COUNT; id++) {
            bodies.add(spheres.x(id), spheres.y(id), spheres.z(id), spheres.radius(id));
        }
        for (int i = 0; i < QUERIES; i++) {
            places[i] = new Vector3d(random.nextDouble(), random.nextDouble(), random.nextDouble()).mul(SIDE);
            directions[i] = ContactScene.direction(random);
            directions[i].y = Math.abs(directions[i].y);
            exits[i] = new Vector3d(places[i]).setComponent(1, SIDE - 10);
        }
        for (int i = 0; i < QUERIES; i++) {
            Vector3d at = places[i];
            if (grid.hits(at.x, at.y, at.z, REACH, ids)
                            != bodies.overlapping(at.x, at.y, at.z, REACH, Bodies.ALL, handles)
                    || !grid.castRay(exits[i], directions[i], Double.POSITIVE_INFINITY)
                            .map(Hit::time)
                            .equals(bodies.castRay(exits[i], directions[i], Double.POSITIVE_INFINITY, Bodies.ALL)
                                    .map(BodyHit::time))) {
                throw new IllegalStateException("The grid and the set of bodies disagree at " + at);
            }
        }
    }

    /** What a sphere of radius 4 touches. */
    @Benchmark
    public int gridHits() {
        Vector3d at = places[next()];
        return grid.hits(at.x, at.y, at.z, REACH, ids);
    }

    /** An endless ray upwards from just inside the cube's top, which mostly misses. */
    @Benchmark
    public Optional<Hit> gridRay() {
        return grid.castRay(exits[next()], directions[query], Double.POSITIVE_INFINITY);
    }

    /** The same as {@link #gridHits}. */
    @Benchmark
    public int bodiesOverlap() {
        Vector3d at = places[next()];
        return bodies.overlapping(at.x, at.y, at.z, REACH, Bodies.ALL, handles);
    }

    /** The same as {@link #gridRay}. */
    @Benchmark
    public Optional<BodyHit> bodiesRay() {
        return bodies.castRay(exits[next()], directions[query], Double.POSITIVE_INFINITY, Bodies.ALL);
    }

    /** The eight nearest. */
    @Benchmark
    public int bodiesNearest() {
        Vector3d at = places[next()];
        return bodies.nearest(at.x, at.y, at.z, Bodies.ALL, eight);
    }

    private int next() {
        query = (query + 1) % QUERIES;
        return query;
    }
}
