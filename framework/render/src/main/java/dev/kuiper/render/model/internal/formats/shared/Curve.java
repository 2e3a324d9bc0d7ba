package dev.kuiper.render.model.internal.formats.shared;

import dev.kuiper.render.model.internal.source.BadModelException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** One number over time. It runs evenly between keys, unless a span is made a step or a Bézier curve. */
public final class Curve {
    /** How long a step takes in a clip, whose keys are joined evenly. */
    private static final double JUMP_SECONDS = 1e-4;

    private final double[] times;
    private final double[] values;
    private final BitSet steps = new BitSet();
    /** For a curved span, the time and value of each of its two inner control points. */
    private final Map<Integer, double[]> controls = new HashMap<>();

    public Curve(double[] times, double[] values) {
        if (times.length == 0 || times.length != values.length) {
            throw new BadModelException("its keys are missing, or do not fit their times");
        }
        if (!Arrays.stream(times).allMatch(Double::isFinite)
                || !Arrays.stream(values).allMatch(Double::isFinite)) {
            throw new BadModelException("its keys are not finite");
        }
        if (IntStream.range(1, times.length).anyMatch(key -> times[key] < times[key - 1])) {
            throw new BadModelException("its keys are out of order");
        }
        this.times = times;
        this.values = values;
    }

    /** Holds a key's value until the next. */
    public void step(int key) {
        steps.set(key);
    }

    /** Bends the span after a key. */
    public void bezier(int key, double firstTime, double firstValue, double secondTime, double secondValue) {
        controls.put(key, new double[] {firstTime, firstValue, secondTime, secondValue});
    }

    public boolean varies() {
        return Arrays.stream(values).anyMatch(value -> Math.abs(value - values[0]) > 1e-5);
    }

    /** The moments between which it is smooth. */
    DoubleStream breaks() {
        DoubleStream jumps = steps.stream()
                .filter(key -> key + 1 < times.length && values[key] != values[key + 1])
                .mapToDouble(key -> Math.max(times[key], times[key + 1] - JUMP_SECONDS));
        return DoubleStream.concat(Arrays.stream(times), jumps);
    }

    public double at(double time) {
        int found = Arrays.binarySearch(times, time);
        int key = found >= 0 ? found : Math.max(0, -found - 2);
        if (time <= times[key] || key == times.length - 1 || steps.get(key)) {
            return values[key];
        }
        double[] inner = controls.get(key);
        if (inner == null) {
            return values[key] + (values[key + 1] - values[key]) * (time - times[key]) / (times[key + 1] - times[key]);
        }
        double share = 0.5;
        for (double step = 0.25; step > 1e-7; step /= 2) {
            share += cubic(times[key], inner[0], inner[2], times[key + 1], share) < time ? step : -step;
        }
        return cubic(values[key], inner[1], inner[3], values[key + 1], share);
    }

    private static double cubic(double a, double b, double c, double d, double t) {
        double s = 1 - t;
        return s * s * (s * a + 3 * t * b) + t * t * (3 * s * c + t * d);
    }
}
