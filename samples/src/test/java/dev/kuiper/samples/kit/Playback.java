package dev.kuiper.samples.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.cli.TargetOptions;
import dev.kuiper.render.app.internal.input.InputScript;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.loop.Loop;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.gpu.Scope;
import java.util.stream.Stream;

/** A sample that a test steps through offscreen, under validation. Closing it fails on a leak. */
public final class Playback implements AutoCloseable {
    private final Scope scope = new Scope();
    private final Loop loop;

    /**
     * Makes the sample.
     *
     * @param script an input script, whose {@code 0 SET} lines choose the settings
     * @param target options such as {@code --msaa}
     */
    public Playback(SampleEntry sample, String size, String script, String... target) {
        String[] options = Stream.concat(Stream.of("--validate", "--size", size), Stream.of(target))
                .toArray(String[]::new);
        try {
            Display display =
                    scope.own(Display.offscreen(TargetOptions.of(options).display(sample)));
            InputScript input = InputScript.parse("the test's script", script);
            loop = scope.own(Loop.stepwise(display, sample, Settings.DEFAULTS, Settings.DEFAULTS, input));
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    /** Runs some frames of one step each. */
    public Playback step(int steps) {
        for (int i = 0; i < steps; i++) {
            assertThat(loop.frame()).as("a frame is drawn").isTrue();
        }
        return this;
    }

    /** Runs some steps without drawing them. */
    public Playback skip(int steps) {
        for (int i = 0; i < steps; i++) {
            loop.skip();
        }
        return this;
    }

    public Json state() {
        return Json.parse(loop.state().toString());
    }

    public Picture picture() {
        return loop.picture();
    }

    @Override
    public void close() {
        scope.close();
    }
}
