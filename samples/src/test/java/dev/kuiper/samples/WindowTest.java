package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.app.Input;
import dev.kuiper.render.app.Key;
import dev.kuiper.render.app.Kuiper;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.State;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Lighting;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Model;
import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.EverySample;
import dev.kuiper.samples.kit.Fork;
import dev.kuiper.samples.kit.Json;
import dev.kuiper.samples.kit.OnDesktop;
import dev.kuiper.samples.kit.Pictures;
import dev.kuiper.samples.kit.Scenes;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Real windows and real keys, under validation. The tests look at the screen, as a user would. */
class WindowTest extends OnDesktop {
    private static final int IDLE = 0x20C040;
    private static final int HELD = 0xE08020;
    private static final int DRAGGED = 0xC020A0;

    @EverySample
    void runsAndObeysTheCommonKeys(SampleEntry sample) throws IOException {
        Fork program = desktop.open(
                Cli.class,
                "run",
                sample.name(),
                "--validate",
                "--size",
                "320x180",
                "--count",
                200,
                "--bounds",
                "off",
                "--state",
                "state.json");
        desktop.xdotool("key F1 c l b");
        // Bounds are purple, but for the maze's: there the exhibits' yellow spheres are the ones that do not fade.
        int bounds = sample.name().equals("maze") ? 0xFFD21F : 0xB05CFF;
        program.await("bounds show", () -> Pictures.count(desktop.screen(), Pictures.near(bounds, 8)) > 20);
        desktop.xdotool("key Escape");

        program.outcome().succeeded();
        Json state = Json.read(folder.resolve("state.json"));
        assertThat(state.text("culling")).isNotEqualTo("cpu");
        assertThat(state.flag("lod")).isFalse();
    }

    @Test
    void followsKeysTheMouseResizingAndMinimising() throws IOException {
        Fork program = desktop.open(
                Wall.class,
                "--validate",
                "--size",
                "320x200",
                "--msaa",
                4,
                "--screenshot",
                "last.png",
                "--state",
                "state.json");
        String window = desktop.xdotool("getactivewindow");
        desktop.xdotool("key F1");
        awaitArea(program, IDLE, 320 * 200);

        desktop.xdotool("keydown Up");
        awaitArea(program, HELD, 320 * 200);
        desktop.xdotool("keyup Up");

        desktop.xdotool("windowmove " + window + " 20 40 windowsize " + window + " 501 303");
        awaitArea(program, IDLE, 501 * 303);
        desktop.xdotool("windowminimize " + window);
        awaitArea(program, IDLE, 0);
        desktop.xdotool("windowactivate --sync " + window);
        awaitArea(program, IDLE, 501 * 303);
        desktop.xdotool("windowsize " + window + " 200 260");
        awaitArea(program, IDLE, 200 * 260);

        desktop.xdotool("key --delay 40 space space space");
        desktop.xdotool("mousemove --window " + window + " 50 50 mousedown 1 mousemove --window " + window
                + " 80 40 mouseup 1");
        awaitArea(program, DRAGGED, 200 * 260);
        desktop.xdotool("key Escape");

        program.outcome().succeeded();
        Json state = Json.read(folder.resolve("state.json"));
        assertThat(List.of(state.number("mouse.x"), state.number("mouse.y"))).containsExactly(30.0, -10.0);
        assertThat(state.whole("taps")).isEqualTo(3);
        assertThat(Pictures.count(Pictures.read(folder.resolve("last.png")), Pictures.near(DRAGGED, 2)))
                .isEqualTo(200 * 260);
    }

    private void awaitArea(Fork program, int rgb, long pixels) {
        program.await(
                String.format(Locale.ROOT, "%d pixels are #%06X", pixels, rgb),
                () -> Pictures.count(desktop.screen(), Pictures.near(rgb, 2)) == pixels);
    }

    /** Fills the window with a colour that tells what input it has had. */
    static final class Wall implements Sample {
        private static final Lighting.Light OFF = new Lighting.Light(new Vector3f(0, 1, 0), new Vector3f());

        private final Map<Integer, Model> walls = new HashMap<>();
        private int color = IDLE;
        private int taps;
        private double mouseX;
        private double mouseY;

        public static void main(String[] arguments) {
            Kuiper.launch(stage -> new Wall(), arguments);
        }

        @Override
        public void update(Input input, float seconds) {
            taps += input.pressed(Key.SPACE) ? 1 : 0;
            mouseX += input.mouseX();
            mouseY += input.mouseY();
            color = mouseX != 0 && taps >= 3 ? DRAGGED : input.held(Key.UP) ? HELD : IDLE;
        }

        @Override
        public void draw(Frame frame) {
            Model wall = walls.computeIfAbsent(
                    color, rgb -> Scenes.cube(Material.of(Color.BLACK).withGlow(Color.of(rgb))));
            frame.light(new Lighting(OFF, OFF, OFF, new Vector3f()));
            frame.draw(wall, new Matrix4f().translation(0, 0, -1.2f));
        }

        @Override
        public void describe(State state) {
            state.put("taps", taps).put("mouse.x", mouseX).put("mouse.y", mouseY);
        }
    }
}
