package dev.kuiper.benchmarks.jmh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.kuiper.benchmarks.jmh.CullingScene.Order;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CullingSceneTest {
    private static final int COUNT = 100_000;

    private final CullingScene scene = new CullingScene(COUNT, Order.SHUFFLED);
    private final int[] visible = new int[COUNT];

    @ParameterizedTest
    @ValueSource(strings = {"joml", "libgdx", "jme", "scalar", "simd"})
    void everyContestantSeesTheSameTenthOfTheScene(String name) {
        Contestant contestant = CullingBenchmark.contestant(name, scene);
        scene.check(contestant);
        // The pyramid fills 9.9% of the cube.
        assertThat(contestant.cull(new Quaterniond(), visible)).isBetween(9600, 10_400);
    }

    @Test
    void theCheckCatchesWrongAnswers() {
        Contestant honest = CullingBenchmark.contestant("scalar", scene);
        assertThatIllegalStateException()
                .isThrownBy(() -> scene.check((heading, ids) -> honest.cull(heading, ids) - 1))
                .withMessageContaining("dropped");
        assertThatIllegalStateException()
                .isThrownBy(() -> scene.check((heading, ids) -> honest.cull(heading, ids) + 1));
        assertThatIllegalStateException()
                .isThrownBy(() -> scene.check((heading, ids) -> honest.cull(new Quaterniond(), ids)))
                .withMessageContaining("77 degrees");
    }

    @Test
    void sortingKeepsTheSpheresAndPutsNeighboursTogether() {
        int expected = CullingBenchmark.contestant("scalar", scene).cull(new Quaterniond(), visible);
        int found = CullingBenchmark.contestant("scalar", new CullingScene(COUNT, Order.SORTED))
                .cull(new Quaterniond(), visible);
        long gaps = IntStream.range(1, found)
                .filter(i -> visible[i] != visible[i - 1] + 1)
                .count();
        assertThat(found).isEqualTo(expected);
        assertThat(gaps).isLessThan(found / 10);
    }
}
