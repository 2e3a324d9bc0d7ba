package dev.kuiper.benchmarks.compare.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatisticsTest {
    @Test
    void percentilesInterpolate() {
        Distribution summary = Distribution.of(40, 10, 100, 20, 30);

        assertThat(new double[] {summary.mean(), summary.p50(), summary.p95(), summary.p99(), summary.max()})
                .containsExactly(new double[] {40, 30, 88, 97.6, 100}, within(1e-9));
        assertThat(Distribution.of(7)).isEqualTo(new Distribution(7, 7, 7, 7, 7));
    }

    @Test
    void theIntervalIsStudents() {
        // The residuals are -0.1, 0 and 0.1, and the 97.5th percentile of t with two degrees of freedom is 4.302653.
        double margin = Math.exp(4.302653 * 0.1 / Math.sqrt(3));

        Speedup speedup = Speedup.of(new double[] {18, 20, 22}, new double[] {10, 10, 10});

        assertThat(new double[] {speedup.ratio(), speedup.low(), speedup.high()})
                .containsExactly(new double[] {2, 2 / margin, 2 * margin}, within(1e-6));
    }

    @Test
    void driftThatHitsBothAlikeCancels() {
        Speedup speedup = Speedup.of(new double[] {3, 30, 12}, new double[] {1, 10, 4});

        assertThat(speedup.low()).isCloseTo(3, within(1e-9));
        assertThat(speedup.high()).isCloseTo(3, within(1e-9));
    }

    @Test
    void theIntervalHoldsTheTruthNineteenTimesInTwenty() {
        Random random = new Random(1);
        long held = IntStream.range(0, 4000)
                .mapToObj(trial -> noisy(random, 1.5, 15))
                .filter(speedup -> speedup.low() <= 1.5 && 1.5 <= speedup.high())
                .count();

        assertThat(held / 4000.0).isBetween(0.935, 0.965);
    }

    @Test
    void roundsThatDoNotPairGetAnIntervalThatHoldsTheNoiseOfBoth() {
        Random random = new Random(2);
        int held = 0;
        for (int trial = 0; trial < 4000; trial++) {
            double[] few = IntStream.range(0, 5)
                    .mapToDouble(round -> random.nextGaussian(15, 2))
                    .toArray();
            double[] many = IntStream.range(0, 20)
                    .mapToDouble(round -> random.nextGaussian(10, 0.3))
                    .toArray();
            Speedup speedup = Speedup.ofUnpaired(StatUtils.mean(few) / StatUtils.mean(many), few, many);
            held += speedup.low() <= 1.5 && 1.5 <= speedup.high() ? 1 : 0;
        }
        assertThat(held / 4000.0).isBetween(0.935, 0.965);
    }

    @ParameterizedTest
    @CsvSource({"1", "1.04", "1.1"})
    void theAdvisedLengthMostlySettlesWhatWasTooNoisy(double ratio) {
        Random random = new Random(3);
        RunLength length = new RunLength(120, 1);
        List<Speedup.Verdict> second = Stream.generate(() -> noisy(random, ratio, length.rounds()))
                .filter(first -> first.verdict() == Speedup.Verdict.TOO_NOISY)
                .limit(300)
                .map(first -> length.toNarrow(first, first.marginToSettle()).orElseThrow())
                .map(advised -> noisy(random, ratio, advised.rounds()).verdict())
                .toList();

        assertThat(Collections.frequency(second, Speedup.Verdict.TOO_NOISY)).isLessThan(60);
    }

    private static Speedup noisy(Random random, double ratio, int rounds) {
        double[] reference = new double[rounds];
        double[] other = new double[rounds];
        for (int round = 0; round < rounds; round++) {
            double scene = random.nextDouble(5, 15);
            reference[round] = ratio * scene * random.nextGaussian(1, 0.1);
            other[round] = scene * random.nextGaussian(1, 0.1);
        }
        return Speedup.of(reference, other);
    }

    @ParameterizedTest
    @CsvSource({"120, 600, 15", "600, 600, 20", "1001, 600, 20", "7, 600, 5", "1, 600, 1", "30, 0, 5"})
    void theRoundsCoverTheTourEvenly(int frames, int steps, int rounds) {
        List<Schedule.Stretch> stretches = Schedule.spread(frames, steps);

        assertThat(stretches).hasSize(rounds).allSatisfy(stretch -> {
            assertThat(stretch.frames()).isPositive().isCloseTo(frames / rounds, within(1));
            assertThat(stretch.skipped()).isCloseTo(Math.max(0, steps - frames) / rounds, within(1));
        });
        assertThat(stretches.stream().mapToInt(Schedule.Stretch::frames).sum()).isEqualTo(frames);
        assertThat(stretches.stream().mapToInt(Schedule.Stretch::skipped).sum()).isEqualTo(Math.max(0, steps - frames));
    }
}
