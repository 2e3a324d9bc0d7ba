package dev.kuiper.benchmarks.compare;

import dev.kuiper.render.app.internal.loop.FrameRecord;
import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.draw.internal.culling.Counters;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/**
 * What was measured of one configuration. Its reference is the first mode that ran, at the same count and {@code lod}.
 *
 * @param rounds every measured frame, in the order of the tour
 * @param heap what those frames took from the Java heap
 * @param differingPixels the most by which one of its pictures differed from the reference's
 */
record Run(
        Culling culling,
        boolean lod,
        int count,
        boolean isReference,
        List<List<FrameRecord>> rounds,
        HeapUse heap,
        int differingPixels,
        Speedup speedup) {

    static String label(Culling culling, boolean lod, int count) {
        return String.format(Locale.ROOT, "%s at count %,d, lod %s", culling, count, lod ? "on" : "off");
    }

    /** The total time of each round. */
    static double[] totals(List<List<FrameRecord>> rounds) {
        return rounds.stream()
                .mapToDouble(round ->
                        round.stream().mapToDouble(FrameRecord::frameMs).sum())
                .toArray();
    }

    String label() {
        return label(culling, lod, count);
    }

    List<FrameRecord> frames() {
        return rounds.stream().flatMap(List::stream).toList();
    }

    double[] roundMs() {
        return totals(rounds);
    }

    Summary summary(ToDoubleFunction<FrameRecord> time) {
        return Summary.of(frames().stream().mapToDouble(time).toArray());
    }

    /** The names that any frame has a value for, in the order that they first came. */
    List<String> names(Function<FrameRecord, Map<String, Double>> values) {
        return frames().stream()
                .flatMap(frame -> values.apply(frame).keySet().stream())
                .distinct()
                .toList();
    }

    double mean(ToLongFunction<Counters> counter) {
        return frames().stream()
                .map(FrameRecord::counters)
                .mapToLong(counter)
                .summaryStatistics()
                .getAverage();
    }

    long allocatedBytesPerFrame() {
        return heap.bytes() / frames().size();
    }
}
