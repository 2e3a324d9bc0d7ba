package dev.kuiper.samples.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.draw.Field;
import dev.kuiper.spatial.bounds.Box;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BallTest {
    private static final double STRIDE = 8.0 / 60;
    private static final Plan LARGEST = new Plan(4_000_000, 1);

    @ParameterizedTest(name = "from {0}, {1} in strides of up to {2}")
    @CsvSource({"0, 0, 0.14", "0, 0, 9", "3996, -7988, 0.14", "-3996, -7988, 0.14", "-3000, -6000, 9"})
    void aLongRandomWalkNeverEntersAWall(double x, double z, double stride) {
        Ball ball = new Ball(LARGEST, x, z);
        SplittableRandom random = new SplittableRandom(7);
        Vector3d motion = new Vector3d();
        Set<Integer> visited = new HashSet<>();
        double leastGap = Double.POSITIVE_INFINITY;
        double highest = 0;
        int touches = 0;
        for (int step = 0; step < 30_000; step++) {
            if (step == 0 || random.nextInt(stride > 1 ? 2 : 40) == 0) {
                // The keys' eight directions meet faces and corners squarely, and others meet them at any angle.
                boolean keys = random.nextBoolean();
                motion.set(
                                keys ? random.nextInt(-1, 2) : random.nextDouble(-1, 1),
                                0,
                                keys ? random.nextInt(-1, 2) : random.nextDouble(-1, 1))
                        .mul(stride);
            }
            ball.roll(motion);
            visited.add(LARGEST.cellAt(ball.position()));
            touches += ball.touched().isEmpty() ? 0 : 1;
            highest = Math.max(highest, Math.abs(ball.position().y() - Ball.RADIUS));
            for (Solid solid : LARGEST.near(ball.position(), Plan.CELL)) {
                leastGap = Math.min(leastGap, gap(solid.box(), ball.position()));
            }
        }
        assertThat(leastGap).isBetween(0.0, 1e-4);
        assertThat(highest).isZero();
        assertThat(touches).isGreaterThan(5_000);
        assertThat(visited).hasSizeGreaterThan(8);
        assertThat(LARGEST.middle(LARGEST.cellAt(ball.position()), new Vector3d())
                        .distance(ball.position()))
                .as("it is still within the outer wall")
                .isLessThan(3);
    }

    private static double gap(Box box, Vector3dc center) {
        double dx = Math.max(0, Math.max(box.minX() - center.x(), center.x() - box.maxX()));
        double dz = Math.max(0, Math.max(box.minZ() - center.z(), center.z() - box.maxZ()));
        return Math.hypot(dx, dz) - Ball.RADIUS;
    }

    @Test
    void itSlidesAlongAWallAndNoSpeedTakesItThrough() {
        Ball ball = new Ball(new Plan(0, 1), 0, 0);
        ball.roll(new Vector3d(0, 0, 1000));
        assertThat(ball.position().z()).isCloseTo(5.75 - Ball.RADIUS, within(1e-4));
        ball.roll(new Vector3d(0.5, 0, 0.5));
        assertThat(ball.position().distance(0.5, Ball.RADIUS, 5)).isLessThan(1e-4);
        assertThat(ball.touched()).extracting(Solid::piece).containsExactly(Piece.SOUTH_WALL);
        ball.roll(new Vector3d(0, 0, -0.01));
        assertThat(ball.touched()).isEmpty();
    }

    @Test
    void itRollsWithoutSlipping() {
        Ball ball = new Ball(new Plan(0, 1), 0, 0);
        ball.roll(new Vector3d(0.6, 0, -0.8).mul(Ball.RADIUS * Math.PI / 2));
        Vector3d formerTop = ball.placement().orientation().transform(new Vector3d(0, 1, 0));
        assertThat(formerTop.distance(0.6, 0, -0.8)).isLessThan(1e-9);
    }

    @ParameterizedTest(name = "{0} cells, seed {1}")
    @CsvSource({"0, 1", "1, 2", "50, 3", "81, -4", "100, 5", "400, 1", "400, 6", "1000, 7"})
    void everyCellCanBeReachedAndTheBallCanBeDrivenToTheGoal(int count, long seed) {
        Plan plan = new Plan(count, seed);
        Map<Integer, Integer> towardsGoal = solve(plan);
        assertThat(towardsGoal).hasSize(plan.cells());
        assertThat(plan.cells()).isCloseTo(Math.max(49, count), within(7 + count / 40));

        Ball ball = new Ball(plan, 0, 0);
        int cell = plan.cellAt(ball.position());
        while (cell != plan.goal()) {
            assertThat(ball.touched()).isEmpty();
            cell = towardsGoal.get(cell);
            Vector3d stride = plan.middle(cell, new Vector3d())
                    .add(0, Ball.RADIUS, 0)
                    .sub(ball.position())
                    .normalize(STRIDE);
            for (int step = 0; step < 30; step++) {
                ball.roll(stride);
            }
        }
        assertThat(ball.touched()).extracting(Solid::piece).containsExactly(Piece.GOAL);
    }

    /** A breadth-first search that knows only the boxes, and nothing of how the maze was carved. */
    private static Map<Integer, Integer> solve(Plan plan) {
        Map<Integer, Integer> next = new HashMap<>(Map.of(plan.goal(), plan.goal()));
        Deque<Integer> open = new ArrayDeque<>(next.keySet());
        while (!open.isEmpty()) {
            int cell = open.remove();
            for (int[] way : new int[][] {{2, 0}, {-2, 0}, {0, 2}, {0, -2}}) {
                Vector3d door = plan.middle(cell, new Vector3d()).add(way[0], Ball.RADIUS, way[1]);
                boolean free = plan.near(door, 1).stream().allMatch(solid -> gap(solid.box(), door) > 0);
                int neighbour = plan.cellAt(door.add(way[0], 0, way[1]));
                if (free && next.putIfAbsent(neighbour, cell) == null) {
                    open.add(neighbour);
                }
            }
        }
        return next;
    }

    @Test
    void theLargestMazeFitsItsFieldsAndLeadsToTheGoal() {
        assertThat(LARGEST.cells()).isEqualTo(1999 * 1999);
        for (Piece piece : Piece.values()) {
            assertThat(LARGEST.posts(piece).length).isBetween(1, Field.MOST_INSTANCES);
        }
        int cell = LARGEST.cellAt(new Vector3d());
        for (int i = 0; i < LARGEST.cells(); i++) {
            cell = LARGEST.towardsGoal(cell);
        }
        assertThat(cell).isEqualTo(LARGEST.goal());
    }

    @Test
    void theSeedAloneDecidesTheWalls() {
        assertThat(new Plan(400, 1).posts(Piece.WEST_WALL))
                .isEqualTo(new Plan(400, 1).posts(Piece.WEST_WALL))
                .isNotEqualTo(new Plan(400, 2).posts(Piece.WEST_WALL));
    }
}
