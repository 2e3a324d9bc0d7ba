package dev.kuiper.render.app.internal.cli;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.input.InputScript;
import dev.kuiper.render.app.internal.input.Recorder;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.loop.FrameRecord;
import dev.kuiper.render.app.internal.loop.LiveRun;
import dev.kuiper.render.app.internal.loop.Loop;
import dev.kuiper.render.app.internal.loop.Trace;
import dev.kuiper.render.app.internal.output.Interruption;
import dev.kuiper.render.app.internal.output.OutputFile;
import dev.kuiper.render.app.internal.output.StandardOutput;
import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.app.internal.platform.DisplayOptions;
import dev.kuiper.render.gpu.Scope;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code kuiper run}: checks the arguments, runs a sample and writes what was asked for. */
@Command(name = "run", description = "Run a sample, in a window or offscreen.", sortOptions = false)
public final class RunCommand implements Runnable {
    /** How long an offscreen run lasts when neither {@code --frames} nor a script says. */
    private static final int DEFAULT_FRAMES = 60;

    @Mixin
    private final TargetOptions target = new TargetOptions();

    @Option(names = "--headless", description = "Render offscreen, one simulation step a frame.")
    private boolean headless;

    @Option(
            names = "--frames",
            paramLabel = "N",
            description = "Stop after N frames. Offscreen, the default is the script's length, or 60.")
    private @Nullable Integer frames;

    @Option(names = "--input", paramLabel = "FILE", description = "Play an input script.")
    private @Nullable Path input;

    @Option(names = "--tour", description = "Play the tour that compare measures.")
    private boolean tour;

    @Option(
            names = "--record",
            paramLabel = "FILE",
            converter = OutputNames.AnyFile.class,
            description = "Write the input of this run as a script.")
    private @Nullable Path record;

    @Option(
            names = "--screenshot",
            paramLabel = "FILE",
            converter = OutputNames.Png.class,
            description = "Write the last frame as PNG.")
    private @Nullable Path screenshot;

    @Option(
            names = "--state",
            paramLabel = "FILE",
            converter = OutputNames.AnyFile.class,
            description = "Write the last state as JSON.")
    private @Nullable Path state;

    @Option(
            names = "--trace",
            paramLabel = "FILE",
            converter = OutputNames.AnyFile.class,
            description = "Write the CPU's stages and the GPU's passes, for Perfetto to open.")
    private @Nullable Path trace;

    private final CommandSpec spec = CommandSpec.forAnnotatedObject(this);
    private final SampleOptions choice;

    private RunCommand(List<SampleEntry> samples) {
        choice = new SampleOptions(spec, samples, Set.of());
    }

    /** The command over some samples, of which the first is the default. */
    public static CommandLine over(List<SampleEntry> samples) {
        return new CommandLine(new RunCommand(samples).spec);
    }

    @Override
    public void run() {
        SampleEntry sample = choice.sample();
        Settings settings = choice.settings();
        if (frames != null && frames < 1) {
            throw Failure.ofInput("--frames must be 1 or more, not " + frames);
        }
        if (tour && input != null) {
            throw Failure.ofInput("--tour and --input contradict each other; give one");
        }
        InputScript script =
                input != null ? InputScript.read(input) : tour ? InputScript.tourOf(sample) : InputScript.NONE;
        script.requireFits(sample);
        OutputFile.requireWritable(
                Stream.of(record, screenshot, state, trace)
                        .filter(Objects::nonNull)
                        .toList(),
                Stream.ofNullable(input).toList());

        DisplayOptions options = target.display(sample, choice.samples());
        Optional<Display> window = headless
                ? Optional.empty()
                : Display.inWindow(options, true, spec.commandLine().getErr()::println);
        boolean showPath = !headless && window.isEmpty();
        if (showPath) {
            screenshot = screenshot == null ? Path.of(sample.name() + ".png") : screenshot;
            OutputFile.requireWritable(screenshot);
        }
        PrintWriter log = spec.commandLine().getErr();
        try (Scope outermost = new Scope();
                Display display = window.orElseGet(() -> Display.offscreen(options));
                Scope scope = new Scope()) {
            Loop loop = scope.own(Loop.stepwise(display, sample, settings, Settings.DEFAULTS, script));
            // While the sample is made, Ctrl-C ends the run at once. From here on it lets the frame end, and the device
            // close.
            Interruption interruption = outermost.own(new Interruption());
            if (showPath) {
                log.println("There is no display, so " + sample.name() + " renders offscreen.");
            }
            if (record != null) {
                // It is written even if the run fails, since it is what makes the failure happen again.
                Path file = record;
                Recorder recorder = loop.record();
                scope.own(() -> OutputFile.write(file, recorder.script()));
            }
            log.println(loop.summary());
            BiConsumer<String, FrameRecord> listener = startTrace(scope, log);
            if (window.isPresent()) {
                LiveRun live = scope.own(new LiveRun(display, loop, choice.samples(), settings, log, Shell::explain));
                live.onRecord(listener);
                loop = live.play(frames == null ? Long.MAX_VALUE : frames, interruption);
            } else {
                loop.onRecord(frame -> listener.accept(sample.name(), frame));
                playOffscreen(
                        loop,
                        frames != null ? frames : loop.scriptSteps() > 0 ? loop.scriptSteps() : DEFAULT_FRAMES,
                        interruption);
            }
            if (interruption.isRequested()) {
                // A picture or a state from half way must not replace one from a whole run.
                return;
            }
            if (screenshot != null) {
                OutputFile.write(screenshot, loop.picture().png());
            }
            if (state != null) {
                OutputFile.write(state, loop.state().toString());
            }
        }
        if (showPath && screenshot != null && !StandardOutput.isNamedBy(screenshot)) {
            boolean taken =
                    Stream.of(record, state, trace).filter(Objects::nonNull).anyMatch(StandardOutput::isNamedBy);
            (taken ? log : spec.commandLine().getOut()).println(screenshot.toAbsolutePath());
        }
    }

    /** Like a recording, a trace is written however the run ends. */
    private BiConsumer<String, FrameRecord> startTrace(Scope scope, PrintWriter log) {
        Path file = trace;
        if (file == null) {
            return (sample, frame) -> {};
        }
        Trace frames = new Trace();
        scope.own(() -> frames.write(file, log));
        return frames::add;
    }

    private static void playOffscreen(Loop loop, int frames, Interruption interruption) {
        for (int frame = 0; frame < frames && !interruption.isRequested(); frame++) {
            loop.frame();
        }
        loop.finish();
    }
}
