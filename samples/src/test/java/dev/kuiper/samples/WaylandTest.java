package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.glfwIconifyWindow;

import dev.kuiper.render.app.Kuiper;
import dev.kuiper.render.app.internal.input.InputScript;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.loop.Loop;
import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.app.internal.platform.DisplayOptions;
import dev.kuiper.render.app.internal.platform.Window;
import dev.kuiper.samples.kit.Compositor;
import dev.kuiper.samples.kit.Desktop;
import dev.kuiper.samples.kit.Fork;
import dev.kuiper.samples.kit.NewerMesa;
import dev.kuiper.samples.kit.Outcome;
import dev.kuiper.samples.kit.Pictures;
import dev.kuiper.samples.kit.Scenes;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Windows under Weston, and the way from Wayland to X11 and on to no window. */
class WaylandTest {
    @TempDir
    Path folder;

    private Outcome run(Map<String, String> environment, Class<?> main, Object... words) throws IOException {
        try (Fork fork = new Fork(folder, environment, List.of(), main, words)) {
            return fork.outcome().succeeded();
        }
    }

    @ParameterizedTest
    @CsvSource({"--size=101x55, 101, 55", "--fullscreen, 640, 480"})
    void aSizeIsInPixelsOnADenseScreen(String option, int width, int height) throws IOException {
        try (Compositor weston = new Compositor(folder, 2)) {
            run(weston.environment(), Empty.class, option, "--frames=10", "--validate", "--screenshot=last.png");
        }
        var picture = Pictures.read(folder.resolve("last.png"));
        assertThat(List.of(picture.width(), picture.height())).containsExactly(width, height);
    }

    @Test
    void aMinimisedWindowDrawsNothingAndStillCloses() throws IOException {
        try (Compositor weston = new Compositor(folder, 1)) {
            assertThat(run(weston.environment(), Minimised.class).out()).isEqualToIgnoringNewLines("closed");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"on", "off"})
    void aRunOutlivesASilentCompositorAndCanBeInterruptedMeanwhile(String vsync) throws IOException {
        try (Compositor weston = new Compositor(folder, 1);
                Fork fork = new Fork(
                        folder,
                        weston.environment(),
                        List.of(),
                        Empty.class,
                        "--size=64x64",
                        "--vsync=" + vsync,
                        "--record=input.txt")) {
            awaitMoreFrames(fork);
            weston.suspend();
            awaitNoMoreFrames(fork);
            weston.resume();
            awaitMoreFrames(fork);
            weston.suspend();
            awaitNoMoreFrames(fork);
            fork.interrupt();

            assertThat(fork.outcome().err()).doesNotContain("kuiper:");
            assertThat(folder.resolve("input.txt")).exists();
        }
    }

    private static long frames(Fork fork) {
        return fork.errors().lines().filter(Empty.FRAME::equals).count();
    }

    private static void awaitMoreFrames(Fork fork) {
        long before = frames(fork);
        fork.await("it draws", () -> frames(fork) > before + 10);
    }

    private static void awaitNoMoreFrames(Fork fork) {
        AtomicLong last = new AtomicLong(-1);
        fork.await("it has stopped drawing", () -> last.getAndSet(frames(fork)) == last.get());
    }

    @Test
    void x11IsTriedWhenThereIsNoCompositor() throws IOException {
        assertFallsBackToX11(Map.of("WAYLAND_DISPLAY", "absent"), "Failed to connect");
    }

    /** conda-forge builds Mesa without Wayland. */
    @Test
    void x11IsTriedWhenTheDriverCannotDrawToWayland() throws IOException {
        Map<String, String> environment = new HashMap<>(NewerMesa.environment());
        try (Compositor weston = new Compositor(folder, 1)) {
            environment.putAll(weston.environment());
            assertFallsBackToX11(environment, "no Vulkan driver");
        }
    }

    private void assertFallsBackToX11(Map<String, String> wayland, String reason) throws IOException {
        try (Desktop desktop = new Desktop(folder)) {
            Map<String, String> environment = new HashMap<>(wayland);
            environment.putAll(Map.of("XDG_SESSION_TYPE", "wayland", "DISPLAY", desktop.name()));

            assertThat(run(environment, Empty.class, "--size=64x64", "--frames=1")
                            .err())
                    .contains("Wayland", reason)
                    .doesNotContain("offscreen");
        }
    }

    @Test
    void aRunThatGoesOffscreenSaysWhyEachDisplayFailed() throws IOException {
        Map<String, String> broken = Map.of("WAYLAND_DISPLAY", "absent", "DISPLAY", "nonsense");

        assertThat(run(broken, Empty.class, "--size=64x64", "--frames=1").err())
                .containsSubsequence("Wayland: Failed to connect", "X11: Failed to open display nonsense", "offscreen");
    }

    /** Runs a scene of nothing, and prints a line for each frame. */
    static final class Empty {
        static final String FRAME = "frame";

        public static void main(String[] arguments) {
            Kuiper.launch(Scenes.still(stage -> frame -> System.err.println(FRAME)), arguments);
        }
    }

    /** Minimises its window, and closes it once frames are refused. */
    static final class Minimised {
        public static void main(String[] arguments) throws ReflectiveOperationException {
            var options = new DisplayOptions(64, 64, 1, true, false, null, true, List.of(), List.of());
            try (Display display =
                            Display.inWindow(options, true, System.err::println).orElseThrow();
                    Loop loop = Loop.stepwise(
                            display,
                            Scenes.still(stage -> frame -> {}),
                            Settings.DEFAULTS,
                            Settings.DEFAULTS,
                            InputScript.NONE)) {
                for (int drawn = 0; drawn < 3; ) {
                    drawn += loop.frame() ? 1 : 0;
                }
                // Weston has no way to do it from outside.
                Field handle = Window.class.getDeclaredField("handle");
                handle.setAccessible(true);
                glfwIconifyWindow(handle.getLong(display.window()));
                for (int refused = 0; refused < 3; ) {
                    refused = loop.frame() ? 0 : refused + 1;
                }
                loop.finish();
            }
            System.out.println("closed");
        }
    }
}
