package dev.kuiper.samples.freecam;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.samples.kit.Json;
import dev.kuiper.samples.kit.Pictures;
import dev.kuiper.samples.kit.Playback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FreecamTest {
    @TempDir
    Path folder;

    private static Playback play(String script) {
        return new Playback(Freecam.ENTRY, "32x18", "0 SET count 0\n" + script, "--msaa", "1");
    }

    private static Json after(Playback playback, int steps) {
        return playback.skip(steps - 1).step(1).state();
    }

    @Test
    void eachKeyMovesItInItsOwnFrame() {
        String script = """
                0-59 W
                60-119 S
                120-179 A
                180-239 D
                240-299 E
                300-359 Q
                360-419 W
                360-419 LEFT_SHIFT
                420-479 S
                420-479 RIGHT_SHIFT
                480-539 W
                480-539 S
                540 SET speed 0.5
                540-599 A
                """;
        double[][] eachSecond = {
            {5.147, -0.927, 0}, {8, 0, 0}, {8, 0, 3}, {8, 0, 0}, {7.073, 2.853, 0},
            {8, 0, 0}, {-20.532, -9.271, 0}, {8, 0, 0}, {8, 0, 0}, {8, 0, 0.5}
        };
        try (Playback playback = play(script)) {
            for (double[] expected : eachSecond) {
                Json state = after(playback, 60);
                Vector3d position = state.vector("camera.position");
                assertThat(new double[] {position.x, position.y, position.z})
                        .as("after %d steps", state.whole("steps"))
                        .containsExactly(expected, within(1e-3));
            }
        }
    }

    @Test
    void aDiagonalIsNoFaster() {
        try (Playback playback = play("0-59 W\n0-59 D\n0-59 E")) {
            assertThat(after(playback, 60).vector("camera.position").distance(8, 0, 0))
                    .isCloseTo(3, within(1e-5));
        }
    }

    @Test
    void theMouseTurnsItAndThePitchStopsShortOfTheVertical() {
        try (Playback playback = play("0-9 MOUSE 4 2\n10-19 MOUSE 0 -100\n20-29 MOUSE 0 100")) {
            Json turned = after(playback, 10);
            assertThat(turned.number("camera.yaw")).isCloseTo(Math.PI / 2 - 0.2, within(1e-9));
            assertThat(turned.number("camera.pitch")).isCloseTo(-Math.PI / 10 - 0.1, within(1e-9));
            assertThat(after(playback, 10).number("camera.pitch")).isStrictlyBetween(1.56, Math.PI / 2);
            assertThat(after(playback, 10).number("camera.pitch")).isStrictlyBetween(-Math.PI / 2, -1.56);
        }
    }

    @ParameterizedTest
    @CsvSource({"0.001, 0.001, 0.001, 0", "300, 2000, 300, 5000", "10, 1, 40, -70"})
    void aModelOfAnySizeIsFramedAlone(double width, double height, double depth, double offset) throws IOException {
        String script = "0 SET model " + redBox(width, height, depth, offset);
        try (Playback playback = new Playback(Freecam.ENTRY, "128x72", script, "--msaa", "1")) {
            assertThat(playback.step(1).state().whole("total")).isEqualTo(1);
            Picture picture = playback.picture();
            IntSummaryStatistics xs = new IntSummaryStatistics();
            IntSummaryStatistics ys = new IntSummaryStatistics();
            for (int i = 0; i < 128 * 72; i++) {
                if (isRed(picture.rgb(i % 128, i / 128))) {
                    xs.accept(i % 128);
                    ys.accept(i / 128);
                }
            }
            assertThat(ys.getMin()).isBetween(1, 35);
            assertThat(ys.getMax()).isBetween(36, 70);
            assertThat(xs.getAverage()).isCloseTo(64, within(8.0));
            assertThat(Math.max(xs.getMax() - xs.getMin(), ys.getMax() - ys.getMin()))
                    .isGreaterThan(40);
        }
    }

    @Test
    void aCountTilesTheModel() throws IOException {
        String script = "0 SET model " + redBox(1, 1, 1, 0) + "\n1 SET count 50";
        try (Playback playback = new Playback(Freecam.ENTRY, "128x72", script, "--msaa", "1")) {
            long alone = Pictures.count(playback.step(1).picture(), FreecamTest::isRed);
            assertThat(playback.step(1).state().whole("total")).isEqualTo(50);
            assertThat(Pictures.count(playback.picture(), FreecamTest::isRed)).isGreaterThan(alone * 3 / 2);
        }
    }

    private Path redBox(double width, double height, double depth, double offset) throws IOException {
        StringBuilder obj = new StringBuilder("mtllib box.mtl\nusemtl red\n");
        for (int i = 0; i < 8; i++) {
            obj.append("v %s %s %s\n"
                    .formatted(offset + width * (i & 1), offset + height * (i >> 1 & 1), offset + depth * (i >> 2)));
        }
        obj.append("f 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\nf 1 5 7 3\nf 2 4 8 6\n");
        Files.writeString(folder.resolve("box.mtl"), "newmtl red\nKd 1 0 0\n");
        return Files.writeString(folder.resolve("box.obj"), obj);
    }

    private static boolean isRed(int rgb) {
        return (rgb >> 16 & 255) > 100 && (rgb >> 8 & 255) < 80;
    }
}
