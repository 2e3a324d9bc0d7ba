package dev.kuiper.benchmarks.jmh.broadphase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.kuiper.benchmarks.jmh.SkippedCaseException;
import dev.kuiper.benchmarks.jmh.broadphase.CollisionScene.Layout;
import dev.kuiper.benchmarks.jmh.broadphase.CollisionScene.Motion;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class CollisionBenchmarkTest {
    @ParameterizedTest
    @CsvSource({"UNIFORM, SLOW", "CLUSTERED, FAST", "MIXED, MEDIUM", "UNIFORM, ONE_FAST", "CLUSTERED, RESPAWN"})
    void everyImplementationWritesThePairsOfBruteForce(Layout layout, Motion motion) {
        int count = 2500;
        int steps = 23;
        CollisionScene scene = new CollisionScene(count, layout, motion);
        for (int step = 0; step < steps; step++) {
            scene.move();
        }
        FoundPairs expected = new FoundPairs();
        for (int a = 0; a < count; a++) {
            for (int b = 0; b < a; b++) {
                if (scene.touch(a, b)) {
                    expected.add(a, b);
                }
            }
        }
        assertThat(expected.size()).isGreaterThan(500);

        for (String method : List.of("tutorial", "bullet", "plainGrid", "verlet", "grid", "afresh", "twoThreads")) {
            BroadPhase implementation =
                    CollisionBenchmark.implementation(method, new CollisionScene(count, layout, motion));
            assertThat(pairsAfter(steps, implementation).sorted()).as(method).isEqualTo(expected.sorted());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSceneKeepsItsBoundsAndItsDensity(Layout layout) {
        CollisionScene scene = new CollisionScene(10_000, layout, Motion.FAST);
        BroadPhase grid = CollisionBenchmark.implementation("afresh", scene);
        int atFirst = pairsAfter(1, grid).size();
        for (int step = 0; step < 1000; step++) {
            scene.move();
        }
        assertThat(pairsAfter(1, grid).size() / (double) atFirst).isBetween(0.8, 1.2);
        for (float x : scene.xs) {
            assertThat(x).isBetween(scene.low, scene.high);
        }
    }

    @Test
    void clumpsHaveAboutFiveTimesThePairs() {
        int uniform = pairsAfter(1, grid(100_000, Layout.UNIFORM)).size();
        assertThat(uniform).isBetween(30_000, 31_500);
        assertThat(pairsAfter(1, grid(100_000, Layout.CLUSTERED)).size() / (double) uniform)
                .isBetween(4.5, 5.5);
    }

    @Test
    void theCheckRefusesARepeatedPair() {
        BroadPhase right = grid(1000, Layout.UNIFORM);
        BroadPhase repeating = pairs -> {
            right.step(pairs);
            long first = pairs.sorted()[0];
            pairs.add((int) first, (int) (first >> 32));
        };
        assertThatIllegalStateException()
                .isThrownBy(
                        () -> CollisionBenchmark.check(repeating, grid(1000, Layout.UNIFORM), Duration.ofMinutes(1)))
                .withMessageContaining("are not the reference's");
    }

    @Test
    void theCheckSkipsASlowImplementation() {
        BroadPhase slow =
                CollisionBenchmark.implementation("tutorial", new CollisionScene(100_000, Layout.MIXED, Motion.SLOW));
        assertThatExceptionOfType(SkippedCaseException.class)
                .isThrownBy(() -> CollisionBenchmark.check(slow, pairs -> {}, Duration.ofMillis(10)));
    }

    private static BroadPhase grid(int count, Layout layout) {
        return CollisionBenchmark.implementation("grid", new CollisionScene(count, layout, Motion.SLOW));
    }

    private static FoundPairs pairsAfter(int steps, BroadPhase implementation) {
        FoundPairs pairs = new FoundPairs();
        for (int step = 0; step < steps; step++) {
            pairs.clear();
            implementation.step(pairs);
        }
        return pairs;
    }
}
