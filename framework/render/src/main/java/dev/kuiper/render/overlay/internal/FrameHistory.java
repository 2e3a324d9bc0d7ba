package dev.kuiper.render.overlay.internal;

import dev.kuiper.render.draw.internal.culling.Counters;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** The times of the latest frames, for the graph and the figures beside it. */
public final class FrameHistory {
    static final int LENGTH = 140;

    /** The figures are means over this long, so that they can be read. */
    private static final double MEAN_OVER_MS = 500;

    private final Deque<Entry> newestFirst = new ArrayDeque<>();
    private final double[] sorted = new double[LENGTH];

    /**
     * One frame. Times are milliseconds.
     *
     * @param culling the place of its technique among the sample's, which gives its bar its colour
     * @param frameMs from the frame before
     * @param cpuMs the CPU's work
     * @param cullMs the CPU's culling
     * @param gpuMs the GPU's work, or NaN
     * @param passMs the GPU's work in each pass
     * @param counters what it drew
     */
    public record Entry(
            int culling,
            double frameMs,
            double cpuMs,
            double cullMs,
            double gpuMs,
            Map<String, Double> passMs,
            Counters counters) {}

    FrameHistory() {}

    /** Adds the newest frame. */
    public void add(Entry frame) {
        newestFirst.push(frame);
        if (newestFirst.size() > LENGTH) {
            newestFirst.removeLast();
        }
    }

    Iterable<Entry> newestFirst() {
        return newestFirst;
    }

    Set<String> passes() {
        return newestFirst.isEmpty()
                ? Set.of()
                : newestFirst.getFirst().passMs().keySet();
    }

    Counters counters() {
        return newestFirst.isEmpty() ? Counters.NONE : newestFirst.getFirst().counters();
    }

    /** The mean of the latest frames. It stops at a change of mode, so that a switch shows at once. */
    double mean(ToDoubleFunction<Entry> figure) {
        double sum = 0;
        double span = 0;
        int frames = 0;
        for (Entry frame : newestFirst) {
            if (span > MEAN_OVER_MS || frame.culling() != newestFirst.getFirst().culling()) {
                break;
            }
            sum += figure.applyAsDouble(frame);
            span += frame.frameMs();
            frames++;
        }
        return sum / frames;
    }

    /** A round top for the graph. It leaves out the few slowest frames, or a pause for loading would flatten the rest. */
    double ceilingMs() {
        int count = 0;
        for (Entry frame : newestFirst) {
            sorted[count++] = frame.frameMs();
        }
        Arrays.sort(sorted, 0, count);
        double high = count == 0 ? 1 : Math.max(0.1, sorted[(count - 1) * 96 / 100] * 1.15);
        double decade = Math.pow(10, Math.floor(Math.log10(high)));
        return decade * (high <= 2 * decade ? 2 : high <= 5 * decade ? 5 : 10);
    }
}
