package dev.kuiper.render.app.internal.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.app.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecorderTest {
    @Test
    void aRecordingReadsBackAsTheSameInput() {
        Recorder recorder = new Recorder("test");
        List<String> recorded = new ArrayList<>();
        SplittableRandom random = new SplittableRandom(3);
        StepInput input = new StepInput();
        for (int step = 0; step < 500; step++) {
            input.beginStep();
            Stream.of(Key.W, Key.DIGIT_1, Key.MOUSE_BUTTON_LEFT)
                    .filter(key -> random.nextInt(4) > 0)
                    .forEach(input::hold);
            input.moveMouse(random.nextInt(2), step % 50 == 0 ? random.nextDouble() * 1e-7 : 0);
            recorder.step(input);
            recorded.add(describe(input));
        }

        InputScript script = InputScript.parse("recording", recorder.script());
        InputScript.Player player = script.play();
        List<String> played = new ArrayList<>();
        for (int step = 0; step < script.steps(); step++) {
            input.beginStep();
            player.feed(step, input);
            played.add(describe(input));
        }
        assertThat(played).isEqualTo(recorded);
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "my ship #2.glb", "#first", "say \"hi\"", "\"", " spaced ", "C:\\models\\a.obj"})
    void aValueStaysTheSameText(String value) {
        Recorder recorder = new Recorder("test");
        recorder.set("model", value);
        List<String> values = new ArrayList<>();
        InputScript.parse("recording", recorder.script()).play().change(0, change -> values.add(change.value()));
        assertThat(values).containsExactly(value);
    }

    private static String describe(StepInput input) {
        return Stream.of(Key.values()).filter(input::held).toList() + " " + input.mouseX() + " " + input.mouseY();
    }
}
