package dev.kuiper.spatial.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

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
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A set, and a plain map of what it should hold. */
final class CheckedBodies {
    private record Ball(float x, float y, float z, float radius, int layers, int mask) {
        double distanceTo(Vector3dc point) {
            return point.distance(x, y, z);
        }
    }

    final Scenery scenery;
    final Bodies bodies = new Bodies();
    final double size;
    private final TreeMap<Long, Ball> balls = new TreeMap<>();

    CheckedBodies(long seed) {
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
        Optional<BodyHit> hit =
                radius == 0 ? bodies.castRay(from, motion, duration, mask) : bodies.sweep(from, motion, radius, mask);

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
