package dev.kuiper.benchmarks.compare;

import dev.kuiper.benchmarks.compare.measure.Configuration;
import dev.kuiper.benchmarks.compare.measure.ConfigurationMatrix;
import dev.kuiper.benchmarks.compare.measure.Measurement;
import dev.kuiper.benchmarks.compare.measure.RunLength;
import dev.kuiper.benchmarks.compare.report.Report;
import dev.kuiper.benchmarks.environment.Environment;
import dev.kuiper.render.Failure;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.cli.SampleOptions;
import dev.kuiper.render.app.internal.cli.TargetOptions;
import dev.kuiper.render.app.internal.input.InputScript;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.input.ViewSetting;
import dev.kuiper.render.app.internal.output.Interruption;
import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.app.internal.platform.DisplayOptions;
import dev.kuiper.render.gpu.Adapter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code kuiper compare}: checks the arguments, times a sample in several configurations and reports. */
@Command(
        name = "compare",
        description = "Compare frame times with culling off and on, or across any setting.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  kuiper compare --culling off,cpu,gpu --count 10k,100k --out results",
            "  kuiper compare freecam --culling cpu,occlusion",
            "  kuiper compare freecam --scene level.glb --culling off,cpu,occlusion",
            "  kuiper compare asteroids --culling cpu --vary collision=sphere,exact",
            "  kuiper compare MySample.java",
            "  kuiper compare --baseline results/report.json --tolerance 5"
        })
public final class CompareCommand implements Runnable {
    private static final int GPU_FRAMES = 600;
    private static final int SOFTWARE_FRAMES = 120;

    @Option(
            names = "--culling",
            paramLabel = "MODE,...",
            description =
                    "The culling modes. The others are compared with the first (default off,cpu and the sample's own).")
    private @Nullable String modes;

    @Option(names = "--lod", paramLabel = "on|off,...", description = "Levels of detail (default on).")
    private @Nullable String lods;

    @Option(
            names = "--count",
            paramLabel = "N,...",
            description = "How many objects, such as 10k,100k. The default is lighter on a software driver.")
    private @Nullable String counts;

    @Option(
            names = "--vary",
            paramLabel = "NAME=A,B",
            description = "Compare values of any setting of the sample with the first. It can be repeated.")
    private List<String> vary = new ArrayList<>();

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "Measured frames a configuration (default " + GPU_FRAMES + " on a GPU, " + SOFTWARE_FRAMES
                    + " on a software driver).")
    private @Nullable Integer frames;

    @Option(
            names = "--repeat",
            paramLabel = "N",
            description = "Play the tour N times, for a narrower interval (default 1).")
    private int repeats = 1;

    @Option(names = "--input", paramLabel = "FILE", description = "Play an input script in place of the sample's tour.")
    private @Nullable Path input;

    @Option(names = "--window", description = "Measure in a window, with real presentation.")
    private boolean window;

    @Option(names = "--headless", description = "Render offscreen, which is the default.")
    private boolean headless;

    @Mixin
    private final TargetOptions target = new TargetOptions();

    @Mixin
    private final ResultOptions results = new ResultOptions();

    private final CommandSpec spec = CommandSpec.forAnnotatedObject(this);
    private final SampleOptions choice;

    private CompareCommand(List<SampleEntry> samples) {
        choice =
                new SampleOptions(spec, samples, Set.of(Setting.CULLING, Setting.LOD, Setting.COUNT, ViewSetting.VIEW));
    }

    /** The command over some samples, of which the first is the default. */
    public static CommandLine over(List<SampleEntry> samples) {
        return new CommandLine(new CompareCommand(samples).spec);
    }

    @Override
    public void run() {
        SampleEntry sample = choice.sample();
        Settings given = choice.settings();
        ConfigurationMatrix matrix = ConfigurationMatrix.parse(sample, given, modes, lods, counts, vary);
        requireInRange(new RunLength(Objects.requireNonNullElse(frames, SOFTWARE_FRAMES), repeats));
        InputScript script = input == null ? InputScript.tourOf(sample) : InputScript.read(input);
        script.requireFits(sample);
        if (window && headless) {
            throw Failure.ofInput("--window and --headless contradict each other; give one");
        }
        results.prepare(sample, input);
        PrintWriter log = spec.commandLine().getErr();
        if (!window && target.wantsWindow()) {
            log.println("Warning: --vsync and --fullscreen have no effect without --window.");
        }

        try (Interruption interruption = new Interruption();
                Display display = openDisplay(target.display(sample))) {
            Adapter adapter = display.device().adapter();
            RunLength length = new RunLength(
                    Objects.requireNonNullElse(frames, adapter.isSoftware() ? SOFTWARE_FRAMES : GPU_FRAMES), repeats);
            requireInRange(length);
            BooleanSupplier interrupted = () -> interruption.isRequested() || display.isClosed();
            Measurement measurement = new Measurement(
                    display, new Measurement.Workload(sample, given, script, length), matrix, interrupted, log);
            List<Measurement.Outcome> outcomes = measurement.run();
            if (outcomes.isEmpty()) {
                throw Failure.ofRun(
                        interrupted.getAsBoolean()
                                ? "stopped before a round was finished, so there is no report"
                                : "every configuration was skipped: "
                                        + measurement.skipped().get(0).reason()
                                        + ". Try a lower --count, or --lod on.");
            }

            Report report = Report.of(
                    sample.name(),
                    Environment.of(adapter),
                    conditions(display, outcomes.get(outcomes.size() - 1), length),
                    outcomes.stream().flatMap(each -> each.runs().stream()).toList(),
                    measurement.skipped());
            boolean stopped = interrupted.getAsBoolean();
            results.publish(
                    sample,
                    stopped ? report.withWarnings(List.of(Report.STOPPED_EARLY)) : report,
                    outcomes,
                    spec.commandLine().getOut(),
                    log);
            if (stopped) {
                throw Failure.ofRun("stopped early");
            }
        }
    }

    private static void requireInRange(RunLength length) {
        int most = RunLength.MOST_FRAMES;
        if (length.frames() < 1 || length.frames() > most) {
            throw Failure.ofInput(
                    String.format(Locale.ROOT, "--frames must be from 1 to %,d, not %d", most, length.frames()));
        }
        if (length.repeats() < 1 || length.total() > most) {
            throw Failure.ofInput(String.format(
                    Locale.ROOT,
                    "with %,d frames, --repeat must be from 1 to %,d, not %d",
                    length.frames(),
                    most / length.frames(),
                    length.repeats()));
        }
    }

    private Display openDisplay(DisplayOptions options) {
        return window
                ? Display.inWindow(options, false, spec.commandLine().getErr()::println)
                        .orElseThrow(() -> Failure.ofInput(
                                "--window needs a display, and there is none. Leave it out to measure offscreen."))
                : Display.offscreen(options);
    }

    private Report.Conditions conditions(Display display, Measurement.Outcome outcome, RunLength length) {
        return new Report.Conditions(
                outcome.picture().width(),
                outcome.picture().height(),
                display.samples(),
                display.presentMode(),
                target.validates(),
                length,
                Configuration.text(Optional.ofNullable(input)));
    }
}
