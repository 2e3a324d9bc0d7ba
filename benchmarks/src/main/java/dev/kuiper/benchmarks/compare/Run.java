package dev.kuiper.benchmarks.compare;

import dev.kuiper.render.app.FrameRecord;
import dev.kuiper.render.draw.Counters;
import dev.kuiper.render.draw.Culling;
import java.util.List;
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
