package dev.kuiper.samples.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.Json;
import dev.kuiper.samples.kit.Pictures;
import dev.kuiper.samples.kit.Playback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MazeTest {
    private static final IntPredicate RED_LINE = Pictures.near(0xFF1408, 12);

    private static boolean isRedStone(int rgb) {
        return rgb >> 16 > 120 && rgb >> 16 > 2.4 * (rgb >> 8 & 255) && (rgb & 255) < (rgb >> 8 & 255);
    }

    @Test
    void eachKeyRollsEightUnitsASecondAndOppositesCancel() {
        String script = """
                0 SET count 0
                0-14 UP
                15-29 LEFT
                30-44 DOWN
                45-59 RIGHT
                60-74 W
                75-89 D
                90-104 S
                105-119 A
                120-134 UP
                120-134 S
                120-134 A
                120-134 RIGHT
                135-149 UP
                135-149 W
                135-149 RIGHT
                """;
        double diagonal = Math.sqrt(2);
        double[][] stops = {
            {0, -2}, {-2, -2}, {-2, 0}, {0, 0}, {0, -2}, {2, -2}, {2, 0}, {0, 0}, {0, 0}, {diagonal, -diagonal}
        };
        try (Playback playback = new Playback(Maze.ENTRY, "32x18", script)) {
            for (double[] stop : stops) {
                Json state = playback.skip(15).state();
                assertThat(state.vector("player.position").distance(stop[0], 0.75, stop[1]))
                        .isLessThan(1e-5);
                assertThat(state.flag("player.touching")).isFalse();
                assertThat(state.flag("goal.reached")).isFalse();
            }
        }
    }

    @Test
    void theVolumesShowAtOnceAndATouchedBoxIsRedUntilItIsLeft() {
        String script = "0 SET count 0\n1-15 UP\n16-59 LEFT\n60 B\n61 RIGHT\n62 SET guide on";
        try (Playback playback = new Playback(Maze.ENTRY, "320x180", script, "--msaa", "1")) {
            Picture first = playback.step(1).picture();
            for (int color : new int[] {0xFFD21F, 0x19E6FF, 0xFF5CE0, 0x2B8CFF}) {
                assertThat(Pictures.count(first, Pictures.near(color, 6)))
                        .as("%06X", color)
                        .isGreaterThan(150);
            }
            assertThat(Pictures.count(first, RED_LINE)).isZero();
            Json start = playback.state();
            assertThat(start.number("exhibits.block.sphere") / start.number("exhibits.block.orientedBox"))
                    .isBetween(30.0, 31.0);

            Json touching = playback.skip(58).step(1).state();
            assertThat(touching.flag("player.touching")).isTrue();
            assertThat(touching.vector("player.position").x).isCloseTo(-4.8 + 0.75, within(1e-4));
            assertThat(touching.number("exhibits.turning.alignedBox"))
                    .isNotCloseTo(start.number("exhibits.turning.alignedBox"), within(1.0));
            assertThat(Pictures.count(playback.picture(), RED_LINE)).isGreaterThan(80);

            Picture bare = playback.step(1).picture();
            assertThat(Pictures.count(bare, RED_LINE.or(Pictures.near(0xFF5CE0, 6))))
                    .isZero();
            assertThat(Pictures.count(bare, MazeTest::isRedStone)).isGreaterThan(300);
            Picture left = playback.step(1).picture();
            assertThat(Pictures.count(left, MazeTest::isRedStone)).isLessThan(60);

            IntPredicate white = Pictures.near(0xFFFFFF, 0);
            assertThat(Pictures.count(playback.step(1).picture(), white))
                    .as("the guide")
                    .isGreaterThan(Pictures.count(left, white) + 20);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "400, 1"})
    void spaceRollsToTheGoalFromBehindAPlinthAndTheGoalStaysReached(int count, int seed) {
        String script =
                "0 SET count %d\n0 SET seed %d\n0-69 LEFT\n70-84 UP\n85-11999 SPACE\n12000-12009 DOWN\n12000-12009 LEFT";
        try (Playback playback = new Playback(Maze.ENTRY, "32x18", script.formatted(count, seed))) {
            Json state = playback.skip(12_000).state();
            assertThat(state.flag("goal.reached")).isTrue();
            assertThat(state.vector("player.position").distance(state.vector("goal.position")))
                    .isLessThan(2.6);
            assertThat(playback.skip(10).state().flag("goal.reached")).isTrue();
        }
    }

    @Test
    void aUsersModelReplacesTheTurningExhibitAlone(@TempDir Path folder) throws IOException {
        Path model = Files.writeString(
                folder.resolve("far.obj"),
                "v 500 0 0\nv 600 0 0\nv 500 100 0\nv 500 0 100\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n");
        Path file = folder.resolve("state.json");
        Cli.run(Maze.ENTRY, "--model", model, "--count", 0, "--size", "32x18", "--frames", 1, "--state", file)
                .succeeded();
        Json state = Json.read(file);
        // The smallest sphere around a corner of a cube has a radius of sqrt(2/3) of its side.
        assertThat(state.number("exhibits.turning.orientedBox"))
                .isCloseTo(Math.pow(2.3 / Math.sqrt(2.0 / 3), 3), within(0.01));
        assertThat(state.number("exhibits.block.orientedBox")).isCloseTo(1.67, within(0.01));
    }
}
