package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.Input;
import dev.kuiper.render.app.Kuiper;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.app.State;
import dev.kuiper.render.app.internal.output.OutputFile;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Sky;
import dev.kuiper.render.model.Color;
import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.Fork;
import dev.kuiper.samples.kit.Json;
import dev.kuiper.samples.kit.OnDesktop;
import dev.kuiper.samples.kit.Pictures;
import dev.kuiper.samples.kit.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** The overlay, recordings, reloading and Tab, in real windows and under validation. */
class LiveRunTest extends OnDesktop {
    private static final int ACCENT = 0x3D7EDB;
    private static final int MESSAGE = 0xFFD27A;
    private static final int OFF_BARS = 0xF0654F;

    // The middles of the overlay's rows, in pixels from the window's top.
    private static final int COUNT_ROW = 129;
    private static final int CULLING_ROW = 150;
    private static final int LOD_ROW = 192;
    private static final int OWN_ROW = 255;

    @Test
    void clicksWorkTheOverlayAndARecordingPlaysThemAgain() throws IOException {
        Fork program = desktop.open(
                Dial.class, "--validate", "--size", "700x400", "--record", "run.txt", "--state", "live.json");
        awaitPixels(program, ACCENT, 1_000);
        click(273, COUNT_ROW);
        click(273, COUNT_ROW);
        program.await(
                "a count of 100 is refused", () -> Pictures.count(desktop.screen(), Pictures.near(MESSAGE, 4)) > 100);
        click(110, CULLING_ROW);
        awaitPixels(program, OFF_BARS, 4);
        click(250, LOD_ROW);
        desktop.xdotool(move(166, OWN_ROW) + " mousedown 1");
        program.await("the slider moves the wall's colour", () -> {
            desktop.xdotool("mousemove_relative 2 0");
            return Pictures.count(desktop.screen(), Pictures.near(Dial.HIGH, 2)) > 10_000;
        });
        desktop.xdotool("mouseup 1 " + move(500, 300) + " mousedown 1 " + move(530, 290) + " mouseup 1 key F12");
        program.await("the screenshot is saved", () -> Files.exists(folder.resolve("dial-1.png")));
        desktop.xdotool("key F1");
        program.await("the overlay is hidden", () -> Pictures.count(desktop.screen(), Pictures.near(ACCENT, 4)) == 0);
        desktop.xdotool("key Escape");
        program.outcome().succeeded();

        Json live = Json.read(folder.resolve("live.json"));
        assertThat(live.whole("count")).isEqualTo(30);
        assertThat(live.text("culling")).isEqualTo("off");
        assertThat(live.flag("lod")).isFalse();
        assertThat(live.number("sum")).isPositive();
        assertThat(live.number("mouse"))
                .as("only the drag outside the overlay counts")
                .isEqualTo(30);
        assertThat(Pictures.read(folder.resolve("dial-1.png")).width()).isEqualTo(700);

        Path replayed = folder.resolve("replayed.json");
        Cli.run(Dial.ENTRY, "--size", "16x16", "--input", folder.resolve("run.txt"), "--state", replayed)
                .succeeded();
        assertThat(Json.read(replayed)).isEqualTo(live);
    }

    @Test
    void aClickCapturesTheMouseCameraUntilEscape() throws IOException {
        Fork program = desktop.open(
                Cli.class,
                "run",
                "freecam",
                "--validate",
                "--size",
                "480x360",
                "--count",
                50,
                "--record",
                "run.txt",
                "--state",
                "live.json");
        awaitPixels(program, ACCENT, 1_000);
        desktop.xdotool(move(400, 200) + " click 1");
        shoot(program, "freecam-1.png");
        desktop.xdotool("mousemove_relative 40 20 keydown w");
        shoot(program, "freecam-2.png");
        desktop.xdotool("keyup w key Escape");
        shoot(program, "freecam-3.png");
        desktop.xdotool("mousemove_relative 30 30");
        shoot(program, "freecam-4.png");
        desktop.xdotool("key Escape");
        program.outcome().succeeded();

        Json live = Json.read(folder.resolve("live.json"));
        assertThat(live.number("camera.yaw")).isCloseTo(Math.PI / 2 - 40 * 0.005, within(1e-6));
        assertThat(live.number("camera.pitch")).isCloseTo(-Math.PI / 10 - 20 * 0.005, within(1e-6));
        assertThat(live.vector("camera.position").x).isLessThan(8);

        Path replayed = folder.resolve("replayed.json");
        Cli.kuiper(
                        "run",
                        "freecam",
                        "--headless",
                        "--size",
                        "16x16",
                        "--input",
                        folder.resolve("run.txt"),
                        "--state",
                        replayed)
                .succeeded();
        assertThat(Json.read(replayed).root().get("camera"))
                .isEqualTo(live.root().get("camera"));
    }

    @Test
    void aClickChangesTheClipAndTabLeavesASamplesOwnClipBehind() throws IOException {
        Fork program = desktop.open(
                Cli.class, "run", "robot", "--size=700x400", "--count=2", "--animation=dance", "--record=run.txt");
        awaitPixels(program, ACCENT, 1_000);
        click(130, OWN_ROW);
        shoot(program, "robot-1.png");
        shoot(program, "robot-2.png");
        shoot(program, "robot-3.png");
        desktop.xdotool("key Tab");
        program.await("the next sample is on", () -> desktop.xdotool("getactivewindow getwindowname")
                .contains(Samples.ALL.get(0).name()));
        desktop.xdotool("key Escape");

        assertThat(program.outcome().succeeded().err()).doesNotContain("Cannot start");
        assertThat(folder.resolve("run.txt"))
                .content()
                .containsSubsequence("SET animation dance", "SET animation none");
    }

    @Test
    void aSavedShaderIsReloadedAndABrokenOneKeepsTheLastGoodPipeline() throws IOException {
        saveSky("vec4(0.0, 1.0, 0.0, 1.0)");
        Fork program =
                desktop.open(List.of("-Dkuiper.checkout=" + folder), Open.class, "--validate", "--size", "700x400");
        awaitPixels(program, 0x00FF00, 50_000);
        saveSky("nonsense");
        awaitPixels(program, MESSAGE, 300);
        assertThat(Pictures.count(desktop.screen(), Pictures.near(0x00FF00, 4))).isGreaterThan(50_000);
        saveSky("vec4(0.0, 0.0, 1.0, 1.0)");
        awaitPixels(program, 0x0000FF, 50_000);
        desktop.xdotool("key Escape");

        assertThat(program.outcome().succeeded().err()).contains("sky.frag:4", "nonsense");
    }

    private void saveSky(String color) {
        OutputFile.write(folder.resolve("shaders/sky.frag"), """
                #version 450
                layout(location = 0) in vec3 ray;
                layout(location = 0) out vec4 pixel;
                void main() { pixel = %s + min(abs(ray.x), 0.0); }
                """.formatted(color));
    }

    /** A screenshot proves that the program has taken in all that came before the key. */
    private void shoot(Fork program, String file) {
        desktop.xdotool("key F12");
        program.await(file + " is saved", () -> Files.exists(folder.resolve(file)));
    }

    private String move(int x, int y) {
        return "mousemove --window " + desktop.xdotool("getactivewindow") + " " + x + " " + y;
    }

    private void click(int x, int y) {
        desktop.xdotool(move(x, y) + " click 1");
    }

    private void awaitPixels(Fork program, int rgb, long least) {
        program.await(
                String.format(Locale.ROOT, "%d pixels are #%06X", least, rgb),
                () -> Pictures.count(desktop.screen(), Pictures.near(rgb, 4)) >= least);
    }

    /** Nothing but the sky. */
    static final class Open {
        public static void main(String[] arguments) {
            Kuiper.launch(Scenes.still(stage -> frame -> frame.sky(new Sky(Color.BLACK, Color.BLACK))), arguments);
        }
    }

    /** Sums a setting over the steps, so that its state shows when each change came. */
    static final class Dial implements Sample {
        static final int HIGH = 0x20C040;
        static final Setting<Double> LEVEL = Setting.number("level", "A number", 0.5, 0, 1);
        static final SampleEntry ENTRY = new SampleEntry("dial", "A test's scene.", Dial::new)
                .withCounts(10, 10)
                .withSettings(LEVEL);

        private final Stage stage;
        private double sum;
        private double mouse;

        Dial(Stage stage) {
            this.stage = stage;
            if (stage.count() > 30) {
                throw Failure.ofInput("there is no room for so many");
            }
        }

        public static void main(String[] arguments) {
            Kuiper.launch(ENTRY, arguments);
        }

        @Override
        public void update(Input input, float seconds) {
            sum += stage.get(LEVEL);
            mouse += input.mouseX();
        }

        @Override
        public void draw(Frame frame) {
            Color color = Color.of(stage.get(LEVEL) > 0.7 ? HIGH : 0x202020);
            frame.sky(new Sky(color, color));
        }

        @Override
        public void describe(State state) {
            state.put("sum", sum).put("mouse", mouse);
        }
    }
}
