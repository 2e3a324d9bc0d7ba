package dev.kuiper.render.app;

import dev.kuiper.render.Failure;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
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

    @Option(names = "--screenshot", paramLabel = "FILE", description = "Write the last frame as PNG.")
    private @Nullable Path screenshot;

    @Option(names = "--state", paramLabel = "FILE", description = "Write the last state as JSON.")
    private @Nullable Path state;

    final CommandSpec spec = CommandSpec.forAnnotatedObject(this);
    private final SampleOptions choice;

    RunCommand(List<SampleEntry> samples) {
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
        requireOutputsUsable();

        Optional<Display> window = headless ? Optional.empty() : Display.inWindow(target, true);
        boolean showPath = !headless && window.isEmpty();
        if (showPath) {
            screenshot = screenshot == null ? Path.of(sample.name() + ".png") : screenshot;
            OutputFile.requireWritable(screenshot);
        }
        try (Display display = window.orElseGet(() -> Display.offscreen(target));
                Loop loop = window.isPresent()
                        ? Loop.live(display, sample, settings, script)
                        : Loop.stepwise(display, sample, settings, Settings.DEFAULTS, script)) {
            if (showPath) {
                spec.commandLine().getErr().println("There is no display, so " + sample.name() + " renders offscreen.");
            }
            spec.commandLine()
                    .getErr()
                    .printf(
                            Locale.ROOT,
                            "%s: count %,d on %s%n",
                            sample.name(),
                            loop.count(),
                            display.device().adapter().name());
            play(display, loop, script);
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

    private void requireOutputsUsable() {
        Set<Path> seen = new HashSet<>();
        Stream.of(input, screenshot, state).filter(Objects::nonNull).forEach(file -> {
            if (!seen.add(OutputFile.identity(file))) {
                throw Failure.ofInput(file + " is named by two options, so one would overwrite the other");
            }
        });
        Stream.of(screenshot, state).filter(Objects::nonNull).forEach(OutputFile::requireWritable);
    }

    private void play(Display display, Loop loop, InputScript script) {
        Window window = display.window();
        long offscreenFrames = script.steps() > 0 ? script.steps() : DEFAULT_FRAMES;
        long left = frames != null ? frames : window == null ? offscreenFrames : Long.MAX_VALUE;
        if (window != null) {
            window.title("Kuiper: " + loop.simulation().entry.name());
        }
        while (left > 0
                && !loop.isClosed()
                && (window == null || !window.input().take(Key.ESCAPE))) {
            left -= loop.frame() ? 1 : 0;
        }
        loop.finish();
    }
}
