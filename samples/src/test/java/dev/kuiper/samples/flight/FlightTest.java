package dev.kuiper.samples.flight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.samples.kit.Json;
import dev.kuiper.samples.kit.Pictures;
import dev.kuiper.samples.kit.Playback;
import java.util.function.IntPredicate;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class FlightTest {
    private static final String EMPTY = "0 SET count 0\n";

    /** A step is the float nearest to 1/60 s, which is out by one part in twenty million. */
    private static final double SLACK = 1e-3;

    private static Playback play(String script) {
        return new Playback(Flight.ENTRY, "160x90", EMPTY + script, "--msaa", "1");
    }

    /** Runs some steps, and draws only the last. */
    private static Json after(int steps, Playback playback) {
        return playback.skip(steps - 1).step(1).state();
    }

    private static void assertAt(Json state, String name, double x, double y, double z) {
        assertThat(state.vector(name).distance(x, y, z))
                .as("from %s, %s, to %s, %s, %s", name, state.vector(name), x, y, z)
                .isLessThan(SLACK);
    }

    @Test
    void theKeysFlyTheShipAtTheTutorialsRates() {
        try (Playback playback = play("""
                1-60 UP
                61-120 DOWN
                121-180 LEFT
                181-210 RIGHT
                211-270 PAGE_UP
                271-330 X
                331-390 PAGE_DOWN
                391-420 Z
                421-480 UP
                """ + "UP DOWN LEFT RIGHT PAGE_UP Z".replaceAll("(\\S+) ?", "481-490 $1\n"))) {
            Json start = after(1, playback);
            assertAt(start, "ship.position", 0, 400, 0);
            assertAt(start, "camera.position", 0, 800, 1500);
            assertAt(after(60, playback), "ship.position", 0, 400, -4000);
            assertAt(after(60, playback), "ship.position", 0, 400, 0);
            assertThat(after(60, playback).number("ship.yaw")).isCloseTo(1.5, within(1e-6));
            assertThat(after(30, playback).number("ship.yaw")).isCloseTo(0.75, within(1e-6));
            assertThat(after(60, playback).number("ship.pitch")).isCloseTo(1.5, within(1e-6));
            assertThat(after(60, playback).number("ship.pitch")).isCloseTo(3, within(1e-6));
            assertThat(after(60, playback).number("ship.pitch")).isCloseTo(1.5, within(1e-6));
            assertThat(after(30, playback).number("ship.pitch")).isCloseTo(0.75, within(1e-6));

            Vector3d nose = new Vector3d(0, 0, -4000).rotateX(0.75).rotateY(0.75);
            Json climbed = after(60, playback);
            assertAt(climbed, "ship.position", nose.x, 400 + nose.y, nose.z);
            assertThat(after(10, playback).root().get("ship"))
                    .as("after opposite keys")
                    .isEqualTo(climbed.root().get("ship"));
        }
    }

    @Test
    void theKeysAndTheMouseMoveTheCamera() {
        try (Playback playback = play("""
                0 SET springiness 1
                0-59 W
                60-89 S
                90-149 A
                150-179 D
                180-189 MOUSE 20 0
                190 MOUSE -200 100
                """)) {
            assertAt(after(60, playback), "camera.position", 0, 800, 900);
            assertAt(after(30, playback), "camera.position", 0, 800, 1200);
            assertAt(after(60, playback), "camera.position", -600, 800, 1200);
            assertAt(after(30, playback), "camera.position", -300, 800, 1200);
            Vector3d swung = new Vector3d(-300, 400, 1200).rotateY(-1);
            assertAt(after(10, playback), "camera.position", swung.x, 800, swung.z);
            Vector3d raised = new Vector3d(-300, 400, 1200).rotateX(-0.5);
            assertAt(after(1, playback), "camera.position", -300, 400 + raised.y, raised.z);
        }
    }

    @Test
    void theCameraClosesItsShareOfTheGapInEachStep() {
        try (Playback playback = play("0-119 UP\n60 SET springiness 0\n120 SET springiness 0.5")) {
            double z = 1500;
            for (int step = 1; step <= 60; step++) {
                z += 0.015 * (1500 - step * 4000.0 / 60 - z);
            }
            assertAt(after(60, playback), "camera.position", 0, 800, z);
            assertAt(after(60, playback), "camera.position", 0, 800, z);
            assertAt(after(1, playback), "camera.position", 0, 800, (z + 1500 - 8000) / 2);
        }
    }

    @Test
    void theShipAndTheCameraStayAboveTheGroundThroughALoop() {
        try (Playback playback = play("0 SET springiness 1\n0-259 PAGE_DOWN\n0-259 UP")) {
            double lowestShip = Double.POSITIVE_INFINITY;
            double lowestCamera = Double.POSITIVE_INFINITY;
            for (int i = 0; i < 26; i++) {
                Json state = after(10, playback);
                lowestShip = Math.min(lowestShip, state.vector("ship.position").y);
                lowestCamera = Math.min(lowestCamera, state.vector("camera.position").y);
            }
            assertThat(lowestShip).isEqualTo(340);
            assertThat(lowestCamera).isEqualTo(40);
        }
    }

    @Test
    void lookingStraightDownTheUpVectorStillShowsTheShip() {
        try (Playback playback = play("0 SET springiness 1\n0-149 W")) {
            assertAt(after(150, playback), "camera.position", 0, 800, 0);
            assertThat(playback.state().whole("drawCalls")).isPositive();
            assertThat(Pictures.count(playback.picture(), rgb -> (rgb >> 16) > (rgb >> 8 & 255) + 40))
                    .as("pixels of the ship's orange")
                    .isGreaterThan(100);
        }
    }

    @Test
    void theShipIsCulledByASphereThatDoesNotReachBackToTheOrigin() {
        try (Playback playback = play("0 SET springiness 1\n0-599 UP\n600 F\n601-720 DOWN")) {
            assertThat(after(601, playback).whole("drawCalls")).isPositive();
            // The frozen frustum looks away from the origin, and the ship has backed out of it.
            assertThat(after(120, playback).whole("drawCalls")).isZero();
        }
    }

    @Test
    void theShipCastsAShadowAndBShowsItsSpheres() {
        IntPredicate shadedGrass =
                rgb -> (rgb >> 8 & 255) < 125 && (rgb >> 8 & 255) > Math.max(rgb >> 16, rgb & 255) + 20;
        IntPredicate partSphere = Pictures.near(0x4FD8FF, 3);
        IntPredicate mergedSphere = Pictures.near(0xFF9A3C, 3);
        try (Playback playback = play("1 B")) {
            Picture plain = playback.step(1).picture();
            assertThat(Pictures.count(plain, shadedGrass)).isBetween(80L, 600L);
            assertThat(Pictures.count(plain, partSphere.or(mergedSphere))).isLessThan(10);
            Picture bounded = playback.step(1).picture();
            assertThat(Pictures.count(bounded, partSphere)).isGreaterThan(100);
            assertThat(Pictures.count(bounded, mergedSphere)).isGreaterThan(100);
        }
    }
}
