package dev.kuiper.benchmarks.jmh.bounds;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoundsBenchmarksTest {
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
                .isThrownBy(() -> BoundsOperands.requireSame("boxes", boxes.kuiper(), spheres.kuiper()));
    }
}
