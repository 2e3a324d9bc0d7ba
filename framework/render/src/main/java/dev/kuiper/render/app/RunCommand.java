package dev.kuiper.render.app;

import dev.kuiper.render.Failure;
import dev.kuiper.render.gpu.Scope;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code kuiper run}: checks the arguments, runs a sample and writes what was asked for. */
@Command(name = "run", description = "Run a sample, in a window or offscreen.", sortOptions = false)
final class RunCommand implements Runnable {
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

    @Option(names = "--record", paramLabel = "FILE", description = "Write the input of this run as a script.")
    private @Nullable Path record;

    @Option(names = "--screenshot", paramLabel = "FILE", description = "Write the last frame as PNG.")
    private @Nullable Path screenshot;

    @Option(names = "--state", paramLabel = "FILE", description = "Write the last state as JSON.")
    private @Nullable Path state;

    final CommandSpec spec = CommandSpec.forAnnotatedObject(this);
    private final SampleOptions choice;
    private final List<SampleEntry> samples;

    RunCommand(List<SampleEntry> samples) {
        this.samples = samples;
        choice = new SampleOptions(spec, samples, Set.of());
    }

    @Override
    public void run() {
        SampleEntry sample = choice.sample();
        Settings settings = choice.settings();
        if (frames != null && frames < 1) {
            throw Failure.ofInput("--frames must be 1 or more, not " + frames);
        }
        InputScript script = input == null ? InputScript.NONE : InputScript.read(input);
        script.requireFits(sample);
        OutputFile.requireWritable(
                Stream.of(record, screenshot, state).filter(Objects::nonNull).toList(),
                Stream.ofNullable(input).toList());

        Optional<Display> window = headless ? Optional.empty() : Display.inWindow(target, true);
        boolean showPath = !headless && window.isEmpty();
        if (showPath) {
            screenshot = screenshot == null ? Path.of(sample.name() + ".png") : screenshot;
            OutputFile.requireWritable(screenshot);
        }
        PrintWriter log = spec.commandLine().getErr();
        try (Display display = window.orElseGet(() -> Display.offscreen(target));
                Scope scope = new Scope()) {
            Loop loop = scope.own(Loop.stepwise(display, sample, settings, Settings.DEFAULTS, script));
            if (showPath) {
                log.println("There is no display, so " + sample.name() + " renders offscreen.");
            }
            log.println(loop.summary());
            if (record != null) {
                // It is written even if the run fails, since it is what makes the failure happen again.
                Path file = record;
                Recorder recorder = loop.simulation().record();
                scope.own(() -> OutputFile.write(file, recorder.script()));
            }
            if (window.isPresent()) {
                loop = scope.own(new LiveRun(display, loop, samples, settings, log))
                        .play(frames == null ? Long.MAX_VALUE : frames);
            } else {
                playOffscreen(loop, frames != null ? frames : script.steps() > 0 ? script.steps() : DEFAULT_FRAMES);
            }
            if (screenshot != null) {
                OutputFile.write(screenshot, loop.picture().png());
            }
            if (state != null) {
                OutputFile.write(state, loop.state().toString());
            }
        }
        if (showPath && screenshot != null) {
            spec.commandLine().getOut().println(screenshot.toAbsolutePath());
        }
    }

    private static void playOffscreen(Loop loop, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            loop.frame();
        }
        loop.finish();
    }
}
