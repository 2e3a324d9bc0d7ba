package dev.kuiper.spatial.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.spatial.Allocations;
import dev.kuiper.spatial.Scenery;
import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Sphere;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

/** Holds every answer to brute force, through random adds, moves and removals. */
class BodiesTest {
    private record Ball(float x, float y, float z, float radius, int layers, int mask) {
        double distanceTo(Vector3dc point) {
            return point.distance(x, y, z);
        }
    }

    @Property(seed = "1", tries = 150)
    void pairsAndTheirEventsAreThoseOfBruteForce(@ForAll long seed) {
        Game game = new Game(seed);
        List<List<Long>> before = List.of();
        for (int step = 0; step < 12; step++) {
            game.change();
            game.bodies.step();
            List<List<Long>> now = game.pairs();

            assertThat(list(game.bodies.touching())).isEqualTo(now);
            assertThat(list(game.bodies.began())).isEqualTo(without(now, before));
            assertThat(list(game.bodies.ended())).isEqualTo(without(before, now));
            before = now;
        }
    }

    @Property(seed = "2", tries = 150)
    void queriesFindWhatBruteForceFinds(@ForAll long seed) {
        Game game = new Game(seed);
        for (int round = 0; round < 12; round++) {
            game.change();
            if (game.scenery.below(3) == 0) {
                game.bodies.step();
            }
            // Enough searches have the tree built, and a few leave it to be refitted.
            for (int idle = game.scenery.below(2) * 200; idle > 0; idle--) {
                game.bodies.overlapping(0, 0, 0, 0, Bodies.ALL, new long[0]);
            }
            for (int query = 0; query < 3; query++) {
                int mask = game.scenery.below(2) == 0 ? Bodies.ALL : game.scenery.below(8);
                game.checkOverlaps(mask);
                game.checkNearest(mask);
                game.checkPath(mask, 0);
                game.checkPath(mask, (float) (game.size * game.scenery.between(0.001, 0.1)));
                game.checkFrustum(mask);
                game.changeOne();
            }
        }
    }

    @Property(seed = "3", tries = 12)
    void aSetThatWasLargeStaysRight(@ForAll long seed) {
        Game game = new Game(seed);
        game.growAndShrink(10_000, game.scenery.below(700));
        for (int round = 0; round < 4; round++) {
            game.checkFrustum(Bodies.ALL);
            game.checkFrustum(game.scenery.below(8));
            game.bodies.step();
            assertThat(list(game.bodies.touching())).isEqualTo(game.pairs());
            for (int query = 0; query < 60; query++) {
                game.checkOverlaps(Bodies.ALL);
            }
            game.change();
        }
    }

    @Test
    void goingThroughTheSetSkipsWhatTheActionHasRemoved() {
        Bodies bodies = new Bodies();
        long[] handles = new long[200];
        Arrays.setAll(handles, i -> bodies.add(i, 0, 0, 1));
        List<Integer> met = new ArrayList<>();
        bodies.forEach(body -> {
            met.add(bodies.index(body));
            bodies.remove(handles[bodies.index(body) + 1]);
            bodies.remove(body);
            bodies.step();
        });

        assertThat(met).isEqualTo(IntStream.range(0, 100).mapToObj(i -> 2 * i).toList());
        assertThat(bodies.count()).isZero();
        assertThat(bodies.touching().count()).isZero();
        assertThat(bodies.nearest(0, 0, 0, Bodies.ALL, handles)).isZero();
        assertThat(bodies.cull(new Scenery(1).frustum(new Vector3d(), 100), Bodies.ALL, handles))
                .isZero();
    }

    @Test
    void aStaleHandleIsRefusedEvenWhenItsIndexIsUsedAgain() {
        Bodies bodies = new Bodies();
        long old = bodies.add(0, 0, 0, 1);
        int index = bodies.index(old);
        bodies.remove(old);
        long fresh = bodies.add(5, 0, 0, 1);

        assertThat(bodies.index(fresh)).isEqualTo(index);
        assertThat(bodies.contains(old)).isFalse();
        for (LongConsumer use : List.<LongConsumer>of(
                bodies::remove,
                bodies::x,
                bodies::index,
                body -> bodies.move(body, 1, 1, 1),
                body -> bodies.resize(body, 1),
                body -> bodies.filter(body, 1, 1))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> use.accept(old))
                    .withMessageContaining("stale");
            for (long never : new long[] {0, -1, fresh + 1, Long.MAX_VALUE}) {
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> use.accept(never))
                        .withMessageContaining("not given out");
            }
        }
        assertThat(bodies.x(fresh)).isEqualTo(5);
    }

    @Test
    void badNumbersAreRefusedAndChangeNothing() {
        Bodies bodies = new Bodies();
        long body = bodies.add(1, 2, 3, 4);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> bodies.add(Float.NaN, 0, 0, 1))
                .withMessageContaining("NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bodies.resize(body, -1))
                .withMessageContaining("radius -1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bodies.nearest(0, Double.NaN, 0, 1, new long[1]))
                .withMessageContaining("centre");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bodies.castRay(new Vector3d(), new Vector3d(), 1, 1))
                .withMessageContaining("direction");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bodies.sweep(new Vector3d(), new Vector3d(1e160), 1, 1))
                .withMessageContaining("motion must be at most");
        assertThat(bodies.count()).isOne();
        assertThat(bodies.radius(body)).isEqualTo(4);
    }

    @Test
    void aRayAlongAnAxisGrazesAndATieGoesToTheLowerHandle() {
        Bodies bodies = new Bodies();
        long first = bodies.add(10, 1, 0, 1);
        for (int i = 0; i < 100; i++) {
            bodies.add(10, i % 2 == 0 ? -1 : 1, 0, 1);
        }
        for (int again = 0; again < 200; again++) {
            assertThat(bodies.castRay(new Vector3d(), new Vector3d(2, 0, 0), Double.POSITIVE_INFINITY, Bodies.ALL))
                    .contains(new BodyHit(first, 10, new Vector3d(0, -1, 0)));
        }
    }

    @Test
    void aSteadyGameAllocatesNothing() {
        Bodies bodies = new Bodies();
        SplittableRandom random = new SplittableRandom(1);
        long[] handles = new long[1000];
        Arrays.setAll(handles, i -> bodies.add(random.nextFloat(60), random.nextFloat(60), random.nextFloat(60), 2));
        long[] found = new long[8];
        Frustum frustum = new Scenery(1).frustum(new Vector3d(30), 30);

        assertThat(Allocations.onceWarm(() -> {
                    for (long body : handles) {
                        bodies.move(
                                body, bodies.x(body) + random.nextFloat(-0.1f, 0.1f), bodies.y(body), bodies.z(body));
                    }
                    for (int i = 0; i < 10; i++) {
                        int replaced = random.nextInt(handles.length);
                        bodies.remove(handles[replaced]);
                        handles[replaced] =
                                bodies.add(random.nextFloat(60), random.nextFloat(60), random.nextFloat(60), 2);
                        bodies.overlapping(30, 30, 30, 5, Bodies.ALL, found);
                        bodies.nearest(30, 30, 30, Bodies.ALL, found);
                    }
                    bodies.step();
                    bodies.cull(frustum, Bodies.ALL, found);
                }))
                .isZero();
    }

    private static List<List<Long>> list(BodyPairs pairs) {
        return IntStream.range(0, pairs.count())
                .mapToObj(i -> List.of(pairs.first(i), pairs.second(i)))
                .toList();
    }

    private static List<List<Long>> without(List<List<Long>> pairs, List<List<Long>> others) {
        Set<List<Long>> gone = new HashSet<>(others);
        return pairs.stream().filter(pair -> !gone.contains(pair)).toList();
    }

    /** A set, and a plain map of what it should hold. */
    private static final class Game {
        final Scenery scenery;
        final Bodies bodies = new Bodies();
        final double size;
        private final TreeMap<Long, Ball> balls = new TreeMap<>();

        Game(long seed) {
            scenery = new Scenery(seed);
            size = scenery.scale();
        }

        void change() {
            double removed = scenery.below(6) == 0 ? scenery.between(0.5, 1.1) : scenery.between(0, 0.05);
            double speed = size * Math.pow(10, scenery.between(-4, 0));
            for (long body : List.copyOf(balls.keySet())) {
                if (scenery.between(0, 1) < removed) {
                    remove(body);
                } else {
                    move(body, speed);
                }
            }
            for (int added = scenery.below(scenery.below(3) == 0 ? 200 : 8); added > 0; added--) {
                add();
            }
            changeOne();
            List<Long> listed = new ArrayList<>();
            bodies.forEach(listed::add);
            assertThat(listed).isEqualTo(List.copyOf(balls.keySet())).hasSize(bodies.count());
        }

        void growAndShrink(int most, int left) {
            while (balls.size() < most) {
                add();
            }
            for (long body : List.copyOf(balls.keySet())) {
                if (scenery.below(most) >= left) {
                    remove(body);
                }
            }
        }

        void changeOne() {
            if (balls.isEmpty()) {
                return;
            }
            long body = List.copyOf(balls.keySet()).get(scenery.below(balls.size()));
            Ball old = balls.get(body);
            switch (scenery.below(5)) {
                case 0 -> remove(body);
                case 1 -> add();
                case 2 -> move(body, size * Math.pow(10, scenery.between(-2, 1)));
                case 3 -> {
                    balls.put(body, new Ball(old.x, old.y, old.z, radius(), old.layers, old.mask));
                    bodies.resize(body, balls.get(body).radius);
                }
                default -> {
                    balls.put(body, new Ball(old.x, old.y, old.z, old.radius, scenery.below(8), scenery.below(8)));
                    bodies.filter(body, balls.get(body).layers, balls.get(body).mask);
                }
            }
        }

        private void add() {
            Vector3d at = scenery.point(scenery.below(50) == 0 ? 1000 * size : size);
            Ball ball = new Ball(
                    (float) at.x,
                    (float) at.y,
                    (float) at.z,
                    radius(),
                    scenery.below(8),
                    scenery.below(2) == 0 ? Bodies.ALL : scenery.below(8));
            assertThat(balls.put(bodies.add(ball.x, ball.y, ball.z, ball.radius, ball.layers, ball.mask), ball))
                    .isNull();
        }

        private float radius() {
            return (float) (size * (scenery.below(50) == 0 ? scenery.between(0, 2) : scenery.between(0, 0.15)));
        }

        private void remove(long body) {
            bodies.remove(body);
            balls.remove(body);
        }

        private void move(long body, double speed) {
            Ball old = balls.get(body);
            Vector3d to = scenery.point(speed).add(old.x, old.y, old.z);
            balls.put(body, new Ball((float) to.x, (float) to.y, (float) to.z, old.radius, old.layers, old.mask));
            bodies.move(body, (float) to.x, (float) to.y, (float) to.z);
        }

        List<List<Long>> pairs() {
            List<List<Long>> pairs = new ArrayList<>();
            balls.forEach((first, a) -> balls.tailMap(first, false).forEach((second, b) -> {
                if ((a.layers & b.mask) != 0
                        && (b.layers & a.mask) != 0
                        && a.distanceTo(new Vector3d(b.x, b.y, b.z)) <= (double) a.radius + b.radius) {
                    pairs.add(List.of(first, second));
                }
            }));
            return pairs;
        }

        private Stream<Long> in(int mask) {
            return balls.keySet().stream().filter(body -> (balls.get(body).layers & mask) != 0);
        }

        private static List<Long> first(int count, long[] handles) {
            return Arrays.stream(handles, 0, count).boxed().toList();
        }

        void checkOverlaps(int mask) {
            Vector3d at = scenery.point(size);
            float radius = (float) (size * Math.pow(scenery.between(0, 1.2), 3));
            long[] found = new long[balls.size()];
            int count = bodies.overlapping(at.x, at.y, at.z, radius, mask, found);

            assertThat(first(count, found).stream().sorted().toList())
                    .isEqualTo(in(mask).filter(
                                    body -> balls.get(body).distanceTo(at) <= (double) radius + balls.get(body).radius)
                            .toList());
            assertThat(bodies.overlapping(at.x, at.y, at.z, radius, mask, new long[1]))
                    .isEqualTo(count);
        }

        void checkNearest(int mask) {
            Vector3d at = scenery.point(2 * size);
            long[] found = new long[scenery.below(scenery.below(4) == 0 ? 500 : 6)];

            assertThat(first(bodies.nearest(at.x, at.y, at.z, mask, found), found))
                    .isEqualTo(in(mask).sorted(Comparator.comparingDouble(
                                    body -> Math.max(0, balls.get(body).distanceTo(at) - balls.get(body).radius)))
                            .limit(found.length)
                            .toList());
        }

        void checkPath(int mask, float radius) {
            Vector3d from = scenery.point(2 * size);
            Vector3d motion = scenery.point(size).sub(from);
            for (int zeros = scenery.below(3); zeros > 0; zeros--) {
                motion.setComponent(zeros, 0);
            }
            Function<Long, Double> time = body -> {
                Ball ball = balls.get(body);
                Vector3d gap = new Vector3d(from).sub(ball.x, ball.y, ball.z);
                double b = gap.dot(motion);
                double c = gap.lengthSquared() - Math.pow((double) radius + ball.radius, 2);
                return c <= 0 ? 0 : (-b - Math.sqrt(b * b - motion.lengthSquared() * c)) / motion.lengthSquared();
            };
            Optional<Long> expected = in(mask).filter(body -> time.apply(body) >= 0 && time.apply(body) <= 1)
                    .min(Comparator.comparing(time));
            double duration = radius == 0 ? motion.length() : 1;
            Optional<BodyHit> hit = radius == 0
                    ? bodies.castRay(from, motion, duration, mask)
                    : bodies.sweep(from, motion, radius, mask);

            assertThat(hit.map(BodyHit::body)).isEqualTo(expected);
            hit.ifPresent(first -> {
                Ball ball = balls.get(first.body());
                assertThat(first.time() / duration).isCloseTo(time.apply(first.body()), within(1e-6));
                assertThat(first.normal()
                                .distance(new Vector3d(from)
                                        .fma(time.apply(first.body()), motion)
                                        .sub(ball.x, ball.y, ball.z)
                                        .normalize()))
                        .isLessThan(1e-5);
            });
        }

        void checkFrustum(int mask) {
            Frustum frustum = scenery.frustum(scenery.point(size), size);
            long[] found = new long[balls.size()];
            Set<Long> kept = new HashSet<>(first(bodies.cull(frustum, mask, found), found));
            Function<Double, List<Long>> within = slack -> in(mask).filter(body -> {
                        Ball ball = balls.get(body);
                        double grown = ball.radius + slack * (size + ball.distanceTo(new Vector3d()));
                        return frustum.mayIntersect(new Sphere(ball.x, ball.y, ball.z, (float) grown));
                    })
                    .toList();

            assertThat(kept.containsAll(within.apply(0.0))).isTrue();
            assertThat(new HashSet<>(within.apply(1e-3)).containsAll(kept)).isTrue();
        }
    }
}
