package dev.kuiper.benchmarks.jmh.culling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.kuiper.benchmarks.jmh.culling.CameraPose.View;
import dev.kuiper.benchmarks.jmh.culling.CullingScene.Order;
import dev.kuiper.benchmarks.jmh.culling.CullingScene.Shape;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CullingSceneTest {
    private static final int COUNT = 100_000;

    private final CullingScene scene = new CullingScene(COUNT, Order.SHUFFLED, View.TURNING, Shape.SPHERES);
    private final int[] visible = new int[COUNT];

    @ParameterizedTest
    @CsvSource({
        // The pyramid fills 9.9% of the cube.
        "TURNING, SPHERES, 9600, 10400",
        "TURNING, BOXES, 9600, 10500",
        "JUMPING, SPHERES, 7000, 10400",
        "NONE, SPHERES, 0, 0",
        "HALF, SPHERES, 49500, 50700",
        "ALL, SPHERES, 100000, 100000"
    })
    void everyCullerSeesTheSameShare(View view, Shape shape, int least, int most) {
        CullingScene chosen = new CullingScene(COUNT, Order.SHUFFLED, view, shape);
        for (String name :
                List.of("joml", "libgdx", "jme", "scalar", "simd", "parallel", "indexed", "plainLoop", "jomlTree")) {
            if (shape == Shape.SPHERES
                    || !List.of("indexed", "plainLoop", "jomlTree").contains(name)) {
                SceneCuller culler = SceneCuller.named(name, chosen);
                chosen.check(culler);
                assertThat(culler.cull(0, visible)).as(name).isBetween(least, most);
            }
        }
    }

    @Test
    void theCheckCatchesWrongAnswers() {
        SceneCuller honest = SceneCuller.named("scalar", scene);
        assertThatIllegalStateException()
                .isThrownBy(() -> scene.check((pose, ids) -> honest.cull(pose, ids) - 1))
                .withMessageContaining("dropped");
        assertThatIllegalStateException().isThrownBy(() -> scene.check((pose, ids) -> honest.cull(pose, ids) + 1));
        assertThatIllegalStateException()
                .isThrownBy(() -> scene.check((pose, ids) -> honest.cull(0, ids)))
                .withMessageContaining("pose 77");
    }

    @Test
    void sortingKeepsTheSpheresAndPutsNeighboursTogether() {
        int expected = SceneCuller.named("scalar", scene).cull(0, visible);
        int found = SceneCuller.named("scalar", new CullingScene(COUNT, Order.SORTED, View.TURNING, Shape.SPHERES))
                .cull(0, visible);
        long gaps = IntStream.range(1, found)
                .filter(i -> visible[i] != visible[i - 1] + 1)
                .count();
        assertThat(found).isEqualTo(expected);
        assertThat(gaps).isLessThan(found / 10);
    }
}
