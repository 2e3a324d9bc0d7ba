package dev.kuiper.render.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.kuiper.render.model.Clip.Channel;
import dev.kuiper.render.model.Clip.Interpolation;
import dev.kuiper.render.model.Clip.Property;
import dev.kuiper.render.model.internal.geometry.Skinning;
import dev.kuiper.spatial.bounds.Sphere;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Poses that play clips, with skins, morph targets and joints. */
class PlayedPoseTest {
    private static final Mesh CUBE = new MeshBuilder().box(-1, -1, -1, 1, 1, 1).build();
    private static final Material WHITE = Material.of(Color.WHITE);
    private static final float HALF = (float) Math.sqrt(0.5);

    /** An arm at (2, 0, 0), with a hand 1 further. */
    private static final Model ARM = new Model(
            "figure",
            List.of(
                    new Model.Node("arm", -1, new Matrix4f().translation(2, 0, 0)),
                    new Model.Node("hand", 0, new Matrix4f().translation(1, 0, 0))),
            List.of(new Model.Part(1, CUBE, WHITE)));

    /** In a second, it lifts the arm by 5 and turns it a quarter about Y. */
    private static final Clip SWING = new Clip(
            "swing",
            List.of(
                    channel(0, Property.TRANSLATION, 2, 0, 0, 2, 5, 0),
                    channel(0, Property.ROTATION, 0, 0, 0, 1, 0, HALF, 0, HALF)));

    private static Channel channel(int node, Property property, float... values) {
        return new Channel(node, property, Interpolation.LINEAR, new float[] {0, 1}, values);
    }

    private static float[] floats(SplittableRandom random, int count) {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = random.nextFloat(-2, 2);
        }
        return values;
    }

    private static Matrix4f matrix(SplittableRandom random) {
        return new Matrix4f()
                .translation(new Vector3f(floats(random, 3)))
                .rotateXYZ(new Vector3f(floats(random, 3)))
                .scale(random.nextBoolean() ? 1.3f : -0.8f, random.nextFloat(0.5f, 1.5f), 1);
    }

    /** A random tree, with a part that is skinned and morphed, one that only morphs, one that is rigid, and one clip. */
    private static Model creature(SplittableRandom random, int bones) {
        List<Model.Node> nodes = new ArrayList<>(List.of(new Model.Node("skin", -1, new Matrix4f())));
        List<Channel> channels = new ArrayList<>();
        for (int node = 1; node <= bones; node++) {
            nodes.add(new Model.Node("bone" + node, node == 1 ? -1 : random.nextInt(1, node), matrix(random)));
            channels.add(channel(node, Property.ROTATION, floats(random, 8)));
            channels.add(
                    channel(node, random.nextBoolean() ? Property.SCALE : Property.TRANSLATION, floats(random, 6)));
        }
        channels.add(channel(0, Property.WEIGHTS, floats(random, 4)));
        channels.add(channel(1, Property.WEIGHTS, floats(random, 2)));

        int[] holders = random.ints(4L * CUBE.vertices(), 0, bones).toArray();
        float[] weights = new float[holders.length];
        for (int slot = 0; slot < weights.length; slot += 4) {
            weights[slot] = Math.min(1, random.nextFloat(2));
            weights[slot + 2] = 1 - weights[slot];
        }
        Deformation.Skin skin = new Deformation.Skin(
                IntStream.rangeClosed(1, bones)
                        .mapToObj(node -> new Deformation.Bone(node, matrix(random)))
                        .toList(),
                holders,
                weights);
        Model bare = new Model("bare", nodes, List.of(new Model.Part(bones, CUBE, WHITE)));
        List<Model.Part> parts = List.of(
                new Model.Part(0, bent(random, bare, skin), WHITE),
                new Model.Part(1, bent(random, bare, null), WHITE),
                bare.parts().get(0));
        return new Model("creature", nodes, parts)
                .withClips(List.of(new Clip("writhe", channels)))
                .transformed(matrix(random));
    }

    private static Mesh bent(SplittableRandom random, Model bare, Deformation.Skin skin) {
        int floats = CUBE.positions().length;
        List<Deformation.Morph> morphs = List.of(
                new Deformation.Morph(floats(random, floats), new float[floats], 0),
                new Deformation.Morph(floats(random, floats), new float[floats], 0.5f));
        Deformation bending = new Deformation(CUBE.positions(), CUBE.normals(), morphs, skin);
        float[] rest = new float[floats];
        Skinning.bend(bending, null, node -> new Matrix4d(bare.restMatrix(node)), rest, new float[floats]);
        return new Mesh(rest, CUBE.normals(), CUBE.uvs(), CUBE.colors(), CUBE.indices()).withDeformation(bending);
    }

    private static double reach(Sphere sphere, float[] points) {
        return IntStream.range(0, points.length / 3)
                .mapToDouble(i -> new Vector3f(points[3 * i], points[3 * i + 1], points[3 * i + 2])
                        .distance(sphere.x(), sphere.y(), sphere.z()))
                .max()
                .orElseThrow();
    }

    @net.jqwik.api.Property(tries = 300)
    void theSpheresHoldEveryVertex(@ForAll long seed, @ForAll boolean played, @ForAll boolean jointed) {
        SplittableRandom random = new SplittableRandom(seed);
        int bones = random.nextInt(1, 7);
        Model model = creature(random, bones);
        Pose pose = new Pose(model).play(played ? model.clips().get(0) : Clip.REST, random.nextDouble());
        if (jointed) {
            pose.joint("bone" + random.nextInt(1, bones + 1))
                    .rotate(random.nextDouble(6), 1, 0)
                    .scale(2, 1, 0.5f);
        }
        Pose placed = new Pose(model);
        placed.set(pose, matrix(random));
        for (Pose each : List.of(pose, placed)) {
            for (Model.Part part : model.parts()) {
                for (Sphere sphere : List.of(each.sphere(part), each.mergedSphere())) {
                    assertThat(reach(sphere, each.positions(part))).isLessThan(sphere.radius() * (1 + 1e-5) + 1e-5);
                }
            }
        }
    }

    @net.jqwik.api.Property(tries = 100)
    void aJointAtRestLeavesAClipAsItIsAndAStillClipLeavesAJoint(@ForAll long seed) {
        Model model = creature(new SplittableRandom(seed), 3);
        Clip still = new Clip("still", List.of(channel(0, Property.WEIGHTS, 0, 0.5f, 0, 0.5f)));
        Pose plain = new Pose(model).play(model.clips().get(0), 0.3);
        Pose jointed = new Pose(model).play(model.clips().get(0), 0.3);
        jointed.joint("bone2");
        assertAlike(jointed, plain);

        for (Pose pose : List.of(plain.play(Clip.REST, 0), jointed.play(still, 0))) {
            pose.joint("bone2")
                    .scale(2, 1, 3)
                    .rotate(1, 2, 3)
                    .translate(1, 0, 2)
                    .orbit(0.5, 0, 1);
            pose.whole().rotate(1, 0, 0);
        }
        assertAlike(jointed, plain);
    }

    private static void assertAlike(Pose actual, Pose expected) {
        for (Model.Part part : actual.model().parts()) {
            assertThat(actual.positions(part)).containsExactly(expected.positions(part), within(2e-3f));
        }
    }

    @Example
    void aJointTurnsAboutItsPivotWhereTheClipHasPutIt() {
        Pose pose = new Pose(ARM).play(SWING, 1);
        assertThat(pose.matrix(1).getTranslation(new Vector3f()).distance(2, 5, -1))
                .isLessThan(1e-5f);
        pose.joint("arm").rotate(0, Math.PI / 2, 0).scale(3, 1, 1);
        assertThat(pose.matrix(1).getTranslation(new Vector3f()).distance(2, 8, 0))
                .isLessThan(1e-5f);
    }

    @Example
    void aClipLoopsAndTheRestPoseComesBackToTheBit() {
        Pose pose = new Pose(ARM);
        assertThat(pose.loop(Clip.REST, 3).version()).isZero();
        assertThat(pose.loop(SWING, 7.25).matrix(1))
                .isEqualTo(new Pose(ARM).play(SWING, 0.25).matrix(1));
        assertThat(pose.play(Clip.REST, 0).matrix(1).equals(ARM.restMatrix(1), 0))
                .isTrue();
    }

    @Example
    void weightsComeFromTheClipOrTheRestPoseAndAreCopied() {
        Model model = creature(new SplittableRandom(1), 2);
        Model.Part part = model.parts().get(1);
        Clip smile = new Clip("smile", List.of(channel(1, Property.WEIGHTS, 0, 1)));
        Pose pose = new Pose(model).play(smile, 0.25);
        Pose copy = new Pose(model);
        copy.set(pose, new Matrix4f());
        assertThat(pose.play(smile, 1).weight(part, 0)).isEqualTo(1);
        assertThat(List.of(copy.weight(part, 0), copy.weight(part, 1))).containsExactly(0.25f, 0.5f);
        assertThat(pose.play(Clip.REST, 0).weight(part, 0)).isZero();
    }

    @Example
    void theStretchFollowsASkinsBones() {
        Model whole = creature(new SplittableRandom(1), 1);
        Pose pose = new Pose(new Model("skin", whole.nodes(), whole.parts().subList(0, 1)));
        pose.joint("bone1").scale(3, 3, 3);
        assertThat(pose.stretch()).isCloseTo(3, within(1e-4f));
        assertThat(pose.joint("bone1").extent()).isEqualTo(pose.model().box());
    }

    @Example
    void aFrameMakesNoGarbageForEachBone() {
        Model model = creature(new SplittableRandom(1), 200);
        Pose pose = new Pose(model);
        Pose placed = new Pose(model);
        Matrix4f matrix = new Matrix4f();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long bytes = 0;
        for (int frame = 0; frame < 4; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            placed.set(pose.loop(model.clips().get(0), 0.1 * frame), matrix);
            placed.mergedSphere();
            placed.stretch();
            bytes = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(bytes).isLessThan(1024);
    }
}
