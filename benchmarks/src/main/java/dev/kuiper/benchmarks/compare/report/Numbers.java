package dev.kuiper.benchmarks.compare.report;

import dev.kuiper.benchmarks.compare.measure.Speedup;
import java.util.Locale;

/** How the table and the sentences write numbers, in every locale. What is unknown is a dash. */
public final class Numbers {
    private Numbers() {}

    static String interval(Speedup speedup) {
        return speedup.hasInterval() ? decimal(speedup.low()) + " to " + decimal(speedup.high()) : "-";
    }

    static String decimal(double value) {
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, "%.2f", value);
    }

    /** A GPU's pass may take only microseconds. */
    public static String fine(double value) {
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, "%.3f", value);
    }

    public static String whole(double value) {
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, "%,.0f", value);
    }

    /** The change that a ratio is, such as {@code +12.5%}. */
    public static String percent(double ratio) {
        return Double.isFinite(ratio) ? String.format(Locale.ROOT, "%+,.1f%%", 100 * (ratio - 1)) : "-";
    }
}
