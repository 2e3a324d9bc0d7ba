package dev.kuiper.samples.freecam;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.Fork;
import dev.kuiper.samples.kit.Json;
import dev.kuiper.samples.kit.OnDesktop;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class CrosshairTest extends OnDesktop {
    private static final int WHITE = 0xFFFFFF;

    @Test
    void aWindowShowsItWithItsLabelUntilF1AndGStartsTheWalk() throws IOException {
        Fork program = desktop.open(
                Cli.class, "run", "freecam", "--validate", "--size", "700x360", "--count", 0, "--state", "state.json");
        program.await("the cross and its label show", () -> labelPixels() > 40);
        desktop.xdotool("key g F1");
        program.await("both are hidden", () -> labelPixels() < 0);
        desktop.xdotool("key F1");
        program.await("they are back", () -> labelPixels() > 40);
        desktop.xdotool("key Escape");
        program.outcome().succeeded();

        assertThat(Json.read(folder.resolve("state.json")).text("crosshair")).isEqualTo("street");
    }

    /** How many white pixels lie below a white cross with an open middle, or -1 if the screen has no such cross. */
    private int labelPixels() {
        Picture screen = desktop.screen();
        for (int y = 10; y < screen.height() - 50; y++) {
            for (int x = 30; x < screen.width() - 30; x++) {
                if (screen.rgb(x + 8, y) == WHITE
                        && white(screen, x - 9, y - 1, 18, 2) == 24
                        && white(screen, x - 1, y - 9, 2, 18) == 24) {
                    return white(screen, x - 30, y + 20, 60, 30);
                }
            }
        }
        return -1;
    }

    private static int white(Picture screen, int left, int top, int width, int height) {
        int count = 0;
        for (int i = 0; i < width * height; i++) {
            count += screen.rgb(left + i % width, top + i / width) == WHITE ? 1 : 0;
        }
        return count;
    }
}
