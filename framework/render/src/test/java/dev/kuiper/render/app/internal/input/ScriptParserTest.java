package dev.kuiper.render.app.internal.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.Refusals;
import dev.kuiper.render.app.Key;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptParserTest {
    /** The keys and the motion of each step. */
    private static List<String> play(InputScript script) {
        InputScript.Player player = script.play();
        StepInput input = new StepInput();
        List<String> steps = new ArrayList<>();
        for (int step = 0; step < script.steps(); step++) {
            input.beginStep();
            player.feed(step, input);
            steps.add(
                    Stream.of(Key.values()).filter(input::held).toList() + " " + input.mouseX() + " " + input.mouseY());
        }
        return steps;
    }

    @Test
    void rangesAreInclusiveInAnyOrderAndMotionAddsUp() {
        String text = "3 7\n# comment\n\n 0 \u2013 1\tup # climb\n1-2 MOUSE 4 -0.5\n2 mouse +1 0\n";
        assertThat(play(InputScript.parse("s", text)))
                .containsExactly("[UP] 0.0 0.0", "[UP] 4.0 -0.5", "[] 5.0 -0.5", "[7] 0.0 0.0");
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "windows-1252, false"})
    void readsFilesAsEditorsSaveThem(String charset, boolean marked, @TempDir Path folder) throws IOException {
        String text = (marked ? "\uFEFF" : "") + "0\u20131 W\r\n# caf\u00e9\r\n";
        Path file = Files.write(folder.resolve("script"), text.getBytes(Charset.forName(charset)));
        assertThat(play(InputScript.read(file))).containsExactly("[W] 0.0 0.0", "[W] 0.0 0.0");
    }

    @Test
    void settingsKeepTheirText() {
        List<InputScript.Change> changes = new ArrayList<>();
        InputScript.parse("s", "0 SET seed 7 # lucky\n0 set --model \"a \"\"b\"\" #1\"\n1 SET lod off")
                .play()
                .change(0, changes::add);
        assertThat(changes)
                .containsExactly(
                        new InputScript.Change(1, 0, "seed", "7"), new InputScript.Change(2, 0, "model", "a \"b\" #1"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UP",
                "5",
                "-1 UP",
                "9-3 UP",
                "0 PGUP",
                "0 UP LEFT",
                "0 # UP",
                "0 MOUSE 4",
                "0 MOUSE NaN 0",
                "0 MOUSE 1e99 0",
                "0-5 SET seed 1",
                "0 SET seed",
                "0 SET seed # none",
                "0-99999999999 UP"
            })
    void aBadLineIsNamedWithWhatWasExpected(String line) {
        Refusals.assertRefused(2, () -> InputScript.parse("fly.txt", "0 UP\n\n" + line), "fly.txt, line 3: expected");
    }

    @Test
    void everyKeyHasItsOwnGlfwCode() {
        assertThat(Stream.of(Key.values()).map(Key::glfwCode)).doesNotHaveDuplicates();
    }
}
