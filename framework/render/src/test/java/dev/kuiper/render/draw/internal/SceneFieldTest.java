package dev.kuiper.render.draw.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Layout;
import dev.kuiper.render.draw.internal.culling.Techniques;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Pose;
import dev.kuiper.render.model.Scene;
import dev.kuiper.render.model.SceneObject;
import dev.kuiper.spatial.camera.FreeCamera;
import dev.kuiper.spatial.camera.Lens;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Scenes and fields of many models, in every mode. */
class SceneFieldTest {
    private static final Vector3dc FAR = new Vector3d(50_000, 300, -35_000);
    private static final List<Material> MATERIALS = List.of(
            Material.of(Color.of(0xE08040)), Material.of(Color.of(0x40A0E0)).withSpecular(1));

    /** A shape with no symmetry, so that mirroring shows. */
    private static Mesh shape(Matrix4fc transform) {
        return new MeshBuilder()
                .transform(transform)
                .box(0, 0, 0, 1, 0.3f, 0.6f)
                .box(0, 0.3f, 0, 0.3f, 1.2f, 0.3f)
                .sphere(10, 0.3f)
                .build();
    }

    private static Consumer<Frame> looking(Vector3dc eye, Field field) {
        return frame -> {
            frame.lookThrough(new FreeCamera(Lens.of(0.1, 500), eye, 0, 0));
            frame.draw(field);
        };
    }

    @Test
    void mirroredStretchedAndShearedObjectsFarFromTheOriginLookAsTheyDoBakedAtIt() {
        SplittableRandom random = new SplittableRandom(3);
        List<SceneObject> objects = new ArrayList<>();
        List<Model> baked = new ArrayList<>();
        for (int id = 0; id < 60; id++) {
            Matrix4f own = new Matrix4f()
                    .translation(random.nextFloat(-14, 14), random.nextFloat(-6, 6), random.nextFloat(-22, -12))
                    .rotateY(0.7f)
                    .scale(id % 3 == 0 ? -2 : 1.5f, random.nextFloat(0.5f, 3), 1)
                    .rotateXYZ(random.nextFloat(6), random.nextFloat(6), 0);
            objects.add(
                    new SceneObject("", id % 2, new Matrix4d().translation(FAR).mul(new Matrix4d(own))));
            baked.add(Model.of("baked", shape(own), MATERIALS.get(id % 2)));
        }
        Mesh shared = shape(new Matrix4f());
        Scene scene = new Scene(
                "far",
                MATERIALS.stream()
                        .map(material -> Model.of("shape", shared, material))
                        .toList(),
                objects,
                List.of());

        try (Studio studio = new Studio(1)) {
            studio.lod = false;
            Field atOrigin = studio.field(baked, baked.size(), Layout.PLAIN);
            for (int id = 0; id < baked.size(); id++) {
                atOrigin.place(id, id, new Vector3f(), new Quaternionf(), 1);
            }
            Studio.Shot expected = studio.shoot(320, 180, Culling.OFF, false, looking(new Vector3d(), atOrigin));
            assertThat(IntStream.of(expected.pixels)
                            .filter(pixel -> (pixel & 0xFFFFFF) != 0)
                            .count())
                    .isGreaterThan(5_000);

            Field far = studio.field(scene);
            for (CullingTechnique technique : Techniques.BUILT_IN) {
                studio.shoot(320, 180, technique, false, looking(FAR, far));
                Studio.Shot shot = studio.shoot(320, 180, technique, false, looking(FAR, far));
                assertThat(shot.differingFrom(expected, 3)).as(technique.name()).isLessThan(20);
                assertThat(shot.counters.visible() < 60).isEqualTo(!technique.drawsEverything());
            }
        }
    }

    @Test
    void wallsThatMeetLeaveNoGap() {
        // Lengths and a turn that half floats and 16-bit quaternions cannot hold.
        Model cube = Model.of(
                "wall",
                new MeshBuilder().box(0, -1, 0, 1, 1, 1).build(),
                Material.of(Color.WHITE).withGlow(Color.WHITE));
        List<SceneObject> walls = IntStream.range(-20, 20)
                .mapToObj(i -> new SceneObject(
                        "",
                        0,
                        new Matrix4d()
                                .translation(FAR)
                                .rotateY(0.123)
                                .translate(i * 100.03, 0, 0)
                                .scale(100.03, 50, 1e-4)))
                .toList();
        try (Studio studio = new Studio(4)) {
            Field field = studio.field(new Scene("walls", List.of(cube), walls, List.of()));
            Vector3d beforeAJoint = new Vector3d(300.09, 0, 1).rotateY(0.123).add(FAR);
            Studio.Shot shot = studio.shoot(160, 90, Culling.CPU, false, looking(beforeAJoint, field));
            assertThat(shot.pixels).containsOnly(-1);
        }
    }

    @Test
    void thousandsOfDifferentMeshesCostAFewCallsInEveryModeButNaive() {
        List<Model> models = new ArrayList<>();
        List<SceneObject> objects = new ArrayList<>();
        for (int id = 0; id < 3_000; id++) {
            models.add(Model.of(
                    "box",
                    new MeshBuilder().box(0, 0, 0, 0.2f + id % 7 / 10f, 0.8f, 1).build(),
                    Material.of(Color.of(id * 5_591 | 0x404040))));
            int row = id / 100;
            objects.add(new SceneObject("", id, new Matrix4d().translation(id % 100 - 50, row - 15, -40)));
        }
        try (Studio studio = new Studio(1)) {
            Consumer<Frame> scene =
                    looking(new Vector3d(), studio.field(new Scene("many", models, objects, List.of())));
            Studio.Shot off = studio.shoot(160, 90, Culling.OFF, false, scene);
            for (Culling mode : List.of(Culling.CPU, Culling.GPU, Culling.OCCLUSION)) {
                Studio.Shot shot = studio.shoot(160, 90, mode, false, scene);
                assertThat(shot.differingFrom(off)).as("%s", mode).isLessThanOrEqualTo(1);
                assertThat(shot.counters.visible()).isBetween(1_500L, 2_200L);
                assertThat(shot.counters.drawCalls()).isBetween(1L, 2L);
            }
        }
    }

    @Test
    void anObjectCanBeMovedAndPlacedAndKeepsItsModel() {
        Model model = Model.of("shape", shape(new Matrix4f()), MATERIALS.get(0));
        Scene scene = new Scene(
                "one",
                List.of(model),
                List.of(new SceneObject("", 0, new Matrix4d().translation(FAR).scale(-1e6, 1e6, 1e6))),
                List.of());
        try (Studio studio = new Studio(1)) {
            Field field = studio.field(scene);
            field.move(0, 1, 2, 3);
            assertThat(field.model(0)).isZero();
            assertThat(field.matrix(0, 0, new Matrix4d())
                            .equals(new Matrix4d().translation(1, 2, 3).scale(-1e6, 1e6, 1e6), 0))
                    .isTrue();

            field.place(0, 0, new Vector3f(0, 0, -9), new Quaternionf(), 2);
            assertThat(studio.shoot(64, 36, Culling.GPU, false, looking(scene.origin(), field))
                            .counters
                            .visible())
                    .isOne();
            field.move(0, 0, 0, 9);
            assertThat(studio.shoot(64, 36, Culling.GPU, false, looking(scene.origin(), field))
                            .counters
                            .visible())
                    .isZero();
        }
    }

    @Test
    void aModelThatIsPosedLateLeavesTheGroupThatItSharedWithAnother() {
        Model model = Model.of("shape", shape(new Matrix4f()), MATERIALS.get(0));
        try (Studio studio = new Studio(1)) {
            Field field = studio.field(List.of(model, model), 2, Layout.PLAIN);
            field.place(0, 0, new Vector3f(-1.5f, 0, -6), new Quaternionf(), 1);
            field.place(1, 1, new Vector3f(1.5f, 0, -6), new Quaternionf(), 1);
            Consumer<Frame> scene = looking(new Vector3d(), field);
            Studio.Shot before = studio.shoot(160, 90, Culling.GPU, false, scene);
            assertThat(before.counters.drawCalls()).isOne();

            field.pose(1).set(new Pose(model), new Matrix4f().rotationZ(2));
            Studio.Shot after = studio.shoot(160, 90, Culling.GPU, false, scene);
            assertThat(IntStream.range(0, 160 * 90).filter(i -> before.pixels[i] != after.pixels[i]))
                    .isNotEmpty()
                    .allMatch(i -> i % 160 >= 80);
            assertThat(after.differingFrom(studio.shoot(160, 90, Culling.NAIVE, false, scene)))
                    .isZero();
        }
    }
}
