package dev.kuiper.samples.freecam;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.app.Key;
import dev.kuiper.render.app.Setting;
import dev.kuiper.samples.kit.Json;
import dev.kuiper.samples.kit.Playback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WalkerTest {
    @TempDir
    Path folder;

    private static Playback play(String script) {
        return new Playback(Freecam.ENTRY, "32x18", script, "--msaa", "1");
    }

    private static Json after(Playback playback, int steps) {
        return playback.skip(steps - 1).step(1).state();
    }

    private static Vector3d eye(Json state) {
        return state.vector("camera.position");
    }

    @Test
    void gMakesItFallWalkOnTheLevelJumpAndFlyAgain() {
        try (Playback playback = play("""
                0 SET count 0
                0-59 E
                60 G
                120-179 W
                180 SPACE
                240-299 S
                240-299 LEFT_SHIFT
                300 G
                301-360 Q
                """)) {
            Json flown = after(playback, 60);
            assertThat(flown.flag("walking")).isFalse();
            assertThat(after(playback, 5).flag("onGround")).isFalse();

            Json landed = after(playback, 55);
            assertThat(landed.flag("onGround")).isTrue();
            assertThat(eye(landed).distance(eye(flown).x, 0, 0)).isLessThan(0.01);
            assertThat(eye(after(playback, 60)).distance(eye(flown).x - 3, 0, 0))
                    .isLessThan(0.01);
            assertThat(eye(after(playback, 19)).y).isCloseTo(1, within(0.05));
            assertThat(eye(after(playback, 41)).y).isCloseTo(0, within(0.01));
            assertThat(eye(after(playback, 60)).x).isCloseTo(eye(flown).x + 4.5, within(0.01));
            assertThat(eye(after(playback, 61)).y).as("through the ground").isLessThan(-2);
        }
    }

    @Test
    void aKeyTogglesOnlyOneSetting() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Freecam.ENTRY.withToggle(Key.G, Setting.toggle("rain", "Rain", false), "rain"))
                .withMessage("the key G already toggles walk");
    }

    @Test
    void stepsOntoThePavementAndStopsAtAHouse() {
        try (Playback playback = play("0 SET count 400\n0 SET walk on\n0 CAMERA 3 0 0 3 0 9\n1-600 W")) {
            Json stopped = after(playback, 300);

            assertThat(eye(stopped).y).isCloseTo(Paving.KERB, within(0.01));
            assertThat(eye(after(playback, 300)).distance(eye(stopped))).isLessThan(0.01);
            assertThat(stopped.text("crosshair"))
                    .isIn(House.STYLES.stream().map(House.Style::name).toList());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "8 0 0 7 -1 0, street",
        "-8 0 3 -8 -1.7 4.5, pavement",
        "900 0 0 899 -1 0, meadow",
        "8 0 0 8 9 1, ''",
        "8 -50 0 7 -51 0, street",
        "1e12 0 0 0 -1e12 0, meadow"
    })
    void namesTheGround(String camera, String name) {
        try (Playback playback = play("0 SET count 0\n0 SET walk on\n0 CAMERA " + camera)) {
            assertThat(after(playback, 3).text("crosshair")).isEqualTo(name);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "100, 0", "1000, 0", "1, 4000000"})
    void climbsALevelsStepsAtItsOwnScaleAndNamesItsNodes(double metre, double offset) throws IOException {
        StringBuilder obj = new StringBuilder();
        box(obj, "floor", metre, offset, -5, -1, -5, 10, 0, 5);
        box(obj, "lower_step", metre, offset, 2, 0, -5, 10, 0.25, 5);
        box(obj, "upper_step", metre, offset, 3, 0.25, -5, 10, 0.5, 5);
        box(obj, "far_wall", metre, offset, 6, 0.5, -5, 7, 4, 5);
        Path level = Files.writeString(folder.resolve("steps.obj"), obj);
        String script = "0 SET scene %s\n0 SET walk on\n0 CAMERA %s %s 0 %s %s 0\n1-200 W\n201 MOUSE 0 300\n210-600 S"
                .formatted(level, offset, 2 * metre, offset + metre, 2 * metre);
        try (Playback playback = play(script)) {
            Json atTheWall = after(playback, 200);
            assertThat(eye(atTheWall).sub(offset, 0, 0).div(metre).distance(5.7, 2.2, 0))
                    .isLessThan(0.01);
            assertThat(atTheWall.text("crosshair")).isEqualTo("far_wall");
            assertThat(after(playback, 5).text("crosshair")).isEqualTo("upper_step");

            Json offTheEdge = after(playback, 400);
            assertThat(offTheEdge.flag("onGround")).isTrue();
            assertThat(eye(offTheEdge).y / metre).isCloseTo(0.7, within(0.01));
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 0.05", "1, 0.6", "100, 0.3", "1, 30"})
    void standsOnTheFloorBelowTheCameraHoweverLowThatFlew(double metre, double height) throws IOException {
        StringBuilder obj = new StringBuilder();
        box(obj, "cellar", metre, 0, -5, -4, -5, 5, -3.9, 5);
        box(obj, "floor", metre, 0, -5, -0.1, -5, 5, 0, 5);
        box(obj, "wall", metre, 0, 4, -4, -5, 5, 4, 5);
        Path level = Files.writeString(folder.resolve("storeys.obj"), obj);
        String script = "0 SET scene %s\n0 CAMERA 0 %s 0 1 0 0\n1 G".formatted(level, height * metre);
        try (Playback playback = play(script)) {
            assertThat(eye(after(playback, 150)).y / metre).isCloseTo(1.7, within(0.01));
        }
    }

    private static void box(StringBuilder obj, String name, double metre, double offset, double... ends) {
        obj.append("o ").append(name).append('\n');
        for (int i = 0; i < 8; i++) {
            obj.append("v %s %s %s\n"
                    .formatted(
                            offset + metre * ends[3 * (i & 1)],
                            metre * ends[1 + 3 * (i >> 1 & 1)],
                            metre * ends[2 + 3 * (i >> 2)]));
        }
        obj.append("f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 -5 -1 -3\n");
    }
}
