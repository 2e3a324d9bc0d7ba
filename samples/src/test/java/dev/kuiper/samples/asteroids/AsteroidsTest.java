package dev.kuiper.samples.asteroids;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.model.Model;
import dev.kuiper.samples.kit.Json;
import dev.kuiper.samples.kit.Pictures;
import dev.kuiper.samples.kit.Playback;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AsteroidsTest {
    private static final double TURN_A_STEP = 1.5 / 60;
    private static final double SHIP_RADIUS = 4;
    private static final IntPredicate YELLOW = Pictures.near(0xFFD93B, 12);
    private static final IntPredicate RED = Pictures.near(0xFF2A1F, 12);

    @Test
    void theKeysFlyTheShipAndMoveTheCameraInAnEmptyField() {
        List<String> keys = List.of(
                "UP", "DOWN", "UP DOWN LEFT RIGHT X Z", "LEFT", "PAGE_UP", "X", "UP", "RIGHT", "PAGE_DOWN", "Z");
        StringBuilder script = new StringBuilder("0 SET count 0\n");
        for (int step = 0; step < keys.size(); step++) {
            script.append(keys.get(step).replaceAll("(\\S+) ?", step + " $1\n"));
        }
        script.append("10-19 D\n20-39 A\n40-49 S\n50-69 W");
        try (Playback playback = new Playback(Asteroids.ENTRY, "32x18", script.toString())) {
            Vector3d first = playback.step(1).state().vector("ship.position");
            double stride = first.length();
            assertThat(first.normalize().z).isCloseTo(-1, within(1e-9));
            assertShip(playback.step(1).state(), new Vector3d(), 0, 0);
            assertShip(playback.step(1).state(), new Vector3d(), 0, 0);
            assertShip(playback.step(1).state(), new Vector3d(), 1, 0);
            assertShip(playback.step(2).state(), new Vector3d(), 1, 2);
            Vector3d ahead =
                    new Vector3d(0, 0, -stride).rotateX(2 * TURN_A_STEP).rotateY(TURN_A_STEP);
            assertShip(playback.step(1).state(), ahead, 1, 2);
            assertShip(playback.step(3).state(), ahead, 0, 0);

            Vector3d start = playback.state().vector("camera.position");
            assertThat(playback.step(10).state().vector("camera.position").x).isGreaterThan(start.x + 1);
            assertThat(playback.step(20).state().vector("camera.position").x).isLessThan(start.x - 1);
            double back = playback.step(10).state().vector("camera.position").z;
            assertThat(back).isGreaterThan(start.z);
            assertThat(playback.step(20).state().vector("camera.position").z).isLessThan(back - 1);
            assertThat(Stream.of("total", "visible", "ship.hits", "pairs").map(playback.state()::whole))
                    .containsOnly(0L);
        }
    }

    private static void assertShip(Json state, Vector3dc position, int yawSteps, int pitchSteps) {
        assertThat(state.vector("ship.position").distance(position)).isLessThan(1e-5);
        assertThat(state.number("ship.yaw")).isCloseTo(yawSteps * TURN_A_STEP, within(1e-6));
        assertThat(state.number("ship.pitch")).isCloseTo(pitchSteps * TURN_A_STEP, within(1e-6));
    }

    @Test
    void theSphereIsYellowAndTurnsRedWhileItTouchesARockAcrossTheSeam() {
        String world = "0 SET count 192\n";
        Survey survey = Survey.of(world);
        // Rocks are stored from 0 to the period, so one at negative z is on the other side of the seam.
        Vector3d target = survey.ids()
                .mapToObj(id -> survey.offset(id, new Vector3d()))
                .filter(offset -> offset.z < -0.7 * offset.length())
                .min(Comparator.comparingDouble(Vector3d::length))
                .orElseThrow();
        long yaw = Math.round(Math.atan2(-target.x, -target.z) / TURN_A_STEP);
        long pitch = Math.round(Math.asin(target.y / target.length()) / TURN_A_STEP);
        long turning = Math.max(Math.abs(yaw), Math.abs(pitch));
        String script = world + hold(yaw, "LEFT", "RIGHT") + hold(pitch, "X", "Z") + turning + "-999 UP";

        try (Playback playback = new Playback(Asteroids.ENTRY, "160x90", script, "--msaa", "1")) {
            assertThat(Pictures.count(playback.step(1).picture(), YELLOW)).isGreaterThan(30);
            assertThat(Pictures.count(playback.picture(), RED)).isLessThan(10);

            stepUntil(true, playback, survey);
            assertThat(playback.state().vector("ship.position").z).isNegative();
            assertThat(Pictures.count(playback.picture(), RED)).isGreaterThan(30);
            assertThat(Pictures.count(playback.picture(), YELLOW)).isLessThan(10);

            stepUntil(false, playback, survey);
            assertThat(playback.state().whole("ship.hits")).isEqualTo(1);
        }
    }

    private static String hold(long steps, String positive, String negative) {
        return steps == 0 ? "" : "0-" + (Math.abs(steps) - 1) + " " + (steps > 0 ? positive : negative) + "\n";
    }

    private static void stepUntil(boolean colliding, Playback playback, Survey survey) {
        Json state = playback.state();
        do {
            Vector3d from = state.vector("ship.position");
            state = playback.step(1).state();
            assertThat(state.flag("ship.colliding"))
                    .isEqualTo(!survey.along(from, state.vector("ship.position"), SHIP_RADIUS)
                            .isEmpty());
            assertThat(state.whole("steps")).isLessThan(400);
        } while (state.flag("ship.colliding") != colliding);
    }

    @Test
    void theGridFindsRocksInEveryImageOfTheField() {
        Survey survey = Survey.of("0 SET count 600");
        SplittableRandom random = new SplittableRandom(3);
        int hits = 0;
        for (int i = 0; i < 5_000; i++) {
            Vector3d point = new Vector3d(
                    random.nextDouble(-1e9, 1e9), random.nextDouble(-40, 40), random.nextDouble(-1e3, 1e3));
            boolean expected = survey.touches(point, 20);
            assertThat(survey.belt().grid().hitsAny(point.x, point.y, point.z, 20))
                    .as("touching at %s", point)
                    .isEqualTo(expected);
            hits += expected ? 1 : 0;
        }
        assertThat(hits).isBetween(500, 4_500);
    }

    @ParameterizedTest
    @CsvSource({"1, 400", "192, 400", "3000, 1000", "81000, 3000"})
    void theFieldGrowsWithTheCountFromFourCellsASide(int count, double period) {
        assertThat(Survey.of("0 SET count " + count).period()).isEqualTo(period);
    }

    @Test
    void thereAreEightDetailedShapesWithCoarserLevels() {
        List<Model> rocks = Rocks.generate(1);
        assertThat(rocks).hasSize(8).allSatisfy(rock -> {
            assertThat(rock.triangles()).isGreaterThanOrEqualTo(1_280);
            assertThat(rock.levels()).hasSizeGreaterThan(2);
        });
        assertThat(rocks.stream()
                        .map(rock -> Arrays.hashCode(rock.parts().get(0).mesh().positions())))
                .doesNotHaveDuplicates();
    }

    @Test
    void theSeedDecidesTheState() {
        Json first = stateWithSeed(7);
        assertThat(stateWithSeed(7)).isEqualTo(first);
        assertThat(stateWithSeed(8).whole("triangles")).isNotEqualTo(first.whole("triangles"));
    }

    private static Json stateWithSeed(int seed) {
        try (Playback playback =
                new Playback(Asteroids.ENTRY, "64x36", "0 SET count 2k\n0-4 UP\n1-3 LEFT\n0 SET seed " + seed)) {
            return playback.step(5).state();
        }
    }
}
