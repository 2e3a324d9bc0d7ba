package dev.kuiper.render.draw.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Layout;
import dev.kuiper.render.draw.internal.culling.Techniques;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Deformation;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Pose;
import dev.kuiper.render.model.internal.geometry.Skinning;
import dev.kuiper.spatial.bounds.Sphere;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.camera.FreeCamera;
import dev.kuiper.spatial.camera.Lens;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds what the GPU draws of a pose or a clip to a still model of the same pose, which the CPU has bent. */
class AnimationTest {
    private static final int SIDE = 160;
    private static final int RINGS = 33;
    private static final int AROUND = 12;

    /** The time at which {@link Studio} shoots. */
    private static final double NOW = 3;

    private static final Clip WAVE = new Clip(
            "wave",
            List.of(
                    new Clip.Channel(
                            2, Clip.Property.ROTATION, Clip.Interpolation.LINEAR, new float[] {0, 2, 4}, new float[] {
                                0, 0, 0, 1, 0, 0, 0.8f, 0.6f, 0, 0.6f, 0, 0.8f
                            }),
                    new Clip.Channel(
                            1, Clip.Property.TRANSLATION, Clip.Interpolation.STEP, new float[] {0, 2.25f}, new float[] {
                                0, 0, 0, 0.5f, 0, 0
                            }),
                    new Clip.Channel(3, Clip.Property.SCALE, Clip.Interpolation.CUBIC, new float[] {0, 4}, new float[] {
                        0, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 2, 1, 3, 0, 0, 0
                    }),
                    new Clip.Channel(
                            0, Clip.Property.WEIGHTS, Clip.Interpolation.LINEAR, new float[] {0, 4}, new float[] {0, 1
                            })));

    /** A straight tube on two bones, which can swell at one ring, and a rigid box on its tip. */
    private static final Model ARM = arm();

    private static Model arm() {
        int count = RINGS * AROUND;
        float[] positions = new float[3 * count];
        float[] normals = new float[3 * count];
        float[] swell = new float[3 * count];
        int[] holders = new int[4 * count];
        float[] weights = new float[4 * count];
        IntStream.Builder indices = IntStream.builder();
        for (int v = 0; v < count; v++) {
            int ring = v / AROUND;
            normals[3 * v] = (float) Math.sin(2 * Math.PI * v / AROUND);
            normals[3 * v + 2] = (float) Math.cos(2 * Math.PI * v / AROUND);
            positions[3 * v + 1] = 4f * ring / (RINGS - 1);
            for (int axis : new int[] {0, 2}) {
                positions[3 * v + axis] = 0.3f * normals[3 * v + axis];
                swell[3 * v + axis] = ring == 6 ? 0.6f * normals[3 * v + axis] : 0;
            }
            holders[4 * v + 3] = 1;
            weights[4 * v + 3] = Math.max(0, Math.min(1, positions[3 * v + 1] - 1.5f));
            weights[4 * v] = 1 - weights[4 * v + 3];
            int next = ring * AROUND + (v + 1) % AROUND;
            if (ring < RINGS - 1) {
                IntStream.of(v, next, next + AROUND, v, next + AROUND, v + AROUND)
                        .forEach(indices);
            }
        }
        Deformation.Skin skin = new Deformation.Skin(
                List.of(
                        new Deformation.Bone(1, new Matrix4f()),
                        new Deformation.Bone(2, new Matrix4f().translation(0, -2, 0))),
                holders,
                weights);
        Mesh tube = new Mesh(
                        positions,
                        normals,
                        new float[2 * count],
                        IntStream.generate(() -> -1).limit(count).toArray(),
                        indices.build().toArray())
                .withDeformation(new Deformation(
                        positions, normals, List.of(new Deformation.Morph(swell, new float[swell.length], 0)), skin));
        return new Model(
                        "arm",
                        List.of(
                                new Model.Node("tube", -1, new Matrix4f()),
                                        new Model.Node("shoulder", -1, new Matrix4f()),
                                new Model.Node("elbow", 1, new Matrix4f().translation(0, 2, 0)),
                                        new Model.Node("hand", 2, new Matrix4f().translation(0, 2, 0))),
                        List.of(
                                new Model.Part(0, tube, Material.of(Color.of(0xE08030))),
                                new Model.Part(
                                        3,
                                        new MeshBuilder()
                                                .box(-0.4f, 0, -0.2f, 0.4f, 0.5f, 0.2f)
                                                .build(),
                                        Material.of(Color.of(0x3080E0)))))
                .withClips(List.of(WAVE));
    }

    private static Model frozen(double seconds) {
        Pose pose = new Pose(ARM).play(WAVE, seconds);
        Model.Part tube = ARM.parts().get(0);
        Mesh mesh = tube.mesh();
        float[] positions = new float[mesh.positions().length];
        float[] normals = new float[positions.length];
        Skinning.bend(
                mesh.deformation(),
                new float[] {pose.weight(tube, 0)},
                node -> new Matrix4d(pose.matrix(node)),
                positions,
                normals);
        return new Model(
                "frozen",
                List.of(new Model.Node("", -1, new Matrix4f()), new Model.Node("", -1, pose.matrix(3))),
                List.of(
                        new Model.Part(
                                0,
                                new Mesh(positions, normals, mesh.uvs(), mesh.colors(), mesh.indices()),
                                tube.material()),
                        new Model.Part(
                                1, ARM.parts().get(1).mesh(), ARM.parts().get(1).material())));
    }

    /** With a wall behind, for the shadow to fall on. */
    private static Studio.Shot shoot(Studio studio, Consumer<Frame> subject) {
        return studio.shoot(SIDE, SIDE, Culling.CPU, false, frame -> {
            frame.lookThrough(new FreeCamera(Lens.of(0.1, 100), new Vector3d(0, 2, 10), 0, 0));
            frame.shadows(new Vector3d(0, 2, 0), 8);
            frame.draw(WALL, new Matrix4f());
            subject.accept(frame);
        });
    }

    private static final Model WALL =
            Model.of("wall", new MeshBuilder().box(-9, -9, -3, 9, 9, -2).build(), Material.of(Color.WHITE));

    @ParameterizedTest
    @CsvSource({"0.5, 1", "2.25, 1", "3.75, -1"})
    void aPoseIsDrawnAsTheCpuBendsIt(double seconds, float mirror) {
        Matrix4f placed = new Matrix4f().rotationY(0.4f).scale(mirror, 1, 1);
        try (Studio studio = new Studio(1)) {
            studio.lod = false;
            Studio.Shot drawn = shoot(studio, frame -> frame.draw(new Pose(ARM).play(WAVE, seconds), placed));

            assertThat(drawn.differingFrom(shoot(studio, frame -> frame.draw(frozen(seconds), placed)), 4))
                    .isLessThan(8);
            assertThat(drawn.differingFrom(shoot(studio, frame -> frame.draw(ARM, placed)), 4))
                    .isGreaterThan(300);
        }
    }

    @Test
    void eachInstanceOfACrowdShowsItsOwnPhaseUntilThePoseIsAskedFor() {
        float[] phases = {0, 0.25f, 0.625f, 1};
        try (Studio studio = new Studio(1)) {
            studio.lod = false;
            Field crowd = studio.field(List.of(ARM), phases.length, Layout.PLAIN);
            Field statues = studio.field(
                    IntStream.range(0, phases.length)
                            .mapToObj(id -> frozen((NOW + 4 * phases[id]) % 4))
                            .toList(),
                    phases.length,
                    Layout.PLAIN);
            crowd.play(0, WAVE);
            for (int id = 0; id < phases.length; id++) {
                Vector3f at = new Vector3f(1.7f * id - 2, id % 2, 0);
                crowd.phase(id, phases[id]);
                crowd.tint(id, 0xFFFFFF);
                crowd.place(id, 0, at, new Quaternionf(), 0.5f);
                statues.place(id, id, at, new Quaternionf(), 0.5f);
            }
            assertThat(shoot(studio, frame -> frame.draw(crowd))
                            .differingFrom(shoot(studio, frame -> frame.draw(statues)), 4))
                    .isLessThan(8);

            crowd.pose(0).play(WAVE, NOW);
            for (int id = 0; id < phases.length; id++) {
                statues.place(id, 0, new Vector3f(1.7f * id - 2, id % 2, 0), new Quaternionf(), 0.5f);
            }
            assertThat(shoot(studio, frame -> frame.draw(crowd))
                            .differingFrom(shoot(studio, frame -> frame.draw(statues)), 4))
                    .isLessThan(8);
        }
    }

    @Test
    void aCrowdsBoundsHoldEveryMomentAndEveryModeDrawsOnePicture() {
        try (Studio studio = new Studio(4)) {
            Field crowd = studio.field(List.of(ARM), 2500, Layout.PLAIN);
            crowd.play(0, WAVE);
            for (int id = 1; id < crowd.count(); id++) {
                crowd.place(
                        id, 0, new Vector3f(3 * (id % 50) - 75, 0, -3 * (id / 50)), new Quaternionf().rotationY(id), 1);
                crowd.phase(id, id * 0.618f % 1);
            }
            Spheres spheres = crowd.spheres();
            Sphere first = new Sphere(spheres.x(0), spheres.y(0), spheres.z(0), spheres.radius(0));
            for (double seconds = 0; seconds < 4; seconds += 0.125) {
                for (Model.Part part : ARM.parts()) {
                    float[] xyz = new Pose(ARM).play(WAVE, seconds).positions(part);
                    assertThat(IntStream.range(0, xyz.length / 3))
                            .allMatch(v -> first.contains(xyz[3 * v], xyz[3 * v + 1], xyz[3 * v + 2]));
                }
            }

            Consumer<Frame> scene = frame -> {
                frame.lookThrough(new FreeCamera(Lens.of(0.1, 60), new Vector3d(1, 3, 6), 0.3, 0));
                frame.shadows(new Vector3d(0, 0, -5), 10);
                frame.draw(crowd);
            };
            Studio.Shot all = studio.shoot(SIDE, 91, Culling.OFF, false, scene);
            for (CullingTechnique technique : Techniques.BUILT_IN) {
                assertThat(studio.shoot(SIDE, 91, technique, false, scene).differingFrom(all))
                        .as(technique.name())
                        .isLessThanOrEqualTo(1);
            }
        }
    }

    @Test
    void levelsOfDetailKeepTheRingsThatBendAndSwell() {
        try (Studio studio = new Studio(1)) {
            Pose bent = new Pose(ARM).play(WAVE, 3);
            Studio.Shot simplified = shoot(studio, frame -> frame.draw(bent, new Matrix4f()));
            studio.lod = false;
            Studio.Shot full = shoot(studio, frame -> frame.draw(bent, new Matrix4f()));

            assertThat(simplified.counters.triangles()).isLessThan(full.counters.triangles() / 2);
            assertThat(simplified.differingFrom(full, 60)).isLessThan(120);
        }
    }

    @Test
    void playingBeforePlacingGivesTheFieldThatPlayingAfterDoes() {
        try (Studio studio = new Studio(1)) {
            InstanceField before = (InstanceField) studio.field(List.of(ARM), 1, new Layout(10, false));
            InstanceField after = (InstanceField) studio.field(List.of(ARM), 1, new Layout(10, false));
            before.play(0, WAVE);
            before.place(0, 0, new Vector3f(1), new Quaternionf(), 0.01f);
            after.place(0, 0, new Vector3f(1), new Quaternionf(), 0.01f);
            after.play(0, WAVE);

            assertThat(before.spheres().radius(0)).isEqualTo(after.spheres().radius(0));
            assertThat(before.fadeEnd()).isEqualTo(after.fadeEnd()).isBetween(4.9f, 5f);
        }
    }

    @Test
    void aClipReplacesTheLastAndOneOfAnotherModelChangesNothing() {
        Clip instant = new Clip(
                "instant",
                List.of(new Clip.Channel(
                        1, Clip.Property.TRANSLATION, Clip.Interpolation.STEP, new float[] {0}, new float[] {2, 0, 0
                        })));
        Clip foreign = new Clip(
                "foreign",
                List.of(new Clip.Channel(
                        9, Clip.Property.TRANSLATION, Clip.Interpolation.STEP, new float[] {1}, new float[3])));
        try (Studio studio = new Studio(1)) {
            studio.lod = false;
            Field crowd = studio.field(List.of(ARM), 1, Layout.PLAIN);
            crowd.play(0, instant);
            Studio.Shot shifted = shoot(studio, frame -> frame.draw(crowd));
            crowd.play(0, WAVE);

            assertThatThrownBy(() -> crowd.play(0, foreign))
                    .hasMessage("the clip 'foreign' moves a node that arm lacks");
            assertThat(shifted.differingFrom(
                            shoot(studio, frame -> frame.draw(ARM, new Matrix4f().translation(2, 0, 0))), 4))
                    .isLessThan(8);
            assertThat(shoot(studio, frame -> frame.draw(crowd))
                            .differingFrom(shoot(studio, frame -> frame.draw(frozen(NOW), new Matrix4f())), 4))
                    .isLessThan(8);
        }
    }

    @Test
    void aCrowdsOutlineIsTheSphereThatItIsCulledBy() {
        try (Studio studio = new Studio(1)) {
            InstanceField crowd = (InstanceField) studio.field(List.of(ARM), 1, Layout.PLAIN);
            crowd.play(0, WAVE);

            assertThat(crowd.models.get(0).outline().radius())
                    .isCloseTo(crowd.spheres().radius(0), within(1e-4f))
                    .isGreaterThan(1.2f * ARM.sphere().radius());
        }
    }

    @Test
    void aSkinOfMoreBonesThanAVertexCanNameIsRefused() {
        Mesh tube = ARM.parts().get(0).mesh();
        Deformation.Skin skin = tube.deformation().skin();
        Deformation.Skin huge = new Deformation.Skin(
                Collections.nCopies(65_537, new Deformation.Bone(0, new Matrix4f())), skin.holders(), skin.weights());
        Model model = Model.of(
                "hydra",
                tube.withDeformation(new Deformation(tube.positions(), tube.normals(), List.of(), huge)),
                Material.of(Color.WHITE));
        try (Studio studio = new Studio(1)) {
            assertThatThrownBy(() -> studio.field(List.of(model), 1, Layout.PLAIN))
                    .hasMessage("hydra has a skin of 65,537 bones, and the most is 65,536.");
        }
    }
}
