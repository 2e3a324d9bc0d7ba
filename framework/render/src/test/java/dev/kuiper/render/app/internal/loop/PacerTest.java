package dev.kuiper.render.app.internal.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PacerTest {
    private static final long MILLISECOND = 1_000_000;

    private long now = -5;
    private final Pacer pacer = new Pacer(() -> now);
    private int steps;
    private double blend;

    private int frame(double millisSinceLast, long millisAStep) {
        now += (long) (millisSinceLast * MILLISECOND);
        steps = 0;
        blend = pacer.advance(() -> {
            steps++;
            now += millisAStep * MILLISECOND;
        });
        assertThat(blend).isBetween(0.0, 1.0);
        return steps;
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 30, 60, 144, 1000})
    void aSecondIsSixtyStepsAtAnyFrameRate(int rate) {
        assertThat(frame(0, 0)).isOne();
        assertThat(IntStream.range(0, rate).map(i -> frame(1000.001 / rate, 0)).sum())
                .isEqualTo(60);
    }

    @Test
    void theBlendIsTheShareOfAStepThatIsLeft() {
        frame(0, 0);
        assertThat(frame(25, 0)).isOne();
        assertThat(blend).isCloseTo(0.5, within(1e-6));
    }

    @Test
    void aStallCostsFourStepsAndIsNotMadeUp() {
        assertThat(frame(10_000, 0)).isEqualTo(4);
        assertThat(frame(0, 0)).isZero();
    }

    @Test
    void stepsThatOverrunRunOneAFrame() {
        assertThat(IntStream.range(0, 5).map(i -> frame(100, 20))).containsOnly(1);
    }
}
