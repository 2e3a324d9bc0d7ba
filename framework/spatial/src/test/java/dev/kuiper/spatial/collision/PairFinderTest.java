package dev.kuiper.spatial.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import dev.kuiper.spatial.Allocations;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.collision.internal.pairs.CollisionDomain;
import dev.kuiper.spatial.collision.internal.pairs.PairKernels;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PairFinderTest {
    private static final float SIDE = SphereScene.SIDE;

    @Property(tries = 100, seed = "6")
    void findsWhatBruteForceFinds(@ForAll long seed, @ForAll SphereScene scene, @ForAll boolean wraps) {
        Random random = new Random(seed);
        Spheres spheres = scene.build(random.nextInt(1 << random.nextInt(11)), random);
        CollisionDomain domain = wraps
                ? CollisionDomain.wrapping(random.nextInt(4) == 0 ? random.nextFloat(3, 50) : SIDE)
                : CollisionDomain.OPEN;
        long[] expected = bruteForce(spheres, domain.period());
        for (PairKernels kernels : PairKernels.values()) {
            assertThat(pairs(new PairFinder(spheres, domain, kernels).remembers(false)))
                    .isEqualTo(expected);
        }
        assertThat(pairs(new PairFinder(spheres, domain, PairKernels.fastest())))
                .isEqualTo(expected);
    }

    @Property(tries = 40, seed = "6")
    void staysRightAsSpheresDriftJumpAndGrow(@ForAll long seed, @ForAll SphereScene scene, @ForAll boolean wraps) {
        Random random = new Random(seed);
        Spheres spheres = scene.build(300, random);
        PairFinder finder = wraps ? PairFinder.wrapping(spheres, SIDE) : PairFinder.of(spheres);
        float speed = 2f / (1 << random.nextInt(8));
        for (int step = 0; step < 60; step++) {
            assertThat(pairs(finder)).isEqualTo(bruteForce(spheres, wraps ? SIDE : 0));
            for (int id = 0; id < spheres.count(); id++) {
                float radius = spheres.radius(id);
                float move = speed * Math.min(radius, 10);
                spheres.set(
                        id, spheres.x(id) + (id % 3 - 1) * move, spheres.y(id), spheres.z(id) + id % 2 * move, radius);
            }
            int id = random.nextInt(spheres.count());
            switch (random.nextInt(20)) {
                case 0 -> spheres.set(id, spheres.x(0), spheres.y(0), spheres.z(0), spheres.radius(id));
                case 1 -> spheres.set(id, spheres.x(id), spheres.y(id), spheres.z(id), 3 * spheres.radius(id));
                default -> {}
            }
        }
    }

    @Property(tries = 120, seed = "8")
    void staysRightThroughEveryMotionAsRowsComeAndGo(
            @ForAll long seed,
            @ForAll SphereScene scene,
            @ForAll SphereMotion motion,
            @ForAll PairKernels kernels,
            @ForAll boolean wraps) {
        Random random = new Random(seed);
        Spheres spheres = scene.build(400, random);
        float period = !wraps ? 0 : random.nextInt(4) == 0 ? random.nextFloat(30, SIDE) : SIDE;
        PairFinder finder = new PairFinder(spheres, new CollisionDomain(period), kernels);
        Runnable step = motion.of(spheres, SIDE, spheres.radius(1) / (2 << random.nextInt(8)), random);
        int wander = random.nextInt(3);
        int rows = 380;
        for (int i = 0; i < 50; i++) {
            rows = Math.min(rows + random.nextInt(-wander, wander + 1), spheres.count());
            int counted = random.nextInt(60) == 0 ? random.nextInt(4) : rows;
            assertThat(pairs(finder, counted)).isEqualTo(bruteForce(spheres, counted, period));
            step.run();
        }
    }

    /** So many spheres give the spatial hash many cells, and every thread a share. The plain search is the oracle. */
    @ParameterizedTest
    @EnumSource
    void aLargeSceneHasTheSamePairsWithAndWithoutMemory(SphereMotion motion) {
        for (float period : new float[] {0, SIDE}) {
            Random random = new Random(4);
            Spheres spheres = SphereScene.EVEN.build(12_500, random);
            PairFinder finder = new PairFinder(spheres, new CollisionDomain(period), PairKernels.fastest());
            PairFinder plain = new PairFinder(spheres, new CollisionDomain(period), PairKernels.fastest());
            finder.threads(period > 0 ? 3 : 1);
            plain.remembers(false);
            Runnable step = motion.of(spheres, SIDE, 0.1f, random);
            for (int i = 0; i < 40; i++) {
                int rows = spheres.count() - random.nextInt(40);
                assertThat(pairs(finder, rows)).isEqualTo(pairs(plain, rows));
                step.run();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {0x1p-100f, 0x1p-60f, 0x1p-40f, 0x1p40f, 0x1p60f, 0x1p100f})
    void staysRightWhereSquaresUnderflowOrOverflow(float scale) {
        Random random = new Random(5);
        Spheres spheres = SphereScene.EVEN.build(300, random);
        Spheres scaled = new Spheres(spheres.count());
        Runnable step = SphereMotion.ONE_JUMPS.of(spheres, SIDE, 0.01f, random);
        PairFinder finder = PairFinder.of(scaled);
        for (int i = 0; i < 60; i++) {
            for (int id = 0; id < spheres.count(); id++) {
                scaled.set(
                        id,
                        scale * spheres.x(id),
                        scale * spheres.y(id),
                        scale * spheres.z(id),
                        scale * spheres.radius(id));
            }
            assertThat(pairs(finder)).isEqualTo(bruteForce(scaled, 0));
            if (i % 20 > 5) {
                step.run();
            }
        }
    }

    @Property(tries = 30, seed = "7")
    void staysRightAsSpheresTrembleAndPulse(@ForAll long seed, @ForAll boolean wraps) {
        Random random = new Random(seed);
        Spheres spheres = SphereScene.EVEN.build(300, random);
        PairFinder finder = wraps ? PairFinder.wrapping(spheres, SIDE) : PairFinder.of(spheres);
        for (int step = 0; step < 40; step++) {
            assertThat(pairs(finder)).isEqualTo(bruteForce(spheres, wraps ? SIDE : 0));
            float shake = step < 3 || seed % 2 == 0 ? 0.5f : 0;
            for (int id = 0; id < spheres.count(); id++) {
                spheres.set(
                        id,
                        spheres.x(id) + shake * random.nextFloat(-1, 1),
                        spheres.y(id) + shake * random.nextFloat(-1, 1),
                        spheres.z(id),
                        spheres.radius(id) * random.nextFloat(0.98f, 1.02f));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"EVEN, 0", "GIANTS, 200", "WHOLE, 200", "FAR_OFF, 0", "FLAT, 0", "DUST, 200", "STRING, 0", "ISLANDS, 0"
    })
    void findsWhatBruteForceFindsInDenseScenesOnAnyThreads(SphereScene scene, float period) {
        Spheres spheres = scene.build(12_500, new Random(1));
        long[] expected = bruteForce(spheres, period);
        assertThat(expected.length).isGreaterThan(1000);
        PairFinder finder = period > 0 ? PairFinder.wrapping(spheres, period) : PairFinder.of(spheres);
        for (int threads : new int[] {1, 2, 3, 1}) {
            assertThat(pairs(finder.threads(threads))).isEqualTo(expected);
        }
    }

    @Test
    void touchingIsAHitAndAHairApartIsNot() {
        Spheres spheres = new Spheres(3);
        spheres.set(0, 0, 0, 0, 2);
        spheres.set(1, 3, 4, 0, 3);
        spheres.set(2, 0, 0, Math.nextUp(5f), 3);
        assertThat(pairs(PairFinder.of(spheres))).containsExactly(1L);
    }

    @Test
    void pairsEverySphereOfAHeapAtOnePoint() {
        assertThat(PairFinder.of(new Spheres(1200)).find()).isEqualTo(1200 * 1199 / 2);
    }

    @ParameterizedTest
    @EnumSource(names = {"EVEN", "DUST"})
    void allocatesNothing(SphereScene scene) {
        PairFinder finder = PairFinder.of(scene.build(2000, new Random(3))).remembers(false);
        assertThat(Allocations.onceWarm(finder::find)).isZero();
    }

    @ParameterizedTest
    @EnumSource(names = {"STRAIGHT", "HUNDREDTH_JUMPS", "BURSTS"})
    void aSteadyStepAllocatesNothing(SphereMotion motion) {
        Spheres spheres = SphereScene.EVEN.build(2000, new Random(3));
        Runnable step = motion.of(spheres, SIDE, 0.1f, new Random(3));
        PairFinder finder = PairFinder.of(spheres);
        assertThat(Allocations.onceWarm(() -> {
                    step.run();
                    finder.find();
                }))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(floats = {0, -1, Float.NaN, Float.POSITIVE_INFINITY})
    void refusesABadPeriod(float period) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PairFinder.wrapping(new Spheres(1), period))
                .withMessageContaining("period");
    }

    @Test
    void refusesNoThreadsAndAPairThatWasNotFound() {
        PairFinder finder = PairFinder.of(new Spheres(2));
        assertThatIllegalArgumentException().isThrownBy(() -> finder.threads(0)).withMessageContaining("threads");
        assertThat(finder.find()).isOne();
        assertThatIndexOutOfBoundsException().isThrownBy(() -> finder.first(1));
    }

    private static long[] pairs(PairFinder finder) {
        return listed(finder, finder.find());
    }

    private static long[] pairs(PairFinder finder, int rows) {
        return listed(finder, finder.find(rows));
    }

    private static long[] listed(PairFinder finder, int count) {
        return IntStream.range(0, count)
                .mapToLong(pair -> (long) finder.first(pair) << 32 | finder.second(pair))
                .toArray();
    }

    private static long[] bruteForce(Spheres spheres, float period) {
        return bruteForce(spheres, spheres.count(), period);
    }

    private static long[] bruteForce(Spheres spheres, int rows, float period) {
        double[] xs = reduced(spheres.xs(), period);
        double[] ys = reduced(spheres.ys(), period);
        double[] zs = reduced(spheres.zs(), period);
        LongStream.Builder pairs = LongStream.builder();
        for (int a = 0; a < rows; a++) {
            for (int b = a + 1; b < rows; b++) {
                double reach = (double) spheres.radius(a) + spheres.radius(b);
                double dz = gap(zs[a], zs[b], period);
                if (dz <= reach) {
                    double dx = gap(xs[a], xs[b], period);
                    double dy = gap(ys[a], ys[b], period);
                    if (dx * dx + dy * dy + dz * dz <= reach * reach) {
                        pairs.add((long) a << 32 | b);
                    }
                }
            }
        }
        return pairs.build().toArray();
    }

    private static double[] reduced(float[] coordinates, double period) {
        return IntStream.range(0, coordinates.length)
                .mapToDouble(id -> period == 0 ? coordinates[id] : coordinates[id] % period)
                .map(rest -> rest < 0 ? rest + period : rest)
                .toArray();
    }

    private static double gap(double a, double b, double period) {
        double gap = Math.abs(a - b);
        return period == 0 ? gap : Math.min(gap, period - gap);
    }
}
