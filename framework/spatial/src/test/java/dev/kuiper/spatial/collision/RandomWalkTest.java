package dev.kuiper.spatial.collision;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A controller runs, jumps and dashes through a hall of obstacles, and brute force judges every step. */
class RandomWalkTest {
    private static final double RADIUS = 0.3;
    private static final double STEP = 0.4;
    private static final double GRAVITY = 9.8 / 3600;

    private final ObstacleCourse hall = ObstacleCourse.hall();
    private final PlacedMeshes level = hall.meshes();

    /** The same hall, in a tree of another shape. */
    private final PlacedMeshes twinLevel =
            withLitterOutside(ObstacleCourse.hall()).meshes();

    /** The hash of the whole path holds every machine to the same bits. */
    @ParameterizedTest
    @CsvSource({"1.8, 100000, -2566107338166334983", "0.6, 30000, -2355500389516611228"})
    void neverPassesAWallFallsThroughOrSticks(double height, int steps, long pathHash) {
        CharacterController player = new CharacterController(RADIUS, height, STEP, Math.PI / 4);
        player.teleport(new Vector3d(0, 1, 1.5));
        CharacterController twin = new CharacterController(RADIUS, height, STEP, Math.PI / 4);
        twin.teleport(player.position());
        SplittableRandom random = new SplittableRandom(15);
        double axis = height - 2 * RADIUS;
        Set<Integer> squares = new HashSet<>();
        Vector3d wish = new Vector3d();
        double rise = 0;
        int airborne = 0;
        int bumps = 0;
        long hash = 0;
        for (int step = 0; step < steps; step++) {
            if (random.nextInt(40) == 0) {
                double speed = new double[] {0.01, 0.05, 0.05, 0.12, 0.12, 0.2}[random.nextInt(6)];
                double heading = random.nextDouble(2 * Math.PI);
                wish.set(speed * StrictMath.cos(heading), 0, speed * StrictMath.sin(heading));
            }
            boolean jumps = player.isOnGround() && random.nextInt(90) == 0;
            rise = (jumps ? 0.1 : player.isOnGround() || player.hitCeiling() ? 0 : rise) - GRAVITY;
            boolean dashes = random.nextInt(500) == 0;
            Vector3d motion = new Vector3d(wish.x, rise, wish.z).mul(dashes ? random.nextDouble(1, 1_000) : 1);
            Vector3d from = middle(player.position(), height);
            player.move(level, motion);
            twin.move(twinLevel, motion);
            Vector3d to = middle(player.position(), height);
            check(twin.position().equals(player.position(), 0), "depends on the tree's shape", step, to);

            Vector3d low = new Vector3d(0, RADIUS, 0).add(player.position());
            double clearance = hall.clearance(low, axis, 1.1 * RADIUS);
            check(clearance > 0.989 * RADIUS, "overlaps a triangle", step, to);
            check(
                    Math.max(Math.abs(to.x), Math.abs(to.z)) < ObstacleCourse.HALF
                            && to.y > 0
                            && to.y < ObstacleCourse.ROOF,
                    "has left the hall",
                    step,
                    to);
            // A dash may slide round a wall's end, so its chord proves nothing.
            check(dashes || !hall.crosses(from, to), "has passed through a triangle", step, to);
            check(!player.isOnGround() || clearance < 1.02 * RADIUS, "stands on air", step, to);
            if (!dashes
                    && hall.clearance(new Vector3d(0, -axis / 2, 0).add(from), axis, 1)
                            > RADIUS + motion.length() + 0.01) {
                check(to.distance(from.add(motion)) < 1e-9, "was stopped by nothing", step, to);
            }
            airborne = player.isOnGround() ? 0 : airborne + 1;
            check(airborne < 240, "hangs in the air", step, to);
            if (step % 50 == 0) {
                check(canLeave(player.position(), height), "is stuck", step, to);
            }
            squares.add(100 * (int) (to.x + ObstacleCourse.HALF) + (int) (to.z + ObstacleCourse.HALF));
            bumps += player.hitCeiling() ? 1 : 0;
            hash = 31 * hash + Double.doubleToLongBits(to.x + 3 * to.y + 7 * to.z);
        }
        assertThat(squares.size()).as("square metres visited, of 324").isGreaterThan(250);
        assertThat(bumps).isPositive();
        assertThat(hash).isEqualTo(pathHash);
    }

    private static ObstacleCourse withLitterOutside(ObstacleCourse course) {
        for (int i = 0; i < 150; i++) {
            double x = 11 * StrictMath.sin(i);
            double z = 11 * StrictMath.cos(2 * i);
            course.triangle(x, -1, z, x + 3, -2, z, x, -1, z + 3);
        }
        return course;
    }

    /** Whether walking or rising in some direction takes a controller half a metre from a place. */
    private boolean canLeave(Vector3dc place, double height) {
        CharacterController twin = new CharacterController(RADIUS, height, STEP, Math.PI / 4);
        for (int way = 0; way < 32; way++) {
            twin.teleport(place);
            double heading = way * Math.PI / 8;
            Vector3d motion = new Vector3d(StrictMath.cos(heading), way < 16 ? -0.1 : 1, StrictMath.sin(heading));
            motion.mul(0.05);
            for (int i = 0; i < 15; i++) {
                twin.move(level, motion);
            }
            if (twin.position().distance(place) > 0.5) {
                return true;
            }
        }
        return false;
    }

    private static Vector3d middle(Vector3dc feet, double height) {
        return new Vector3d(0, height / 2, 0).add(feet);
    }

    private static void check(boolean holds, String fault, int step, Vector3d at) {
        if (!holds) {
            throw new AssertionError("At step %d it %s, at %s, %s, %s".formatted(step, fault, at.x, at.y, at.z));
        }
    }
}
