package dev.kuiper.spatial.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.SplittableRandom;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CharacterControllerTest {
    private static final double RADIUS = 0.3;
    private static final double SKIN = 0.0031;

    private CharacterController player = new CharacterController(RADIUS, 1.8, 0.4, Math.PI / 4);
    private final Vector3d motion = new Vector3d();
    private PlacedMeshes level = floor().meshes();
    private double rise;
    private int stepsInTheAir;

    private static ObstacleCourse floor() {
        return new ObstacleCourse().floor();
    }

    private void start(ObstacleCourse course, double x, double y, double z) {
        level = course.meshes();
        player.teleport(new Vector3d(x, y, z));
        player.move(level, motion.zero());
        rise = 0;
        stepsInTheAir = 0;
    }

    /** Steps of 1/60 s, with gravity. */
    private Vector3d walk(int steps, double dx, double dz) {
        for (int i = 0; i < steps; i++) {
            rise = (player.isOnGround() ? 0 : rise) - 9.8 / 3600;
            player.move(level, motion.set(dx, rise, dz));
            stepsInTheAir += player.isOnGround() ? 0 : 1;
        }
        return new Vector3d(player.position());
    }

    @Test
    void landsOnTheFloorAndThenKeepsItsBits() {
        start(floor(), 1, 3, 2);
        assertThat(player.isOnGround()).isFalse();
        Vector3d landed = walk(60, 0, 0);

        assertThat(player.isOnGround()).isTrue();
        assertThat(landed.distance(1, 0, 2)).isLessThan(SKIN);
        assertThat(walk(100, 0, 0)).isEqualTo(landed);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 30, 1e4, 1e9})
    void noSpeedPassesASheet(double speed) {
        start(floor().wall(1, -50, 1, 50, 5), 0.5, 0, 0);
        assertThat(walk(3, speed, 0).x).isCloseTo(1 - RADIUS, within(SKIN));

        player.teleport(new Vector3d(0, 0.4, 0));
        player.move(level, motion.set(0, -speed, 0));
        assertThat(player.position().y()).isCloseTo(0, within(SKIN));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.0001, 0.003, 0.05, 0.5})
    void innerEdgesOfAFloorAndAWallTakeNoSpeed(double push) {
        ObstacleCourse tiles = new ObstacleCourse();
        for (double x = -1; x < 11; x += 0.125) {
            for (double z = -1; z < 2; z += 0.25) {
                tiles.quad(x, 0, z, x + 0.125, 0, z, x + 0.125, 0, z + 0.25, x, 0, z + 0.25);
                tiles.quad(x, z + 1, 1, x + 0.125, z + 1, 1, x + 0.125, z + 1.25, 1, x, z + 1.25, 1);
            }
        }
        start(tiles, 0, 0, 0.69);
        for (int step = 1; step <= 200; step++) {
            Vector3d at = walk(1, 0.047, push);
            assertThat(at.x).isCloseTo(0.047 * step, within(1e-6));
            assertThat(at.y).isCloseTo(0, within(1e-9));
        }
        assertThat(player.position().z()).isCloseTo(1 - RADIUS, within(SKIN));
        assertThat(stepsInTheAir).isZero();
    }

    @ParameterizedTest
    @CsvSource({"10, 0", "45, 0", "90, 0", "150, 0", "60, 1", "120, 1", "60, -1", "120, -1"})
    void comesToRestInACornerWhoseWallsMayLean(double degrees, double lean) {
        double x = -20 * StrictMath.cos(Math.toRadians(degrees / 2));
        double z = 20 * StrictMath.sin(Math.toRadians(degrees / 2));
        ObstacleCourse corner = floor().quad(0, 0, 0, x, 0, z, x + lean, 4, z, lean, 4, 0)
                .quad(0, 0, 0, x, 0, -z, x + lean, 4, -z, lean, 4, 0);
        start(corner, -8, 0, 0.1);
        Vector3d rest = walk(400, 0.05, 0.002);

        assertThat(rest.z).isCloseTo(0, within(2 * SKIN));
        assertThat(rest.y).isCloseTo(0, within(SKIN));
        for (int i = 0; i < 20; i++) {
            assertThat(walk(1, 0.05, 0.002).distance(rest)).isLessThan(1e-9);
        }
        assertThat(stepsInTheAir).isZero();
    }

    @Test
    void aCreaseOfSteepFacesIsGroundToRestAndWalkOn() {
        ObstacleCourse v = new ObstacleCourse()
                .quad(-9, 0, 0, 9, 0, 0, 9, 4, 2, -9, 4, 2)
                .quad(-9, 0, 0, 9, 0, 0, 9, 4, -1, -9, 4, -1);
        start(v, 0, 3, 0.8);
        Vector3d rest = walk(120, 0, 0);

        assertThat(player.isOnGround()).isTrue();
        assertThat(walk(50, 0, 0)).isEqualTo(rest);
        assertThat(walk(40, 0.05, 0).distance(rest.add(2, 0, 0))).isLessThan(0.02);
    }

    @ParameterizedTest
    @CsvSource({"10, 0.05", "30, 0.005", "45, 0.05", "45, 0.5"})
    void walksUpAndDownASlopeAtFullSpeedWithoutLeavingIt(double degrees, double speed) {
        start(floor().ramp(1, -2, 2, degrees, 2), 0, 0, 0);
        int steps = (int) ((2.5 + 2 / StrictMath.tan(Math.toRadians(degrees))) / speed);

        assertThat(walk(steps, speed, 0).distance(steps * speed, 2, 0)).isLessThan(SKIN);
        assertThat(walk(steps, -speed, 0).length()).isLessThan(SKIN);
        assertThat(stepsInTheAir).isZero();
        Vector3d halfway = walk(steps / 2, speed, 0);
        assertThat(walk(50, 0, 0).distance(halfway)).isLessThan(SKIN);
    }

    @ParameterizedTest
    @ValueSource(doubles = {46, 60, 85})
    void cannotClimbASteepSlopeAndSlidesOffIt(double degrees) {
        ObstacleCourse slope = floor().ramp(1, -20, 20, degrees, 4);
        start(slope, 0, 0, 0);
        Vector3d foot = walk(200, 0.05, 0.02);
        assertThat(foot.y).isLessThan(SKIN);
        assertThat(foot.z).isCloseTo(4, within(0.01));

        start(slope, 0.68 + 3 / StrictMath.tan(Math.toRadians(degrees)), 3.2, 0);
        assertThat(walk(120, 0, 0).y).isLessThan(SKIN);
    }

    @ParameterizedTest
    @CsvSource({"0.28, 0.18, 0.002", "0.28, 0.18, 0.05", "0.28, 0.18, 0.5", "0.35, 0.4, 0.01", "0.35, 0.4, 0.2"})
    void takesStairsUpAndDownWithoutLeavingThem(double tread, double riser, double speed) {
        start(floor().stairs(1, -2, 2, 8, tread, riser).box(1 + 8 * tread, 0, -2, 9, 8 * riser, 2), 0, 0, 0);
        int steps = (int) (5 / speed);

        assertThat(walk(steps, speed, 0).distance(5, 8 * riser, 0)).isLessThan(0.02);
        assertThat(walk(steps, -speed, 0).length()).isLessThan(0.02);
        assertThat(stepsInTheAir).isZero();
    }

    @ParameterizedTest
    @CsvSource({"0.39, 90, true", "0.42, 90, false", "0.39, 60, true", "0.45, 60, false", "0.3, 75, true"})
    void theStepHeightDecidesWhatItClimbs(double height, double degrees, boolean climbs) {
        for (double speed : new double[] {0.01, 0.05, 0.4}) {
            start(floor().ramp(1, -2, 2, degrees, height), 0, 0, 0);
            assertThat(walk((int) (3 / speed), speed, 0).y).isCloseTo(climbs ? height : 0, within(SKIN));
        }
    }

    @Test
    void crossesAThresholdUnderALintelAndFallsOffALedge() {
        start(floor().box(1, 0, -2, 1.2, 0.15, 2).box(1, 2, -2, 1.2, 4, 2), 0, 0, 0);
        assertThat(walk(60, 0.05, 0).x).isCloseTo(3, within(0.1));

        start(floor().box(-1, 0, -1, 1, 1, 1), 0, 1, 0);
        assertThat(walk(80, 0.05, 0).y).isCloseTo(0, within(SKIN));
        assertThat(stepsInTheAir).isGreaterThan(15);
    }

    @ParameterizedTest
    @CsvSource({"0.605, 1.81, true", "0.58, 3, false", "2, 1.78, false"})
    void passesOnlyADoorThatItFits(double width, double height, boolean passes) {
        ObstacleCourse door = floor().box(1, 0, width / 2, 2, 4, 5).box(1, 0, -5, 2, 4, -width / 2);
        start(door.box(1, height, -5, 2, 4, 5), 0, 0, 0.1);

        assertThat(walk(100, 0.05, 0).x > 1).isEqualTo(passes);
        assertThat(walk(200, -0.05, 0).x).isNegative();
    }

    @Test
    void bumpsItsHead() {
        start(floor().box(-2, 2.5, -2, 2, 3, 2), 0, 0, 0);
        player.move(level, motion.set(0, 0.5, 0));
        assertThat(player.isOnGround() || player.hitCeiling()).isFalse();

        player.move(level, motion.set(1, 0.5, 0));
        assertThat(player.hitCeiling()).isTrue();
        assertThat(player.position().distance(1, 0.7, 0)).isLessThan(SKIN);
    }

    @Test
    void aSphereRollsUnderWhatStopsACapsule() {
        player = new CharacterController(RADIUS, 2 * RADIUS, 0, Math.PI / 4);
        start(floor().box(1, 0.61, -2, 2, 3, 2).box(3, 0, -2, 4, 0.2, 2), 0, 0, 0);

        assertThat(walk(100, 0.05, 0).x).isBetween(2.7, 2.73);
    }

    @ParameterizedTest
    @CsvSource({"0.5, 1", "1.2, 2.2", "1.5, 2.5", "1.7, 3"})
    void leavesACrawlspaceUpwardsAndNotThroughTheFloor(double ceiling, double roof) {
        start(floor().box(-5, ceiling, -5, 5, roof, 5), 1, 0, 0);

        assertThat(walk(60, 0, 0).y).isCloseTo(roof, within(SKIN));
    }

    @Test
    void getsOutOfWhateverItStartsIn() {
        start(floor(), 0, -0.5, 0);
        assertThat(player.position().length()).isLessThan(SKIN);

        ObstacleCourse hall = ObstacleCourse.hall();
        level = hall.meshes();
        SplittableRandom random = new SplittableRandom(1);
        int overlapping = 0;
        for (int i = 0; i < 3_000; i++) {
            Vector3d from =
                    new Vector3d(random.nextDouble(-9, 9), random.nextDouble(-0.5, 2), random.nextDouble(-9, 9));
            overlapping += hall.clearance(new Vector3d(0, RADIUS, 0).add(from), 1.2, RADIUS) < RADIUS - SKIN ? 1 : 0;
            player.teleport(from);
            player.move(level, motion.zero());

            assertThat(hall.clearance(new Vector3d(0, RADIUS, 0).add(player.position()), 1.2, RADIUS))
                    .as("from %s", from)
                    .isGreaterThan(0.988 * RADIUS);
        }
        assertThat(overlapping).isGreaterThan(1_000);
    }

    @ParameterizedTest
    @CsvSource({"1e-20, 0", "1e20, 0", "1, 1e9", "0.001, 1e6"})
    void takesTheSameWayAtAnyScaleAndPlace(double scale, double offset) {
        ObstacleCourse course = floor().stairs(1, -2, 2, 8, 0.28, 0.18).wall(0, 1, 9, 1, 5);
        start(course, 0, 0, 0);
        Vector3d expected = walk(60, 0.05, 0.03);
        assertThat(expected.y).isGreaterThan(1);

        level = course.meshes(
                new Matrix4d().translation(offset, offset, -offset).scale(scale));
        player = new CharacterController(RADIUS * scale, 1.8 * scale, 0.4 * scale, Math.PI / 4);
        player.teleport(new Vector3d(offset, offset, -offset));
        for (int i = 0; i < 60; i++) {
            player.move(level, motion.set(0.05, -0.003, 0.03).mul(scale));
        }
        Vector3d reached = player.position().sub(offset, offset, -offset, new Vector3d());
        assertThat(reached.div(scale).distance(expected)).isLessThan(SKIN);
    }

    @Test
    void aMoveAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        start(ObstacleCourse.hall(), -8.6, 0, -7);
        walk(100, 0.05, 0.01);
        long before = threads.getCurrentThreadAllocatedBytes();
        walk(5_000, 0.05, 0.02);

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(5_000);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 2, 0, 1, radius",
        "NaN, 2, 0, 1, radius",
        "1, 1.9, 0, 1, The height",
        "1, Infinity, 0, 1, The height",
        "1, 2, -1, 1, step height",
        "1, 2, 3, 1, step height",
        "1, 2, 0, 45, radians",
        "1, 2, 0, NaN, slope limit"
    })
    void refusesABadShape(double radius, double height, double step, double slope, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new CharacterController(radius, height, step, slope))
                .withMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.NEGATIVE_INFINITY, 1e12})
    void refusesABadPlaceOrMotionAndStaysWhereItWas(double bad) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> player.teleport(new Vector3d(0, bad, 0)))
                .withMessageContaining("position must be finite");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> player.move(level, new Vector3d(0, 0, bad)))
                .withMessageContaining("motion must be finite");
        assertThat(player.position()).isEqualTo(new Vector3d());
    }
}
