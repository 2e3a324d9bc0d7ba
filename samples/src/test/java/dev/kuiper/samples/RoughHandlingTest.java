package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.Fork;
import dev.kuiper.samples.kit.Json;
import dev.kuiper.samples.kit.OnDesktop;
import dev.kuiper.samples.kit.Pictures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** One window takes all that an impatient user can do to it, under validation. */
class RoughHandlingTest extends OnDesktop {
    private static final int RESIZES = 200;
    private static final int CHANGES_OF_MODE = 90;
    private static final int CHANGES_OF_SAMPLE = Integer.getInteger("rough.tabs", 10);
    private static final int BOUNDS = 0xB05CFF;

    @Test
    void survivesResizingMinimisingFullScreenAndChangesOfModeAndSample() throws IOException {
        Files.writeString(folder.resolve("modes.txt"), changesOfMode());
        Fork program = desktop.open(
                Cli.class,
                "run",
                "--validate",
                "--size",
                "320x180",
                "--count",
                200,
                "--lod",
                "off",
                "--input",
                "modes.txt",
                "--state",
                "last.json");
        String window = desktop.xdotool("getactivewindow");

        Random sizes = new Random(1);
        StringBuilder storm = new StringBuilder("windowmove " + window + " 20 40");
        for (int i = 0; i < RESIZES; i++) {
            int width = i % 5 == 0 ? 1 : 1 + sizes.nextInt(400);
            int height = i % 4 == 0 ? 1 : 1 + sizes.nextInt(300);
            storm.append(" windowsize " + window + " " + width + " " + height + " sleep 0.02");
        }
        desktop.xdotool(storm + " windowsize " + window + " 1 1");
        awaitFramesOf(program, 1, 1);
        desktop.xdotool("windowsize " + window + " 320 180");
        awaitFramesOf(program, 320, 180);

        for (int i = 0; i < 3; i++) {
            desktop.xdotool("windowminimize --sync " + window + " windowactivate --sync " + window);
        }
        desktop.xdotool("key F11");
        awaitFramesOf(program, 800, 600);
        desktop.xdotool("key F11");
        awaitFramesOf(program, 320, 180);

        desktop.xdotool("key F1");
        program.await("the script has ended", () -> Pictures.count(desktop.screen(), Pictures.near(BOUNDS, 8)) > 20);
        for (int i = 1; i <= CHANGES_OF_SAMPLE; i++) {
            String title = "Kuiper: " + Samples.ALL.get(i % Samples.ALL.size()).name();
            desktop.xdotool("key Tab");
            program.await(title, () -> desktop.xdotool("getactivewindow getwindowname")
                    .equals(title));
        }
        desktop.xdotool("key Escape");
        assertThat(program.outcome().succeeded().err())
                .contains(Samples.ALL.stream().map(SampleEntry::name).toList());
        Json last = Json.read(folder.resolve("last.json"));
        assertThat(last.flag("lod")).isFalse();
        assertThat(last.text("culling")).isEqualTo("cpu");
    }

    /** A frame runs at most four steps, so each mode is drawn. The bounds show when the last has been. */
    private static String changesOfMode() {
        StringBuilder script = new StringBuilder();
        for (int i = 0; i < CHANGES_OF_MODE; i++) {
            script.append(4 * i).append(" C\n");
        }
        return script.toString() + 4 * CHANGES_OF_MODE + " B";
    }

    /** A screenshot has the size of the last frame. */
    private void awaitFramesOf(Fork program, int width, int height) {
        Path file = folder.resolve("asteroids-1.png");
        program.await("frames are " + width + "x" + height, () -> {
            desktop.xdotool("key F12");
            program.await("the screenshot is saved", () -> Files.exists(file));
            try {
                Picture picture = Pictures.read(file);
                Files.delete(file);
                return picture.width() == width && picture.height() == height;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
