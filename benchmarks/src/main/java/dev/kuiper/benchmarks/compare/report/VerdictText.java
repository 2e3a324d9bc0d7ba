package dev.kuiper.benchmarks.compare.report;

import static dev.kuiper.benchmarks.compare.report.Numbers.decimal;
import static dev.kuiper.benchmarks.compare.report.Numbers.whole;

import dev.kuiper.benchmarks.compare.measure.RunLength;
import dev.kuiper.benchmarks.compare.measure.Speedup;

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
                        + advice(length, speedup, speedup.marginToSettle());
        };
    }

    /** How many frames would narrow an interval, from runs of some length, to a margin. */
    public static String advice(RunLength length, Speedup speedup, double margin) {
        if (!length.gaugesNoise()) {
            return "so few frames cannot gauge the noise, but " + RunLength.USUAL.frames() + " frames may settle it ("
                    + RunLength.USUAL + ")";
        }
        return length.toNarrow(speedup, margin)
                .map(needed -> "about " + whole((double) needed.total()) + " frames would settle it (" + needed + ")")
                .orElse("it would take over " + whole(RunLength.MOST_FRAMES) + " frames to settle");
    }
}
