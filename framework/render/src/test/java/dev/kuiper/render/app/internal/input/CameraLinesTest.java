package dev.kuiper.render.app.internal.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kuiper.render.Failure;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CameraLinesTest {
    /** The place and the target of each step, or nothing where the camera is free. */
    private static List<List<Vector3d>> play(String text, int steps, Recorder recorder) {
        InputScript.Player player = InputScript.parse("s", text).play();
        StepInput input = new StepInput();
        List<List<Vector3d>> poses = new ArrayList<>();
        for (int step = 0; step < steps; step++) {
            input.beginStep();
            player.feed(step, input);
            recorder.step(input);
            Vector3d place = new Vector3d();
            Vector3d target = new Vector3d();
            poses.add(input.camera(place, target) ? List.of(place, target) : List.of());
        }
        return poses;
    }

    @Test
    void theCameraMovesEvenlyBetweenLinesAndIsFreeOutsideThem() {
        String text = "3 camera 4 2 0  4 0 0 # down\n1 CAMERA 0 0 0\t0 0 \u22121e1";
        assertThat(InputScript.parse("s", text).steps()).isEqualTo(4);
        assertThat(play(text, 5, new Recorder("s")))
                .containsExactly(
                        List.of(),
                        List.of(new Vector3d(), new Vector3d(0, 0, -10)),
                        List.of(new Vector3d(2, 1, 0), new Vector3d(2, 0, -5)),
                        List.of(new Vector3d(4, 2, 0), new Vector3d(4, 0, 0)),
                        List.of());
    }

    @Test
    void aRecordingThatEndsBetweenTwoLinesReplaysExactly() {
        Recorder recorder = new Recorder("s");
        List<List<Vector3d>> flown = play("0 CAMERA 50000.1 0 1e-7 0 1 0\n70 CAMERA 3 2 1 0 0 9", 20, recorder);
        assertThat(play(recorder.script(), 20, new Recorder("s"))).isEqualTo(flown);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5 CAMERA 1 2 3 4 5         | six numbers
            5 CAMERA 1 2 3 4 5 6 7     | six numbers
            5 CAMERA 1 2 NaN 4 5 6     | a coordinate
            5 CAMERA 1 2 1e999 4 5 6   | a coordinate
            5 CAMERA 1,5 2 3 4 5 6     | a coordinate
            5 CAMERA 1 2 0 1.0 2 -0    | own place
            5-9 CAMERA 1 2 3 4 5 6     | one step
            0 CAMERA 1 2 3 4 5 6       | that of line 1
            """)
    void aBadLineIsRefusedByItsNumber(String line, String cause) {
        assertThatThrownBy(() -> InputScript.parse("s", "0 CAMERA 0 0 0 0 0 1\n" + line))
                .isInstanceOf(Failure.class)
                .hasMessageContainingAll("s, line 2", cause);
    }
}
