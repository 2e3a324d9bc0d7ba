package dev.kuiper.spatial.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.spatial.Allocations;
import dev.kuiper.spatial.Scenery;
import dev.kuiper.spatial.bounds.Spheres;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** Holds both kinds of grid, still and drifting, with giants, outliers and far clusters, against testing every image of every sphere. */
class GridPathTest {
    private static final double NEVER = Double.POSITIVE_INFINITY;

    @Property(seed = "1")
    void aMovingSphereFindsWhatBruteForceFinds(@ForAll long seed) {
        World world = new World(seed);
        float radius = world.cellSize * (float) Math.pow(world.scenery.between(0, 1.3), 4);
        double[] times = world.times(world.motion, radius);
        int[] expected = touched(times);

        int[] ids = new int[world.scenery.below(3) == 0 ? 2 : times.length];
        assertThat(world.grid.hitsAlong(world.from, world.motion, radius, ids)).isEqualTo(expected.length);
        int shared = Math.min(ids.length, expected.length);
        assertThat(Arrays.copyOf(ids, shared)).isEqualTo(Arrays.copyOf(expected, shared));
        world.checkFirst(world.grid.firstHit(world.from, world.motion, radius), times, 1);
    }

    @Property(seed = "2")
    void aRayFindsWhatBruteForceFinds(@ForAll long seed) {
        World world = new World(seed);
        double range = world.motion.length();
        world.checkFirst(world.grid.castRay(world.from, world.motion, range), world.times(world.motion, 0), range);
    }

    @Property(seed = "3")
    void aStillSphereFindsWhatBruteForceFinds(@ForAll long seed) {
        World world = new World(seed);
        float radius = world.cellSize * (float) Math.pow(world.scenery.between(0, 1.5), 3);
        Vector3d at = world.from;
        int[] expected = touched(world.times(new Vector3d(), radius));

        int[] ids = new int[world.spheres.count()];
        int found = world.grid.hits(at.x, at.y, at.z, radius, ids);
        assertThat(Arrays.stream(ids, 0, found).sorted().toArray()).isEqualTo(expected);
        assertThat(world.grid.hitsAny(at.x, at.y, at.z, radius)).isEqualTo(found > 0);
        found = world.grid.hitsAlong(at, new Vector3d(), radius, ids);
        assertThat(Arrays.copyOf(ids, found)).isEqualTo(expected);
    }

    @Test
    void grazingAndArrivingAreHitsAcrossTheSeam() {
        Spheres spheres = new Spheres(1);
        spheres.set(0, 1, 5, 5, 1);
        Grid grid = Grid.wrapping(spheres, 10, 8);
        assertThat(grid.firstHit(new Vector3d(71 - 80e12, 5, 5), new Vector3d(8, 0, 0), 1))
                .contains(new Hit(0, 1, new Vector3d(-1, 0, 0)));
        assertThat(grid.firstHit(new Vector3d(71, 7, 5), new Vector3d(20, 0, 0), 1))
                .contains(new Hit(0, 0.5, new Vector3d(0, 1, 0)));
        assertThat(grid.firstHit(new Vector3d(71, 7, 5), new Vector3d(20, 0, 0), Math.nextDown(1f)))
                .isEmpty();
    }

    /** The box around this path has 10^15 cells. */
    @Test
    void walksALongDiagonal() {
        Spheres spheres = new Spheres(2);
        spheres.set(0, 5, 25, 45, 1);
        spheres.set(1, 35, 35, 35, 1);
        int[] ids = new int[2];
        assertThat(Grid.wrapping(spheres, 10, 8).hitsAlong(new Vector3d(), new Vector3d(1e6), 1, ids))
                .isEqualTo(1);
        assertThat(ids[0]).isEqualTo(1);
    }

    @Test
    void anEndlessRayFindsAFarSphereOrEnds() {
        Spheres spheres = new Scenery(1).spheres(1000, 40, 1);
        spheres.set(7, 0x1p60f, 100, 0, 0x1p10f);
        Grid grid = Grid.unbounded(spheres, 10, 8);
        Vector3d origin = new Vector3d(0, 100, 0);
        assertThat(grid.castRay(origin, new Vector3d(3, 0, 0), NEVER))
                .contains(new Hit(7, 0x1p60 - 0x1p10, new Vector3d(-1, 0, 0)));
        assertThat(grid.castRay(origin, new Vector3d(0, 1, 0), NEVER)).isEmpty();
        assertThat(Grid.unbounded(new Spheres(0), 1, 1).castRay(origin, origin, NEVER))
                .isEmpty();
    }

    @Test
    void theLongestPathsFindTheNearerSphereOrAreRefused() {
        Spheres spheres = new Spheres(2);
        spheres.set(0, 20, 20, 0, 1);
        spheres.set(1, 10, 10, 0, 1);
        Grid grid = Grid.of(spheres);
        Vector3d origin = new Vector3d();
        Vector3d longest = new Vector3d(Double.MAX_VALUE, Double.MAX_VALUE, 0);

        assertThat(grid.castRay(origin, longest, 99).map(Hit::id)).contains(1);
        assertThat(grid.firstHit(origin, new Vector3d(1e100, 1e100, 0), 1).map(Hit::id))
                .contains(1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> grid.firstHit(origin, new Vector3d(1e160, 1e160, 0), 1))
                .withMessageContaining("motion must be at most");
    }

    @Test
    void refilingAllocatesNothing() {
        Grid grid = Grid.wrapping(new Scenery(1).spheres(1000, 40, 4), 10, 8);
        Spheres odd = new Scenery(1).spheres(1000, 4000, 4);
        odd.set(0, 1e9f, 0, 0, 500);
        assertThat(Allocations.onceWarm(grid::refile)).isZero();
        assertThat(Allocations.onceWarm(Grid.unbounded(odd, 10, 8)::refile)).isZero();
        Spheres inARow = new Spheres(1000);
        IntStream.range(0, 1000).forEach(id -> inARow.set(id, id % 500, 0, -id, 1));
        assertThat(Allocations.onceWarm(Grid.unbounded(inARow, 10, 8)::refile)).isZero();
    }

    @Test
    void refusesBadPaths() {
        Grid grid = Grid.wrapping(new Spheres(1), 1, 4);
        Vector3d one = new Vector3d(1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> grid.firstHit(one, new Vector3d(Double.NaN), 1))
                .withMessageContaining("motion");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> grid.hitsAlong(one, one, -1, new int[1]))
                .withMessageContaining("radius");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> grid.castRay(one, new Vector3d(), 1))
                .withMessageContaining("direction");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> grid.castRay(one, one, NEVER))
                .withMessageContaining("16777216 cells");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> grid.allowDrift(Float.NaN))
                .withMessageContaining("drift");
    }

    private static int[] touched(double[] times) {
        return IntStream.range(0, times.length).filter(id -> times[id] <= 1).toArray();
    }

    private static final class World {
        final Scenery scenery;
        final float cellSize;
        final double period;
        final boolean wraps;
        final Spheres spheres;
        final Grid grid;
        final Vector3d from;
        final Vector3d motion;

        World(long seed) {
            scenery = new Scenery(seed);
            int side = 1 + scenery.below(scenery.below(2) == 0 ? 3 : 14);
            // A few bits only, so that the period is a float too.
            cellSize = Float.intBitsToFloat(Float.floatToIntBits((float) scenery.scale()) & ~15);
            period = (double) cellSize * side;
            wraps = scenery.below(2) == 0;
            double largest = cellSize * Math.pow(scenery.between(0.3, 1.2), 3);
            spheres = new Spheres(scenery.below(wraps ? 60 : 3000));
            Vector3d secondCluster = wraps || scenery.below(3) > 0 ? new Vector3d() : scenery.point(300 * period);
            double flatness = scenery.below(4) == 0 ? 0 : 1;
            for (int id = 0; id < spheres.count(); id++) {
                put(
                        id,
                        scenery.point(1.5 * period).mul(1, flatness, 1).fma(id % 2, secondCluster),
                        scenery.between(0, largest));
            }
            if (scenery.below(3) == 0) {
                grid = wraps ? Grid.wrapping(spheres, (float) period) : Grid.of(spheres);
            } else {
                grid = wraps ? Grid.wrapping(spheres, cellSize, side) : Grid.unbounded(spheres, cellSize, side);
            }
            Vector3d target = secondCluster;
            for (int odd = Math.min(spheres.count(), scenery.below(3) * scenery.below(20)); odd > 0; odd--) {
                target = scenery.point(period * (wraps || scenery.below(2) == 0 ? 1.5 : 300));
                put(
                        scenery.below(spheres.count()),
                        target,
                        scenery.below(2) == 0 ? largest : period * scenery.between(0.1, 0.6));
            }
            grid.refile();
            if (scenery.below(2) == 0) {
                drift(cellSize * scenery.between(0.01, 1.5), wraps ? 1e-6 : 1e-4);
            }
            from = scenery.point(period * (wraps ? scenery.scale() : 2.5));
            motion = scenery.direction();
            for (int zeros = scenery.below(3); zeros > 0; zeros--) {
                motion.setComponent(zeros, 0);
            }
            motion.normalize(period * Math.pow(scenery.between(0.1, 1.8), 2));
            if (!wraps && scenery.below(2) == 0) {
                target.sub(from, motion).add(scenery.point(cellSize)).mul(1.1);
            }
        }

        private void drift(double distance, double rounding) {
            grid.allowDrift((float) (distance + rounding * period));
            for (int id = 0; id < spheres.count(); id++) {
                Vector3d to = scenery.direction().mul(distance).add(spheres.x(id), spheres.y(id), spheres.z(id));
                put(id, wraps ? nearZero(to) : to, spheres.radius(id));
            }
        }

        private void put(int id, Vector3d center, double radius) {
            spheres.set(id, (float) center.x, (float) center.y, (float) center.z, (float) radius);
        }

        private Vector3d nearZero(Vector3d v) {
            return new Vector3d(
                    Math.IEEEremainder(v.x, period), Math.IEEEremainder(v.y, period), Math.IEEEremainder(v.z, period));
        }

        private Vector3d gap(int id) {
            Vector3d gap =
                    (wraps ? nearZero(from) : new Vector3d(from)).sub(spheres.x(id), spheres.y(id), spheres.z(id));
            return wraps ? nearZero(gap) : gap;
        }

        /** When each sphere is first touched, by the schoolbook quadratic. */
        double[] times(Vector3d by, float radius) {
            double[] times = new double[spheres.count()];
            int laps = wraps ? (int) (by.length() / period) + 1 : 0;
            Vector3d image = new Vector3d();
            for (int id = 0; id < times.length; id++) {
                times[id] = NEVER;
                Vector3d gap = gap(id);
                double reach = (double) radius + spheres.radius(id);
                for (int i = -laps; i <= laps; i++) {
                    for (int j = -laps; j <= laps; j++) {
                        for (int k = -laps; k <= laps; k++) {
                            gap.add(i * period, j * period, k * period, image);
                            double b = image.dot(by);
                            double c = image.lengthSquared() - reach * reach;
                            double root = (-b - Math.sqrt(b * b - by.lengthSquared() * c)) / by.lengthSquared();
                            times[id] = Math.min(times[id], c <= 0 ? 0 : root >= 0 ? root : NEVER);
                        }
                    }
                }
            }
            return times;
        }

        void checkFirst(Optional<Hit> hit, double[] times, double duration) {
            double earliest = Arrays.stream(times).min().orElse(NEVER);
            assertThat(hit.isPresent()).isEqualTo(earliest <= 1);
            hit.ifPresent(first -> {
                assertThat(first.id())
                        .isEqualTo(Arrays.stream(times).boxed().toList().indexOf(earliest));
                assertThat(first.time() / duration).isCloseTo(earliest, within(1e-9));
                Vector3d gap = gap(first.id()).fma(earliest, motion);
                assertThat(first.normal().distance((wraps ? nearZero(gap) : gap).normalize()))
                        .isLessThan(1e-6);
            });
        }
    }
}
