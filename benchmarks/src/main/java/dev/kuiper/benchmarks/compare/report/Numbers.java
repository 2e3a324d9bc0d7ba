package dev.kuiper.benchmarks.compare.report;

import dev.kuiper.benchmarks.compare.measure.Speedup;
import java.util.Locale;

/** How the table and the sentences write numbers, in every locale. What is unknown is a dash. */
final class Numbers {
    private Numbers() {}

    static String interval(Speedup speedup) {
        return speedup.hasInterval() ? decimal(speedup.low()) + " to " + decimal(speedup.high()) : "-";
    }

    static String decimal(double value) {
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, "%.2f", value);
    }

    static String whole(double value) {
        return String.format(Locale.ROOT, "%,.0f", value);
    }
}
