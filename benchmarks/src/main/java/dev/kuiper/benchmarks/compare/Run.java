package dev.kuiper.benchmarks.compare;

import dev.kuiper.render.app.FrameRecord;
import dev.kuiper.render.draw.Counters;
import dev.kuiper.render.draw.Culling;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;

/**
 * What was measured of one configuration. Its reference is the first mode listed, at the same count and {@code lod}.
 *
 * @param frames every measured frame, in the order of the tour
 * @param allocatedBytes what the loop's thread took from the Java heap during those frames
 * @param differingPixels the most by which one of its pictures differed from the reference's
 */
record Run(
        Culling culling,
        boolean lod,
        int count,
        boolean isReference,
        List<FrameRecord> frames,
        long allocatedBytes,
        int differingPixels,
        Speedup speedup) {

    Summary summary(ToDoubleFunction<FrameRecord> time) {
        return Summary.of(frames.stream().mapToDouble(time).toArray());
    }

    /** The names that any frame has a value for, in the order that they first came. */
    List<String> names(Function<FrameRecord, Map<String, Double>> values) {
        return frames.stream()
                .flatMap(frame -> values.apply(frame).keySet().stream())
                .distinct()
                .toList();
    }

    double mean(ToLongFunction<Counters> counter) {
        return frames.stream()
                .map(FrameRecord::counters)
                .mapToLong(counter)
                .summaryStatistics()
                .getAverage();
    }

    long allocatedBytesPerFrame() {
        return allocatedBytes / frames.size();
    }
}
