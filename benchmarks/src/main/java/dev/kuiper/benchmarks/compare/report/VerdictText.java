package dev.kuiper.benchmarks.compare.report;

import static dev.kuiper.benchmarks.compare.report.Numbers.decimal;
import static dev.kuiper.benchmarks.compare.report.Numbers.whole;

import dev.kuiper.benchmarks.compare.measure.RunLength;
import dev.kuiper.benchmarks.compare.measure.Speedup;
import java.util.Optional;

/** A speed-up's verdict, as the main clause of a sentence. */
public final class VerdictText {
    private VerdictText() {}

    /** {@code speedup} is the rival's over the base, from runs of that length. */
    public static String of(Speedup speedup, String rival, String base, RunLength length) {
        String interval = " (95% interval " + Numbers.interval(speedup) + ")";
        String ratio = decimal(speedup.ratio()) + " times as fast as " + base + interval;
        return switch (speedup.verdict()) {
            case NO_INTERVAL -> "one round is too few to tell " + rival + " from " + base;
            case SAME -> rival + " and " + base + " are the same within 5%" + interval;
            case FASTER -> rival + " is " + ratio;
            case SLOWER -> rival + " is slower: " + ratio;
            case TOO_NOISY ->
                "it is too noisy to say whether " + rival + " is faster than " + base + interval + "; "
                        + advice(length.toNarrow(speedup, speedup.marginToSettle()));
        };
    }

    /** How many frames would settle a question. */
    public static String advice(Optional<RunLength> needed) {
        return needed.map(length ->
                        "about " + whole((double) length.total()) + " frames would settle it (" + length + ")")
                .orElse("it would take over " + whole(RunLength.MOST_FRAMES)
                        + " frames to settle, so try a quieter machine");
    }
}
