package dev.kuiper.benchmarks.compare.measure;

import dev.kuiper.render.app.internal.loop.FrameRecord;
import dev.kuiper.render.draw.internal.culling.Counters;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/**
 * What was measured of one configuration. Its reference is the first that ran with the same {@code --count} and {@code --lod}.
 *
 * @param rounds every measured frame, in the order of the tour
 * @param heap what those frames took from the Java heap
 * @param differingPixels the most by which one of its pictures differed from that of the first run that should give the same
 */
public record Run(
        Configuration configuration,
        boolean isReference,
        List<List<FrameRecord>> rounds,
        HeapUse heap,
        int differingPixels,
        Speedup speedup) {

    /** The total time of each round. */
    static double[] totals(List<List<FrameRecord>> rounds) {
        return rounds.stream()
                .mapToDouble(round ->
                        round.stream().mapToDouble(FrameRecord::frameMs).sum())
                .toArray();
    }

    public List<FrameRecord> frames() {
        return rounds.stream().flatMap(List::stream).toList();
    }

    public double[] roundMs() {
        return totals(rounds);
    }

    public Distribution distribution(ToDoubleFunction<FrameRecord> time) {
        return Distribution.of(frames().stream().mapToDouble(time).toArray());
    }

    /** The names of the sample's own figures. */
    public List<String> figures() {
        return frames().stream()
                .flatMap(frame -> frame.figures().keySet().stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** The GPU's passes, in their order. Some are not in every frame. */
    public List<String> passes() {
        return PassOrder.merge(
                frames().stream().map(frame -> frame.passMs().keySet()).toList());
    }

    /** A frame that lacks the pass counts as zero. */
    public Distribution passMs(String pass) {
        return distribution(frame -> frame.passMs().getOrDefault(pass, 0.0));
    }

    public double mean(ToLongFunction<Counters> counter) {
        return frames().stream()
                .map(FrameRecord::counters)
                .mapToLong(counter)
                .summaryStatistics()
                .getAverage();
    }

    public long allocatedBytesPerFrame() {
        return heap.bytes() / frames().size();
    }

    /** Its speed-up over another run that has the same reference. */
    public Speedup speedupOver(Run other) {
        return other.isReference ? speedup : Speedup.of(other.roundMs(), roundMs());
    }
}
