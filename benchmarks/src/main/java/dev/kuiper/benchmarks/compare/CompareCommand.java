package dev.kuiper.benchmarks.compare;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.Display;
import dev.kuiper.render.app.InputScript;
import dev.kuiper.render.app.Loop;
import dev.kuiper.render.app.OutputFile;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.SampleOptions;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.Settings;
import dev.kuiper.render.app.TargetOptions;
import dev.kuiper.render.gpu.Adapter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code kuiper compare}: checks the arguments, times a sample in several configurations and reports. */
@Command(name = "compare", description = "Compare frame times with culling off and on.", sortOptions = false)
public final class CompareCommand implements Runnable {
    private static final int GPU_FRAMES = 600;
    private static final int SOFTWARE_FRAMES = 120;

    /** Every frame's record stays in memory. */
    private static final int MOST_FRAMES = 100_000;

    @Option(
            names = "--culling",
            paramLabel = "MODE,...",
            description = "The culling modes. The others are compared with the first (default off,cpu).")
    private String modes = "off,cpu";

    @Option(names = "--lod", paramLabel = "on|off,...", description = "Levels of detail (default on).")
    private String lods = "on";

    @Option(
            names = "--count",
            paramLabel = "N,...",
            description = "How many objects, such as 10k,100k. The default is lighter on a software driver.")
    private @Nullable String counts;

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "Measured frames a configuration (default " + GPU_FRAMES + " on a GPU, " + SOFTWARE_FRAMES
                    + " on a software driver).")
    private @Nullable Integer frames;

    @Option(names = "--input", paramLabel = "FILE", description = "Play an input script in place of the sample's tour.")
    private @Nullable Path input;

    @Option(names = "--out", paramLabel = "DIR", description = "Write DIR/report.json.")
    private @Nullable Path out;

    @Option(names = "--screenshot", paramLabel = "FILE", description = "Write the last row's last frame as PNG.")
    private @Nullable Path screenshot;

    @Option(names = "--state", paramLabel = "FILE", description = "Write the last row's last state as JSON.")
    private @Nullable Path state;

    @Option(names = "--headless", description = "Render offscreen, as compare always does.")
    @SuppressWarnings("UnusedVariable") // Accepted so that run's arguments serve here too.
    private boolean headless;

    @Mixin
    private final TargetOptions target = new TargetOptions();

    private final CommandSpec spec = CommandSpec.forAnnotatedObject(this);
    private final SampleOptions choice;

    private CompareCommand(List<SampleEntry> samples) {
        choice = new SampleOptions(spec, samples, Set.of(Setting.CULLING, Setting.LOD, Setting.COUNT));
    }

    /** The command over some samples, of which the first is the default. */
    public static CommandLine over(List<SampleEntry> samples) {
        return new CommandLine(new CompareCommand(samples).spec);
    }

    @Override
    public void run() {
        SampleEntry sample = choice.sample();
        Settings given = choice.settings();
        Sweep sweep = Sweep.parse(modes, lods, counts);
        if (frames != null && (frames < 1 || frames > MOST_FRAMES)) {
            throw Failure.ofInput(
                    String.format(Locale.ROOT, "--frames must be from 1 to %,d, not %d", MOST_FRAMES, frames));
        }
        InputScript script = input == null ? sample.tour() : InputScript.read(input);
        script.requireFits(sample);
        requireOutputsUsable();

        try (Display display = Display.offscreen(target)) {
            Adapter adapter = display.device().adapter();
            List<Schedule.Stretch> rounds = Schedule.spread(
                    Objects.requireNonNullElse(frames, adapter.isSoftware() ? SOFTWARE_FRAMES : GPU_FRAMES),
                    script.steps());
            Trial trial = new Trial(
                    sweep,
                    rounds,
                    pinned -> Loop.stepwise(display, sample, given, pinned, script),
                    spec.commandLine().getErr());
            Settings pinned = Settings.DEFAULTS.with(Setting.BOUNDS, given.get(Setting.BOUNDS));
            List<Trial.Outcome> outcomes = measure(trial, pinned, sweep.counts());

            Trial.Outcome last = outcomes.get(outcomes.size() - 1);
            Report report = new Report(
                    sample.name(),
                    Report.Environment.of(adapter),
                    conditions(display, last, rounds.size()),
                    outcomes.stream().flatMap(each -> each.runs().stream()).toList());
            publish(report, last);
            requireSamePictures(report);
        }
    }

    private void requireOutputsUsable() {
        Set<Path> seen = new HashSet<>();
        Stream.of(input, reportFile(), screenshot, state)
                .filter(Objects::nonNull)
                .forEach(file -> {
                    if (!seen.add(file.toAbsolutePath().normalize())) {
                        throw Failure.ofInput(file + " is named by two options, so one would overwrite the other");
                    }
                });
        Stream.of(reportFile(), screenshot, state).filter(Objects::nonNull).forEach(OutputFile::requireWritable);
    }

    private @Nullable Path reportFile() {
        return out == null ? null : out.resolve("report.json");
    }

    /** The largest count goes first, so that one that does not fit fails at once. The outcomes are in the order listed. */
    private static List<Trial.Outcome> measure(Trial trial, Settings pinned, List<Integer> counts) {
        if (counts.isEmpty()) {
            return List.of(trial.run(pinned));
        }
        Map<Integer, Trial.Outcome> outcomes = new HashMap<>();
        for (int count : counts.stream().sorted(Comparator.reverseOrder()).toList()) {
            outcomes.put(count, trial.run(pinned.with(Setting.COUNT, count)));
        }
        return counts.stream().map(outcomes::get).toList();
    }

    private Report.Conditions conditions(Display display, Trial.Outcome outcome, int rounds) {
        return new Report.Conditions(
                outcome.picture().width(),
                outcome.picture().height(),
                display.samples(),
                outcome.settings().get(Setting.SEED),
                outcome.settings().get(Setting.BOUNDS),
                display.presentMode(),
                target.validates(),
                rounds);
    }

    /** The table comes first, so that a full disk cannot lose a long run's figures. */
    private void publish(Report report, Trial.Outcome last) {
        PrintWriter terminal = spec.commandLine().getOut();
        TextReport.lines(report).forEach(terminal::println);
        terminal.flush();
        Path reportFile = reportFile();
        if (reportFile != null) {
            OutputFile.write(reportFile, JsonReport.format(report));
        }
        if (screenshot != null) {
            OutputFile.write(screenshot, last.picture().png());
        }
        if (state != null) {
            OutputFile.write(state, last.state().toString());
        }
    }

    private static void requireSamePictures(Report report) {
        List<String> wrong = report.wrongPictures().stream()
                .map(run -> String.format(
                        Locale.ROOT,
                        "%,d pixels with %s at count %,d, lod %s",
                        run.differingPixels(),
                        run.culling(),
                        run.count(),
                        run.lod() ? "on" : "off"))
                .toList();
        if (!wrong.isEmpty()) {
            throw Failure.ofRun("the times cannot be compared, because the picture differs from that of "
                    + report.runs().get(0).culling() + " in over 0.01% of its pixels: " + String.join("; ", wrong)
                    + ". Unless the script freezes the frustum (F), that is a fault in Kuiper or the driver.");
        }
    }
}
