package dev.kuiper.benchmarks.compare.diff;

import static dev.kuiper.benchmarks.compare.report.Numbers.percent;

import dev.kuiper.benchmarks.compare.measure.Configuration;
import dev.kuiper.benchmarks.compare.measure.Speedup;
import dev.kuiper.benchmarks.compare.report.Report;
import dev.kuiper.benchmarks.compare.report.VerdictText;
import dev.kuiper.render.app.SampleEntry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** An earlier {@code report.json}, as a gate that a new one must pass. */
public final class Baseline {
    private final StoredReport stored;
    private final SampleEntry sample;

    /**
     * What the gate found. It is passed only if there are lines, no slow-downs, and nothing unjudged.
     *
     * @param lines one for each run that both have
     * @param slowDowns those of the lines whose whole interval is beyond the tolerance
     * @param unjudged why it cannot say that a run is within the tolerance
     */
    public record Judgement(List<String> lines, List<String> slowDowns, List<String> unjudged, List<String> warnings) {}

    private Baseline(StoredReport stored, SampleEntry sample) {
        this.stored = stored;
        this.sample = sample;
    }

    /** Reads a report of a sample. One that is damaged, or of a newer schema, is a {@link Failure}. */
    public static Baseline read(Path file, SampleEntry sample) {
        StoredReport stored = ReportReader.read(file, "the baseline");
        if (!stored.sample().equalsIgnoreCase(sample.name())) {
            throw ReportReader.refusal(
                    "the baseline " + file, "is of the sample '" + stored.sample() + "', not of " + sample.name());
        }
        return new Baseline(stored, sample);
    }

    /** {@code tolerance} is the share by which a run may be slower. */
    public Judgement judge(Report report, double tolerance) {
        ReportDiff diff = ReportDiff.of(stored, ReportReader.of(report), Optional.of(sample));
        Judgement found = new Judgement(
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(diff.differences("The baseline")));
        stored.doubts().forEach(doubt -> found.warnings().add("In the baseline: " + doubt));
        if (stored.warnings().contains(Report.STOPPED_EARLY)) {
            found.unjudged().add("the baseline was stopped early, and so did not play the whole tour. Make it again");
        }
        diff.pairs().forEach(pair -> judge(pair, 1 + tolerance, found));
        for (Configuration missing : diff.unpaired(stored)) {
            diff.skipIn(diff.now(), missing)
                    .ifPresentOrElse(
                            reason -> found.unjudged().add(missing.label() + " was skipped: " + reason),
                            () -> found.warnings()
                                    .add("The baseline's run of " + missing.label() + " was not made now."));
        }
        for (Configuration added : diff.unpaired(diff.now())) {
            diff.skipIn(stored, added)
                    .ifPresentOrElse(
                            reason -> found.unjudged().add(added.label() + " was skipped in the baseline: " + reason),
                            () -> found.warnings().add("The baseline has no run of " + added.label() + "."));
        }
        return found;
    }

    private static void judge(ReportDiff.Pair pair, double limit, Judgement found) {
        // The old run's speed-up is the new one's slow-down.
        Speedup slowDown = pair.old().speedupOver(pair.now());
        String label = pair.now().configuration().label();
        String line = label + " takes " + change(slowDown.ratio()) + " time than in the baseline"
                + (slowDown.hasInterval()
                        ? " (95% interval " + percent(slowDown.low()) + " to " + percent(slowDown.high()) + ")"
                        : "");
        found.lines().add(line + ".");
        if (!slowDown.hasInterval()) {
            found.unjudged()
                    .add(label + " has no interval, since "
                            + (pair.now().roundMs().size() < 2 ? "it" : "the baseline")
                            + " has only one round. Give more --frames");
        } else if (slowDown.low() > limit) {
            found.slowDowns().add(line);
        } else if (slowDown.high() > limit) {
            String advice = "; in both reports, "
                    + VerdictText.advice(pair.now().length(), slowDown, slowDown.marginToTellFrom(limit));
            // A gate that failed on every interval that touches the tolerance would seldom pass on a shared machine.
            if (slowDown.ratio() > limit || slowDown.high() > limit * limit) {
                found.unjudged().add(line + ", which is too noisy to say whether it is within the tolerance" + advice);
            } else {
                found.warnings()
                        .add("Against the baseline, " + label
                                + " is within the tolerance, but it is too noisy to say for sure" + advice + ".");
            }
        }
    }

    private static String change(double ratio) {
        return String.format(Locale.ROOT, "%.1f%% %s", 100 * Math.abs(ratio - 1), ratio < 1 ? "less" : "more");
    }
}
