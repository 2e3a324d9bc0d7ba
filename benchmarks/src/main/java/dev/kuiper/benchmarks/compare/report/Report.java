package dev.kuiper.benchmarks.compare.report;

import dev.kuiper.benchmarks.compare.measure.Measurement;
import dev.kuiper.benchmarks.compare.measure.Run;
import dev.kuiper.benchmarks.compare.measure.RunLength;
import dev.kuiper.benchmarks.environment.Environment;
import dev.kuiper.render.app.internal.loop.FrameRecord;
import dev.kuiper.render.draw.Culling;
import dev.kuiper.spatial.culling.Culler;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A finished comparison, with all that is needed to judge it. The runs are in the order listed: count, lod, variant, mode. */
public record Report(
        String sample,
        Environment environment,
        Conditions conditions,
        List<Run> runs,
        List<Measurement.Skipped> skipped,
        List<String> warnings) {
    /** With fewer frames, the 99th percentile is all but the maximum. */
    private static final int FEWEST_FRAMES_FOR_P99 = 100;

    /** The warning by which a report of any release says that it is incomplete. */
    public static final String STOPPED_EARLY = "The run was stopped early. Only the rounds that finished are here.";

    private static final int MANY_OBJECTS = 100;

    /** A report with the warnings that its conditions call for. */
    public static Report of(
            String sample,
            Environment environment,
            Conditions conditions,
            List<Run> runs,
            List<Measurement.Skipped> skipped) {
        List<String> warnings = new ArrayList<>();
        if (environment.software()) {
            warnings.add(
                    "This is a software driver: the GPU's work runs on the CPU, beside Kuiper's. The figures say little about a real GPU.");
        }
        if (environment.vectorLanes() == 1) {
            warnings.add(Culler.simdStatus());
        }
        if (conditions.validation()) {
            warnings.add("Validation is on, and slows every Vulkan call.");
        }
        if (conditions.presentMode().equals("fifo") || conditions.presentMode().equals("mailbox")) {
            warnings.add("The present mode is " + conditions.presentMode()
                    + ", so vsync may set the pace and hide a difference.");
        }
        int frames = runs.stream().mapToInt(run -> run.frames().size()).min().orElseThrow();
        if (frames < FEWEST_FRAMES_FOR_P99) {
            warnings.add(
                    "A p99 needs at least " + FEWEST_FRAMES_FOR_P99 + " frames, and there are only " + frames + ".");
        }
        if (seesNextToNothing(runs)) {
            warnings.add(
                    "The tour sees next to nothing in most of its frames, so the figures say little about culling. Look at it with 'kuiper run', and give a path of your own with --input.");
        }
        return new Report(sample, environment, conditions, runs, skipped, warnings);
    }

    /** Judges by the modes that cull. Among many objects, one alone is likely to be the ground. */
    private static boolean seesNextToNothing(List<Run> runs) {
        List<Run> culling = runs.stream()
                .filter(run -> !run.configuration().culling().equals(Culling.OFF.toString()))
                .toList();
        return !culling.isEmpty()
                && culling.stream()
                        .allMatch(run -> 2
                                        * run.frames().stream()
                                                .map(FrameRecord::counters)
                                                .filter(counters -> counters.total() > 0
                                                        && counters.visible()
                                                                <= (counters.total() < MANY_OBJECTS ? 0 : 1))
                                                .count()
                                > run.frames().size());
    }

    public Report withWarnings(List<String> more) {
        return new Report(
                sample,
                environment,
                conditions,
                runs,
                skipped,
                Stream.concat(warnings.stream(), more.stream()).toList());
    }

    /** What all the runs had in common. The input is the name of a file, or empty. */
    public record Conditions(
            int width, int height, int msaa, String presentMode, boolean validation, RunLength length, String input) {
        String size() {
            return width + "x" + height;
        }
    }
}
