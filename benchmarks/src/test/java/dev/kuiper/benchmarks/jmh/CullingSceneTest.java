package dev.kuiper.benchmarks.jmh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.kuiper.benchmarks.jmh.CullingScene.Order;
import dev.kuiper.benchmarks.jmh.CullingScene.Shape;
import dev.kuiper.benchmarks.jmh.Shot.View;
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
    void everyContestantSeesTheSameShare(View view, Shape shape, int least, int most) {
        CullingScene chosen = new CullingScene(COUNT, Order.SHUFFLED, view, shape);
        for (String name : List.of("joml", "libgdx", "jme", "scalar", "simd", "parallel", "indexed")) {
            if (shape == Shape.SPHERES || !name.equals("indexed")) {
                Contestant contestant = Contestant.named(name, chosen);
                chosen.check(contestant);
                assertThat(contestant.cull(0, visible)).as(name).isBetween(least, most);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"merge", "transform"})
    void theLibrariesAgreeOnBoundsAndTheCheckSeesWhenNot(String operation) {
        BoxBoundsBenchmark boxes = new BoxBoundsBenchmark();
        boxes.operation = operation;
        boxes.setUp();
        SphereBoundsBenchmark spheres = new SphereBoundsBenchmark();
        spheres.operation = operation;
        spheres.setUp();
        assertThatIllegalStateException()
                .isThrownBy(() -> Operands.requireSame("boxes", boxes.kuiper(), spheres.kuiper()));
    }

    @Test
    void theCheckCatchesWrongAnswers() {
        Contestant honest = Contestant.named("scalar", scene);
        assertThatIllegalStateException()
                .isThrownBy(() -> scene.check((shot, ids) -> honest.cull(shot, ids) - 1))
                .withMessageContaining("dropped");
        assertThatIllegalStateException().isThrownBy(() -> scene.check((shot, ids) -> honest.cull(shot, ids) + 1));
        assertThatIllegalStateException()
                .isThrownBy(() -> scene.check((shot, ids) -> honest.cull(0, ids)))
                .withMessageContaining("shot 77");
    }

    @Test
    void sortingKeepsTheSpheresAndPutsNeighboursTogether() {
        int expected = Contestant.named("scalar", scene).cull(0, visible);
        int found = Contestant.named("scalar", new CullingScene(COUNT, Order.SORTED, View.TURNING, Shape.SPHERES))
                .cull(0, visible);
        long gaps = IntStream.range(1, found)
                .filter(i -> visible[i] != visible[i - 1] + 1)
                .count();
        assertThat(found).isEqualTo(expected);
        assertThat(gaps).isLessThan(found / 10);
    }
}
