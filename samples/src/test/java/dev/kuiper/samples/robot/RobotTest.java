package dev.kuiper.samples.robot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.Json;
import dev.kuiper.samples.kit.Playback;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class RobotTest {
    private static final double WHEEL_RADIUS = 0.22;

    /** From the middle of the robot to that of a wheel. */
    private static final double HALF_TRACK = 0.4;

    private static Playback play(String script) {
        return new Playback(Robot.ENTRY, "64x36", "0 SET count 0\n" + script);
    }

    private static void assertParts(Json state, double head, double leftArm, double rightArm) {
        assertThat(state.number("parts.head")).isCloseTo(head, within(1e-5));
        assertThat(state.number("parts.arm_left")).isCloseTo(leftArm, within(1e-5));
        assertThat(state.number("parts.arm_right")).isCloseTo(rightArm, within(1e-5));
    }

    private static void assertDriven(Json state, double x, double z, double heading, double distance) {
        assertThat(state.vector("robot.position").distance(x, 0, z)).isLessThan(1e-5);
        assertThat(state.number("robot.heading")).isCloseTo(heading, within(1e-5));
        for (String wheel : List.of("front_left", "rear_left", "front_right", "rear_right")) {
            double sweep = heading * (wheel.endsWith("left") ? -HALF_TRACK : HALF_TRACK);
            assertThat(state.number("parts.wheel_" + wheel) * WHEEL_RADIUS)
                    .as(wheel)
                    .isCloseTo(distance + sweep, within(1e-4 + 0.02 * Math.abs(sweep)));
        }
    }

    @Test
    void theArrowsDriveItAndRollEveryWheelByDistanceOverRadius() {
        try (Playback playback = play("""
                0-59 UP
                60-179 DOWN
                120-179 UP
                120-239 LEFT
                120-179 RIGHT
                240-299 UP
                300-419 RIGHT
                """)) {
            assertDriven(playback.state(), 0, 0, 0, 0);
            assertDriven(playback.skip(60).state(), 0, 2, 0, 2);
            assertDriven(playback.skip(60).state(), 0, 0, 0, 0);
            assertDriven(playback.skip(60).state(), 0, 0, 0, 0);
            assertDriven(playback.skip(60).state(), 0, 0, 1.5, 0);
            assertDriven(playback.skip(60).state(), 2 * Math.sin(1.5), 2 * Math.cos(1.5), 1.5, 2);
            assertDriven(playback.skip(120).state(), 2 * Math.sin(1.5), 2 * Math.cos(1.5), -1.5, 2);
            assertParts(playback.state(), 0, 0, 0);
        }
    }

    @Test
    void eachKeyTurnsItsOwnJointForASecondEitherWayAndThenMeetsALimit() {
        try (Playback playback = play("""
                0-59 P
                60-119 J
                120-179 U
                180-299 O
                300-419 K
                420-539 I
                540-839 O
                540-839 K
                540-839 I
                840-1139 P
                840-1139 J
                840-1139 U
                """)) {
            assertParts(playback.skip(60).state(), 1.5, 0, 0);
            assertParts(playback.skip(60).state(), 1.5, 1.5, 0);
            assertParts(playback.skip(60).state(), 1.5, 1.5, 1.5);
            assertParts(playback.skip(120).state(), -1.5, 1.5, 1.5);
            assertParts(playback.skip(120).state(), -1.5, -1.5, 1.5);
            assertParts(playback.skip(120).state(), -1.5, -1.5, -1.5);
            assertParts(playback.skip(300).state(), -2, -3, -3);
            assertParts(playback.skip(300).state(), 2, 1.6, 1.6);
            assertDriven(playback.state(), 0, 0, 0, 0);
        }
    }

    @Test
    void aDragSwingsTheCameraRoundButNeverUnderTheGround() {
        try (Playback playback = play("1-100 MOUSE 6.283 0\n200-299 MOUSE 0 -20")) {
            Vector3d start = playback.step(1).state().vector("camera.position");
            Vector3d behind = playback.skip(198).step(1).state().vector("camera.position");
            assertThat(behind.distance(-start.x, start.y, -start.z)).isLessThan(0.01);
            assertThat(playback.skip(200).step(1).state().vector("camera.position").y)
                    .isBetween(0.1, start.y - 0.1);
            assertThat(playback.state().whole("total")).isZero();
        }
    }

    @Test
    void aWrongNameIsRefusedWithTheModelsNames() {
        Cli.run(Robot.ENTRY, "--size", "32x32", "--frames", 1, "--part", "head=haed")
                .refused(2, "no node named 'haed'", "head", "hand_left", "wheel_rear_right");
        Cli.run(Robot.ENTRY, "--part", "tail=head").refused(2, "--part", "tail=head", "arm_left");
        Cli.run(Robot.ENTRY, "--part", "head").refused(2, "--part", "PART=NODE");
    }
}
