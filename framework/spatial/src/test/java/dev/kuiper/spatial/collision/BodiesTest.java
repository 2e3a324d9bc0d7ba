package dev.kuiper.spatial.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kuiper.spatial.Allocations;
import dev.kuiper.spatial.Scenery;
import dev.kuiper.spatial.bounds.Frustum;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** Holds every answer to brute force, through random adds, moves and removals. */
class BodiesTest {
    @Property(seed = "1", tries = 150)
    void pairsAndTheirEventsAreThoseOfBruteForce(@ForAll long seed) {
        CheckedBodies game = new CheckedBodies(seed);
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
        CheckedBodies game = new CheckedBodies(seed);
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
        CheckedBodies game = new CheckedBodies(seed);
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
}
