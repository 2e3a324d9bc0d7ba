package dev.kuiper.spatial.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import dev.kuiper.spatial.Allocations;
import dev.kuiper.spatial.bounds.Spheres;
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
    private static final float SIDE = 200;

    /** Ways to place sphere {@code id}, each hard for some part of the search. */
    enum Scene {
        EVEN,
        GIANTS,
        /** Whole numbers, so that many spheres touch exactly, on the faces of the cube too. */
        WHOLE,
        FAR_OFF,
        FLAT,
        /** Specks in a clump, among spheres a million times larger. */
        DUST,
        /** A string of beads along x, with a few far beyond its end. */
        STRING,
        /** Two clumps of specks, much further apart than they are wide. */
        ISLANDS;

        Spheres build(int count, Random random) {
            Spheres spheres = new Spheres(count);
            for (int id = 0; id < count; id++) {
                place(spheres, id, random);
            }
            return spheres;
        }

        private void place(Spheres spheres, int id, Random random) {
            float x = random.nextFloat(SIDE);
            float y = random.nextFloat(SIDE);
            float z = random.nextFloat(SIDE);
            float radius = random.nextFloat(1, 4) * (float) Math.cbrt(10_000.0 / spheres.count());
            switch (this) {
                case EVEN -> spheres.set(id, x, y, z, radius);
                case GIANTS -> spheres.set(id, x, y, z, id == 7 ? 1e30f : radius * (id % 1000 == 3 ? 20 : 1));
                case WHOLE -> spheres.set(id, (int) x, id % 3 * SIDE / 2, (int) z, random.nextInt(3));
                case FAR_OFF -> spheres.set(id, x - 1e7f, y * 3 - SIDE, id % 50 == 0 ? 1e30f : z, radius);
                case FLAT -> spheres.set(id, 5, y, z, radius / 8);
                case DUST -> {
                    float scale = id % 16 == 0 ? 1 : 1e-6f;
                    spheres.set(id, x * scale, y * scale, z * scale, radius * scale);
                }
                case STRING -> spheres.set(id, id % 100 == 0 ? 1e9f + 128 * id : x, 1, 1, SIDE / 4 / spheres.count());
                case ISLANDS -> spheres.set(id, x / 1e3f + id % 2 * 150, y / 1e3f, z / 1e3f, radius / 1e3f);
            }
        }
    }

    @Property(tries = 100, seed = "6")
    void findsWhatBruteForceFinds(@ForAll long seed, @ForAll Scene scene, @ForAll boolean wraps) {
        Random random = new Random(seed);
        Spheres spheres = scene.build(random.nextInt(1 << random.nextInt(11)), random);
        Space space = wraps ? Space.wrapping(random.nextInt(4) == 0 ? random.nextFloat(3, 50) : SIDE) : Space.OPEN;
        long[] expected = bruteForce(spheres, space.period());
        for (Kernels kernels : Kernels.values()) {
            assertThat(pairs(new PairFinder(spheres, space, kernels).remembers(false)))
                    .isEqualTo(expected);
        }
        assertThat(pairs(new PairFinder(spheres, space, Kernels.fastest()))).isEqualTo(expected);
    }

    @Property(tries = 40, seed = "6")
    void staysRightAsSpheresDriftJumpAndGrow(@ForAll long seed, @ForAll Scene scene, @ForAll boolean wraps) {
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

    /** Small changes leave the spheres in their shells, so that only the verdicts' odometer can notice them. */
    @Property(tries = 30, seed = "7")
    void staysRightAsSpheresTrembleAndPulse(@ForAll long seed, @ForAll boolean wraps) {
        Random random = new Random(seed);
        Spheres spheres = Scene.EVEN.build(300, random);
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
    @CsvSource({"2, 0", "600, 5000", "600, 140000", "4000000, 300000"})
    void sortsShortAndLongLists(int ids, int size) {
        Random random = new Random(size);
        PairList list = new PairList(ids);
        long[] keys = list.withRoomFor(size);
        for (; list.size < size; list.size++) {
            keys[list.size] = list.key(random.nextInt(ids), random.nextInt(ids));
        }
        long[] expected = LongStream.of(keys).limit(size).sorted().toArray();
        list.sort();
        assertThat(IntStream.range(0, size).mapToLong(list::keyAt).toArray()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"EVEN, 0", "GIANTS, 200", "WHOLE, 200", "FAR_OFF, 0", "FLAT, 0", "DUST, 200", "STRING, 0", "ISLANDS, 0"
    })
    void findsWhatBruteForceFindsInCrowdsOnAnyThreads(Scene scene, float period) {
        Spheres spheres = scene.build(12_500, new Random(1));
        long[] expected = bruteForce(spheres, period);
        assertThat(expected.length).isGreaterThan(1000);
        PairFinder finder = period > 0 ? PairFinder.wrapping(spheres, period) : PairFinder.of(spheres);
        for (int threads : new int[] {1, 2, 3, 1}) {
            assertThat(pairs(finder.threads(threads))).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource({"EVEN, 0", "GIANTS, 0", "FLAT, 0", "DUST, 0", "DUST, 200", "STRING, 0", "ISLANDS, 200"})
    void testsFewBoxesForEachSphere(Scene scene, float period) {
        int count = 30_000;
        Space space = new Space(period);
        Rows rows = new Rows(scene.build(count, new Random(2)));
        Lattice lattice = new Lattice();
        lattice.fit(rows, count, space, 1);
        Columns[] files = {new Columns(lattice, new Steps())};
        files[0].file(rows, 0, count, space);
        long[] candidates = {0};
        ColumnSearch search = new ColumnSearch(Kernels.SCALAR, (entries, a, b, more) -> candidates[0] += more, 0);
        for (int column = 0; column < lattice.columns(); column++) {
            search.search(files, 1, column);
        }
        assertThat(candidates[0]).isBetween(1000L, 200L * count);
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
    void allocatesNothing(Scene scene) {
        PairFinder finder = PairFinder.of(scene.build(2000, new Random(3))).remembers(false);
        assertThat(Allocations.onceWarm(finder::find)).isZero();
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
        return IntStream.range(0, finder.find())
                .mapToLong(pair -> (long) finder.first(pair) << 32 | finder.second(pair))
                .toArray();
    }

    private static long[] bruteForce(Spheres spheres, float period) {
        double[] xs = reduced(spheres.xs(), period);
        double[] ys = reduced(spheres.ys(), period);
        double[] zs = reduced(spheres.zs(), period);
        LongStream.Builder pairs = LongStream.builder();
        for (int a = 0; a < xs.length; a++) {
            for (int b = a + 1; b < xs.length; b++) {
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
