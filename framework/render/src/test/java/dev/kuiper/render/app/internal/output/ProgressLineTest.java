package dev.kuiper.render.app.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
    @Test
    void shortWorkPrintsNothing() {
        assertThat(printed(true, 0.9, "x")).isEmpty();
        assertThat(printed(false, 2.9, "x")).isEmpty();
    }

    @Test
    void aLogGetsALineEveryTenSeconds() {
        assertThat(printed(false, 30, "x").lines()).containsExactly("x", "x", "x");
    }

    @Test
    void aTerminalGetsOneLineThatNeverWrapsAndIsErased() {
        String printed = printed(true, 2, "x".repeat(100) + " 50%");

        assertThat(printed).doesNotContain("\n").contains("x 50%\r").endsWith("\r" + " ".repeat(79) + "\r");
        assertThat(printed.lines()).allMatch(line -> line.length() < 80);
    }

    private static String printed(boolean terminal, double seconds, String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ProgressLine line = new ProgressLine(new PrintStream(bytes, true, UTF_8), terminal)) {
            for (int tick = 0; tick < seconds * 25; tick++) {
                line.show(text, tick / 25.0);
            }
        }
        return bytes.toString(UTF_8);
    }
}
