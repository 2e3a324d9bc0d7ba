package dev.kuiper.samples.freecam;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Scene;
import dev.kuiper.render.model.SceneObject;
import dev.kuiper.spatial.bounds.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Generated tours through levels of solid boxes, whose floor is at 0. */
class WalkTest {
    private static final Box GROUND = new Box(-10, -1, -10, 70, 0, 70);

    private static List<Box> town(Box... more) {
        List<Box> boxes = new ArrayList<>(List.of(more));
        for (int x = 0; x < 60; x += 10) {
            for (int z = 0; z < 60; z += 10) {
                boxes.add(new Box(x, -0.5f, z, x + 6, 5 + (x + z) % 7, z + 6));
            }
        }
        return boxes;
    }

    private static Scene scene(List<Box> boxes, Matrix4d transform, boolean merged) {
        List<Model> models = new ArrayList<>();
        for (List<Box> group :
                merged ? List.of(boxes) : boxes.stream().map(List::of).toList()) {
            MeshBuilder mesh = new MeshBuilder();
            group.forEach(box -> mesh.box(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()));
            models.add(Model.of("boxes", mesh.build(), Material.of(Color.WHITE)));
        }
        List<SceneObject> objects = IntStream.range(0, models.size())
                .mapToObj(model -> new SceneObject("", model, transform))
                .toList();
        return new Scene("test", models, objects, List.of());
    }

    /** Checks that it is at eye height and in no box, and returns the bounds of the way, in the boxes' coordinates. */
    private static Box walk(List<Box> boxes, Matrix4d transform, boolean merged) {
        Scene scene = scene(boxes, transform, merged);
        LevelScale scale = LevelScale.of(scene);
        Walk walk = new Walk(WalkableArea.of(scene, scale).orElseThrow(), scale.eyeHeight(), scale.middle());
        Matrix4d back = transform.invert(new Matrix4d());
        Box bounds = Box.EMPTY;
        for (LookAt key : CameraPath.of(walk, scene.origin()).keys()) {
            Vector3d at = back.transformPosition(key.position(), new Vector3d());
            assertThat(at.y).isCloseTo(1.7, within(0.51));
            assertThat(boxes).noneMatch(box -> box.contains(at.x, at.y, at.z));
            bounds = bounds.merge(Box.around(new float[] {(float) at.x, (float) at.y, (float) at.z}));
        }
        return bounds;
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 0, false", "1, 1, 0, true", "100, 1, 0, false", "1000, 1, 0, true", "1, -1, 50000, false"})
    void keepsToTheStreetsInAnyUnitAndPlace(double unit, int mirror, double offset, boolean merged) {
        Matrix4d transform =
                new Matrix4d().translation(offset, offset, 0).rotateY(0.4).scale(mirror * unit, unit, unit);
        Box way = walk(town(GROUND), transform, merged);
        assertThat(way.maxX() - way.minX()).isGreaterThan(30);
    }

    @Test
    void ignoresAGiantGroundAndAStrayObject() {
        Box way = walk(
                town(new Box(-1e5f, -1, -1e5f, 1e5f, 0, 1e5f), new Box(9e4f, 0, 0, 90_001, 1, 1)),
                new Matrix4d(),
                true);
        assertThat(new Box(0, 0, 0, 56, 3, 56).contains(way)).isTrue();
    }

    @Test
    void walksAmongObjectsThatHaveNoGround() {
        assertThat(walk(town(), new Matrix4d(), false).maxY()).isCloseTo(1.2f, within(0.01f));
    }

    @Test
    void staysUnderARoofAndFindsTheDoor() {
        List<Box> flat = List.of(
                new Box(0, -0.2f, 0, 10, 0, 6),
                new Box(0, 2.7f, 0, 10, 2.9f, 6),
                new Box(-0.2f, 0, 0, 0, 2.7f, 6),
                new Box(10, 0, 0, 10.2f, 2.7f, 6),
                new Box(0, 0, -0.2f, 10, 2.7f, 0),
                new Box(0, 0, 6, 10, 2.7f, 6.2f),
                new Box(5, 0, 0, 5.1f, 2.7f, 1),
                new Box(5, 0, 1.9f, 5.1f, 2.7f, 6));
        Box way = walk(flat, new Matrix4d(), false);
        assertThat(way.minX()).isBetween(0f, 4f);
        assertThat(way.maxX()).isBetween(6f, 10f);
    }

    @Test
    void aPropHasNoFloorToWalkOn() {
        Scene prop = scene(List.of(new Box(0, 0, 0, 0.2f, 0.1f, 0.1f)), new Matrix4d(), false);
        assertThat(WalkableArea.of(prop, LevelScale.of(prop))).isEmpty();
    }
}
