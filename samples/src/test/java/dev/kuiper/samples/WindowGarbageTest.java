package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.cli.Shell;
import dev.kuiper.render.app.internal.input.InputScript;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.loop.LiveRun;
import dev.kuiper.render.app.internal.loop.Loop;
import dev.kuiper.render.app.internal.output.Interruption;
import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.app.internal.platform.DisplayOptions;
import dev.kuiper.samples.kit.OnDesktop;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a frame allocates in a window, with the overlay and the bounds on, and without the JIT's escape analysis. */
class WindowGarbageTest extends OnDesktop {
    @Test
    void aSteadyFrameOfEverySampleAllocatesUnder16KiB() throws IOException {
        String out = desktop.start(List.of(), Meter.class).outcome().succeeded().out();

        assertThat(out.lines().toList()).hasSameSizeAs(Samples.ALL).allSatisfy(line -> assertThat(
                        Long.parseLong(line.substring(line.indexOf(' ') + 1)))
                .as(line)
                .isBetween(1L, 16L << 10));
    }

    /** Prints each sample's name and its bytes a frame. */
    static final class Meter {
        /** Enough to fill the graph past the length at which the JDK first loads its sort for long arrays. */
        private static final int WARM_UP = 72;

        private static final int FRAMES = 48;

        public static void main(String[] arguments) {
            ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
            DisplayOptions options = new DisplayOptions(64, 64, 1, false, false, null, false, List.of(), List.of());
            Settings given = Settings.DEFAULTS.with(Setting.COUNT, 16).with(Setting.BOUNDS, true);
            PrintWriter log = new PrintWriter(Writer.nullWriter());
            try (Interruption interruption = new Interruption();
                    Display display = Display.inWindow(options, false, System.err::println)
                            .orElseThrow()) {
                for (SampleEntry sample : Samples.ALL) {
                    try (Loop loop = Loop.stepwise(display, sample, given, Settings.DEFAULTS, InputScript.NONE);
                            LiveRun run = new LiveRun(display, loop, List.of(sample), given, log, Shell::explain)) {
                        run.play(WARM_UP, interruption);
                        long before = threads.getCurrentThreadAllocatedBytes();
                        run.play(FRAMES, interruption);
                        long bytes = threads.getCurrentThreadAllocatedBytes() - before;
                        System.out.println(sample.name() + " " + bytes / FRAMES);
                    }
                }
            }
        }
    }
}
