package dev.kuiper.benchmarks.compare;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.cli.SampleOptions;
import dev.kuiper.render.app.internal.cli.TargetOptions;
import dev.kuiper.render.app.internal.input.InputScript;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.loop.Loop;
import dev.kuiper.render.app.internal.loop.ModelFiles;
import dev.kuiper.render.app.internal.output.Interruption;
import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.app.internal.platform.DisplayOptions;
import dev.kuiper.render.gpu.Adapter;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code kuiper compare}: checks the arguments, times a sample in several configurations and reports. */
@Command(
        name = "compare",
        description = "Compare frame times with culling off and on.",
        sortOptions = false,
        footer = {
            "",
            "Examples:",
            "  kuiper compare --culling off,cpu,gpu --count 10k,100k --out results",
            "  kuiper compare freecam --culling cpu,occlusion",
            "  kuiper compare --baseline results/report.json --tolerance 5"
        })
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

    @Option(names = "--window", description = "Measure in a window, with real presentation.")
    private boolean window;

    @Option(names = "--headless", description = "Render offscreen, which is the default.")
    private boolean headless;

    @Mixin
    private final TargetOptions target = new TargetOptions();

    @Mixin
    private final Publisher publisher = new Publisher();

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
        InputScript script = input == null ? InputScript.tourOf(sample) : InputScript.read(input);
        script.requireFits(sample);
        if (window && headless) {
            throw Failure.ofInput("--window and --headless contradict each other; give one");
        }
        publisher.prepare(sample.name(), input);
        PrintWriter log = spec.commandLine().getErr();
        if (!window && target.wantsWindow()) {
            log.println("Warning: --vsync and --fullscreen have no effect without --window.");
        }

        try (Interruption interruption = new Interruption();
                Display display = openDisplay(target.display(sample))) {
            Adapter adapter = display.device().adapter();
            List<Schedule.Stretch> rounds = Schedule.spread(
                    Objects.requireNonNullElse(frames, adapter.isSoftware() ? SOFTWARE_FRAMES : GPU_FRAMES),
                    script.steps());
            BooleanSupplier interrupted = () -> interruption.isRequested() || display.isClosed();
            ModelFiles models = new ModelFiles();
            Trial trial = new Trial(
                    display,
                    sweep,
                    rounds,
                    pinned -> new Loop(display, models, sample, given, pinned, script),
                    interrupted,
                    log);
            List<Trial.Outcome> outcomes =
                    measure(trial, Settings.DEFAULTS.with(Setting.BOUNDS, given.get(Setting.BOUNDS)), sweep.counts());
            if (outcomes.isEmpty()) {
                throw Failure.ofRun(
                        interrupted.getAsBoolean()
                                ? "stopped before a round was finished, so there is no report"
                                : "every configuration was skipped: "
                                        + trial.skipped().get(0).reason() + ". Try a lower --count, or --lod on.");
            }

            Report report = Report.of(
                    sample.name(),
                    Report.Environment.of(adapter),
                    conditions(display, outcomes.get(outcomes.size() - 1), rounds.size()),
                    outcomes.stream().flatMap(each -> each.runs().stream()).toList(),
                    trial.skipped());
            boolean stopped = interrupted.getAsBoolean();
            publisher.publish(
                    stopped
                            ? report.withWarnings(
                                    List.of("The run was stopped early. Only the rounds that finished are here."))
                            : report,
                    outcomes,
                    spec.commandLine().getOut(),
                    log);
            if (stopped) {
                throw Failure.ofRun("stopped early");
            }
        }
    }

    private Display openDisplay(DisplayOptions options) {
        return window
                ? Display.inWindow(options, false)
                        .orElseThrow(() -> Failure.ofInput(
                                "--window needs a display, and there is none. Leave it out to measure offscreen."))
                : Display.offscreen(options);
    }

    /** The largest count goes first, so that one that does not fit fails at once. The outcomes are in the order listed. */
    private static List<Trial.Outcome> measure(Trial trial, Settings pinned, List<Integer> counts) {
        if (counts.isEmpty()) {
            return trial.run(pinned).stream().toList();
        }
        Map<Integer, Trial.Outcome> outcomes = new HashMap<>();
        for (int count : counts.stream().sorted(Comparator.reverseOrder()).toList()) {
            trial.run(pinned.with(Setting.COUNT, count)).ifPresent(outcome -> outcomes.put(count, outcome));
        }
        return counts.stream()
                .flatMap(count -> Stream.ofNullable(outcomes.get(count)))
                .toList();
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
                rounds,
                nameOf(outcome.settings().get(Setting.MODEL)),
                nameOf(Optional.ofNullable(input)));
    }

    /** Reports get passed around, so they hold a file's name and not where it lies. */
    private static String nameOf(Optional<Path> file) {
        return file.map(Path::getFileName).map(Path::toString).orElse("");
    }
}
