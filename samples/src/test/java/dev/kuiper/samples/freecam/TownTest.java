package dev.kuiper.samples.freecam;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.draw.Field;
import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.Model;
import dev.kuiper.samples.kit.Playback;
import dev.kuiper.samples.kit.Scenes;
import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.bounds.Ray;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class TownTest {
    private record Thing(int model, Matrix4d matrix) {}

    private static List<Thing> town(int count, int seed) {
        List<Thing> things = new ArrayList<>();
        new Playback(
                        Scenes.still(stage -> {
                            Field field = Town.build(stage).objects();
                            for (int id = 0; id < field.count(); id++) {
                                things.add(new Thing(field.model(id), field.matrix(id, 0, new Matrix4d())));
                            }
                            return frame -> {};
                        }),
                        "16x16",
                        "0 SET count " + count + "\n0 SET seed " + seed)
                .close();
        return things;
    }

    /** The houses up to their eaves, which are solid. */
    private static List<Box> walls(List<Thing> town) {
        float half = House.WIDTH / 2;
        return town.stream()
                .filter(thing -> thing.model() < Town.TREE)
                .map(house -> new Box(
                                -half,
                                0,
                                -half,
                                half,
                                House.STYLES.get(house.model()).eaves(),
                                half)
                        .transform(new Matrix4f(house.matrix())))
                .toList();
    }

    @Test
    void aLargerTownHasTheSameMiddleAndAnotherSeedDoesNot() {
        List<Thing> small = town(101, 1);
        assertThat(small).hasSize(101).doesNotHaveDuplicates();
        assertThat(town(5_000, 1).subList(0, 101)).isEqualTo(small);
        assertThat(town(101, 2)).isNotEqualTo(small);
    }

    @Test
    void everyStreetEndsAtHouses() {
        List<Box> walls = walls(town(10_000, 1));
        for (int column = -4; column <= 4; column++) {
            for (int row = -4; row <= 4; row++) {
                assertClosedIn(new Vector3d(Block.ORIGIN_X + column * Block.CELL, 0, row * Block.CELL), walls);
            }
        }
    }

    private static void assertClosedIn(Vector3d junction, List<Box> walls) {
        for (Vector3d way :
                List.of(new Vector3d(1, 0, 0), new Vector3d(-1, 0, 0), new Vector3d(0, 0, 1), new Vector3d(0, 0, -1))) {
            Ray sight = new Ray(junction, way);
            double nearest = walls.stream()
                    .flatMapToDouble(wall -> sight.distanceTo(wall).stream())
                    .min()
                    .orElse(Double.POSITIVE_INFINITY);
            // A street is three cells long, and one that ends at a garden shows the next as well.
            assertThat(nearest).as("the view from %s along %s", junction, way).isBetween(5.0, 7.5 * Block.CELL);
        }
    }

    @Test
    void theTourKeepsToTheStreetsUntilItsLastSecond() {
        List<Box> walls = walls(town(5_000, 1));
        try (Playback playback = new Playback(Freecam.ENTRY, "16x16", Freecam.TOUR + "0 SET count 0", "--msaa", "1")) {
            Vector3d at = new Vector3d();
            for (int step = 0; step < 540; step += 6) {
                at.set(playback.skip(5).step(1).state().vector("camera.position"));
                assertThat(at.y).isBetween(-0.5, 0.5);
                assertThat(walls)
                        .as("walls near step %d", step)
                        .noneMatch(wall -> wall.closestPoint(at.x, at.y, at.z, new Vector3d())
                                        .distance(at)
                                < 2);
            }
            assertThat(at.length()).isGreaterThan(100);
            assertThat(playback.skip(59).step(1).state().vector("camera.position").y)
                    .isGreaterThan(25);
        }
    }

    @Test
    void everythingIsCheapFromAfar() {
        for (Model model : Town.models()) {
            Mesh mesh = model.parts().get(0).mesh();
            assertThat(model.levels())
                    .as("the levels of the %s", model.name())
                    .map(level -> level.meshLevels().get(0))
                    .isEqualTo(List.of(0, 1, 2));
            assertThat(mesh.levels().get(2).indices().length / 3).isBetween(3, 14);
        }
    }
}
