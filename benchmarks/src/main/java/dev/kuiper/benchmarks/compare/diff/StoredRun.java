package dev.kuiper.benchmarks.compare.diff;

import static java.util.Objects.requireNonNull;

import dev.kuiper.benchmarks.compare.measure.Configuration;
import dev.kuiper.benchmarks.compare.measure.RunLength;
import dev.kuiper.benchmarks.compare.measure.Schedule;
import dev.kuiper.benchmarks.compare.measure.Speedup;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A run as a report holds it. Its maps keep the report's order, and lack what the report does.
 *
 * @param roundMs each round's total time
 * @param figures means, by their field in the report, and the 95th percentile of the frames as {@code p95}
 * @param passMs the mean time of each pass
 */
public record StoredRun(
        Configuration configuration,
        RunLength length,
        List<Double> roundMs,
        Map<String, Double> figures,
        Map<String, Double> passMs) {

    /** Any other time is the sample's own, and a part of the CPU's. */
    static final Set<String> STANDARD_TIMES = Set.of("frameMs", "cpuMs", "cullMs", "gpuMs");

    double frameMs() {
        return requireNonNull(figures.get("frameMs"));
    }

    /** The same rounds are paired, so that the scene cancels. */
    Speedup speedupOver(StoredRun other) {
        return length.equals(other.length) && !roundMs.isEmpty() && roundMs.size() == other.roundMs.size()
                ? Speedup.of(other.totals(), totals())
                : Speedup.ofUnpaired(other.frameMs() / frameMs(), other.meanFrames(), meanFrames());
    }

    private double[] totals() {
        return roundMs.stream().mapToDouble(Double::doubleValue).toArray();
    }

    /** The mean frame of each round. A mean that comes with no rounds, as in a budget written by hand, is exact. */
    private double[] meanFrames() {
        int rounds = roundMs.size();
        return rounds == 0
                ? new double[] {frameMs(), frameMs()}
                : IntStream.range(0, rounds)
                        .mapToDouble(round -> roundMs.get(round) / Schedule.share(length.total(), round, rounds))
                        .toArray();
    }
}
