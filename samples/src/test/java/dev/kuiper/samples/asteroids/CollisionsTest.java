package dev.kuiper.samples.asteroids;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.samples.kit.Json;
import dev.kuiper.samples.kit.Pictures;
import dev.kuiper.samples.kit.Playback;
import dev.kuiper.samples.kit.Scenes;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.camera.Placement;
import dev.kuiper.spatial.collision.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class CollisionsTest {
    private static final float SHIP_RADIUS = 4;

    @Test
    void atAHundredUnitsAStepTheShipMeetsEveryRockOnItsWay() {
        Survey survey = Survey.of("0 SET count 3000");
        try (Playback playback = new Playback(
                Asteroids.ENTRY, "8x8", "0 SET count 3000\n0 SET thrust 6000\n0-299 UP\n0-9 LEFT\n0-4 X")) {
            Vector3d from = new Vector3d();
            Set<Integer> before = Set.of();
            int begun = 0;
            int atStepEnds = 0;
            for (int step = 0; step < 300; step++) {
                Vector3d to = playback.skip(1).state().vector("ship.position");
                Set<Integer> now = survey.along(from, to, SHIP_RADIUS);
                Set<Integer> added = new HashSet<>(now);
                added.removeAll(before);
                begun += added.size();
                atStepEnds += survey.touches(to, SHIP_RADIUS) ? 1 : 0;
                before = now;
                from = to;
            }
            assertThat(playback.state().whole("ship.hits")).isEqualTo(begun);
            assertThat(begun)
                    .as("most would be missed without the sweep")
                    .isGreaterThan(2 * atStepEnds)
                    .isGreaterThan(10);
        }
    }

    @Test
    void theExactTestLetsTheShipSlipThroughWhereSpheresTouch() {
        String script = "0 SET count 3000\n0 SET thrust 3000\n0-999 UP\n0-9 LEFT\n0-4 X\n0 SET collision ";
        long bySpheres = hitsAfter(script + "sphere");
        assertThat(hitsAfter(script + "exact"))
                .isBetween(bySpheres / 5, bySpheres * 9 / 10)
                .isPositive();
    }

    private static long hitsAfter(String script) {
        try (Playback playback = new Playback(Asteroids.ENTRY, "8x8", script)) {
            return playback.skip(1000).state().whole("ship.hits");
        }
    }

    @Test
    void aContactIsMarkedOnTheRocksNearestImageAndAShipInsideAGiantCollides() {
        Survey survey = Survey.of("0 SET count 600");
        int giant = survey.ids()
                .boxed()
                .max(Comparator.comparingDouble(survey::radius))
                .orElseThrow();
        Vector3d center = survey.offset(giant, new Vector3d()).add(1e6 * survey.period(), 0, -survey.period());
        ShipCollider collider = new ShipCollider(
                survey.belt(), Scenes.cube(Material.of(Color.WHITE)).centered(1), 1);

        // The survey's rocks are cubes, whose faces are 0.577 of the radius from the centre.
        Placement ship = new Placement().advance(center.x, center.y, center.z + survey.radius(giant) + 2);
        collider.sweep(ship.beginStep().advance(0, 0, -survey.radius(giant) - 2), true);
        ShipCollider.Mark mark = collider.mark().orElseThrow();
        assertThat(mark.point().distance(center) / survey.radius(giant)).isBetween(0.57, 1.001);
        assertThat(mark.normal().length()).isCloseTo(1, within(1e-9));

        int hits = collider.hits();
        collider.sweep(ship.beginStep(), true);
        assertThat(collider.isColliding()).isTrue();
        assertThat(collider.hits()).isEqualTo(hits);
    }

    @Test
    void driftingRocksBounceAlikeAndLookAlikeUnderEveryCullingMode() {
        String script = "0 SET count 2500\n0 SET motion drift\n0-299 UP\n0 SET culling ";
        List<Picture> pictures = new ArrayList<>();
        Set<List<Object>> outcomes = new HashSet<>();
        for (Culling mode : Culling.values()) {
            try (Playback playback = new Playback(Asteroids.ENTRY, "160x90", script + mode, "--msaa", "1")) {
                String start = playback.step(2).state().text("hash");
                Json state = playback.skip(296).step(2).state();
                assertThat(state.text("hash")).isNotEqualTo(start);
                assertThat(state.whole("pairs")).isPositive();
                outcomes.add(List.of(state.text("hash"), state.whole("pairs"), state.whole("ship.hits")));
                pictures.add(playback.picture());
            }
        }
        assertThat(outcomes).hasSize(1);
        pictures.forEach(picture -> Pictures.assertSame("drift", picture, pictures.get(0)));
    }

    @Test
    void theGridFollowsDriftingRocks() {
        Spheres bodies = new Spheres(500);
        SplittableRandom random = new SplittableRandom(5);
        for (int id = 0; id < bodies.count(); id++) {
            bodies.set(id, random.nextFloat(400), random.nextFloat(400), random.nextFloat(400), id % 20 == 0 ? 30 : 3);
        }
        Grid grid = Grid.wrapping(bodies, 100, 4);
        Drift drift = new Drift(bodies, grid, 400, random);
        int[] found = new int[bodies.count()];
        for (int step = 0; step < 1200; step++) {
            drift.step(1 / 60f);
            int id = step % bodies.count();
            int hits = grid.hits(bodies.x(id), bodies.y(id), bodies.z(id), 0, found);
            assertThat(Arrays.copyOf(found, hits)).contains(id);
        }
    }
}
