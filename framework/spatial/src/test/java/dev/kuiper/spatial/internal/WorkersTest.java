package dev.kuiper.spatial.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.kuiper.spatial.Allocations;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkersTest {
    private static final Workers FOUR = new Workers(4);

    @Test
    void runsEachPartOnceForCallersThatCompete() {
        IntStream.range(0, 3000).parallel().forEach(round -> {
            int[] runs = new int[round % 9];
            FOUR.run(runs.length, (part, thread) -> runs[part]++);
            assertThat(IntStream.of(runs).allMatch(count -> count == 1)).isTrue();
        });
    }

    @Test
    void partsThatRunAtOnceHaveTheirOwnThreadNumbersAndAnInterruptIsKept() {
        Phaser allRunning = new Phaser(4);
        int[] threads = new int[4];
        Thread.currentThread().interrupt();
        FOUR.run(4, (part, thread) -> {
            threads[part] = thread;
            allRunning.arriveAndAwaitAdvance();
        });
        assertThat(Thread.interrupted()).isTrue();
        assertThat(threads).containsExactlyInAnyOrder(0, 1, 2, 3);
    }

    @Test
    void passesOnAFailureAndThenRunsAJobInsideAJob() {
        assertThatIllegalStateException()
                .isThrownBy(() -> FOUR.run(8, (part, thread) -> {
                    throw new IllegalStateException("broken");
                }))
                .withMessage("broken");
        AtomicInteger runs = new AtomicInteger();
        FOUR.run(5, (part, thread) -> FOUR.run(3, (inner, same) -> runs.incrementAndGet()));
        assertThat(runs).hasValue(15);
    }

    @Test
    void allocatesNothing() {
        Workers.Job job = (part, thread) -> {};
        assertThat(Allocations.onceWarm(() -> FOUR.run(8, job))).isZero();
    }
}
