package dev.kuiper.render.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.Failure;
import dev.kuiper.spatial.bounds.Box;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PoseTest {
    private static final double QUARTER = Math.PI / 2;
    private static final Mesh CUBE = new MeshBuilder().box(-1, -1, -1, 1, 1, 1).build();
    private static final Material WHITE = Material.of(Color.WHITE);

    /** A body at (0, 0, 5), an arm 2 along +X from it and a hand 1 further. The file turns and scales the arm's frame. */
    private static final Model FIGURE = new Model(
            "figure",
            List.of(
                    new Model.Node("body", -1, new Matrix4f().translation(0, 0, 5)),
                    new Model.Node(
                            "arm",
                            0,
                            new Matrix4f()
                                    .translation(2, 0, 0)
                                    .rotateZ((float) QUARTER)
                                    .scale(0.5f)),
                    new Model.Node("hand", 1, new Matrix4f().translation(0, -2, 0))),
            List.of(new Model.Part(0, CUBE, WHITE), new Model.Part(1, CUBE, WHITE), new Model.Part(2, CUBE, WHITE)));

    private final Pose pose = new Pose(FIGURE);

    private static void assertAt(Pose pose, int node, float x, float y, float z) {
        Vector3f origin = pose.matrix(node).getTranslation(new Vector3f());
        assertThat(origin.distance(x, y, z)).as("node %d, at %s", node, origin).isLessThan(1e-5f);
    }

    @Test
    void aJointScalesThenRotatesThenTranslatesThenOrbitsInWhateverOrderItIsSet() {
        Joint arm = pose.joint("arm");
        assertAt(pose, 2, 3, 0, 5);
        arm.scale(3, 1, 1);
        assertAt(pose, 2, 5, 0, 5);
        arm.rotate(0, 0, QUARTER);
        assertAt(pose, 2, 2, 3, 5);
        arm.translate(4, 0, 0);
        assertAt(pose, 2, 6, 3, 5);
        arm.orbit(QUARTER, 0, 0);
        assertAt(pose, 2, 0, 3, -1);
        assertAt(pose, 0, 0, 0, 5);

        Pose backwards = new Pose(FIGURE);
        backwards
                .joint("arm")
                .orbit(QUARTER, 0, 0)
                .translate(4, 0, 0)
                .rotate(0, 0, QUARTER)
                .scale(3, 1, 1);
        assertThat(backwards.matrix(2)).isEqualTo(pose.matrix(2));
    }

    @Test
    void theWholeHasTheSameFourStepsAboutTheOrigin() {
        pose.whole().scale(2, 1, 1).rotate(0, 0, QUARTER).translate(1, 0, 0).orbit(QUARTER, 0, 0);
        assertAt(pose, 2, 5, 6, -1);
    }

    @Test
    void aChildMovesInItsParentsMovedFrame() {
        pose.joint("arm").rotate(0, 0, QUARTER);
        pose.joint("hand").translate(1, 0, 0).orbit(QUARTER, 0, 0);
        assertAt(pose, 2, 2, 0, 3);
    }

    @Test
    void manyTurnsLeaveNoDrift() {
        for (int step = 100_000; step >= 0; step--) {
            pose.joint("arm").rotate(0.025 * step, 0.01 * step, 0);
            pose.matrix(2);
        }
        assertThat(pose.matrix(2).equals(FIGURE.restMatrix(2), 1e-6f)).isTrue();
    }

    @Test
    void aWheelOfFiveSidesTurnsAboutItsAxle() {
        Mesh pentagon = new MeshBuilder()
                .transform(new Matrix4f().translation(4, 0, 7))
                .lathe(5, 1, -0.1f, 1, 0.1f)
                .build();
        Joint wheel =
                new Pose(Model.of("wheel", pentagon, WHITE)).joint("wheel").pivotAtCenter();
        assertThat(wheel.pivot().distance(4, 0, 7)).isLessThan(1e-4f);
    }

    @Test
    void aWrongNameIsRefusedOnOneLineWithTheRightOnes() {
        assertThat(pose.joint("ARM")).isSameAs(pose.joint("arm"));
        assertThatThrownBy(() -> pose.joint("ra\nm"))
                .isInstanceOf(Failure.class)
                .hasMessage("figure has no node named 'ra m'. Its nodes are body, arm, hand.");
    }

    @Test
    void aBoneMovesTheVerticesThatItHolds(@TempDir Path folder) throws IOException {
        ByteBuffer data = ByteBuffer.allocate(288).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
        data.put(84, (byte) 1).put(88, (byte) 2).put(92, (byte) 2);
        for (int bone = 0; bone < 3; bone++) {
            data.asFloatBuffer().put(24 + 16 * bone, new Matrix4f().get(new float[16]));
        }
        Path file = Files.writeString(folder.resolve("toy.gltf"), """
                {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
                 "nodes": [{"name": "arm", "mesh": 0, "skin": 0}, {"name": "hips", "children": [2]},
                           {"name": "arm", "children": [3], "translation": [1, 0, 0]}, {"name": "elbow"}],
                 "skins": [{"joints": [1, 2, 3], "inverseBindMatrices": 3}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "WEIGHTS_0": 1, "JOINTS_0": 2}}]}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                               {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC4"},
                               {"bufferView": 0, "byteOffset": 84, "componentType": 5121, "count": 3, "type": "VEC4"},
                               {"bufferView": 0, "byteOffset": 96, "componentType": 5126, "count": 3, "type": "MAT4"}],
                 "bufferViews": [{"buffer": 0, "byteLength": 288}],
                 "buffers": [{"byteLength": 288, "uri": "data:application/octet-stream;base64,DATA"}]}
                """.replace(
                        "DATA", Base64.getEncoder().encodeToString(data.array())));
        Model toy = ModelLoader.load(file, warning -> {}).transformed(new Matrix4f().scaling(2));
        Pose posed = new Pose(toy);
        posed.joint("arm").rotate(0, 0, QUARTER);
        assertAt(posed, toy.parts().get(0).node(), 2, -2, 0);
        assertThat(posed.joint("hips").extent()).isEqualTo(toy.box());
        assertThat(posed.joint("elbow").extent()).isEqualTo(Box.between(2, 0, 0, 4, 2, 0));
        assertThat(posed.positions(toy.parts().get(0)))
                .containsExactly(new float[] {2, 0, 0, 2, 2, 0, 0, 0, 0}, within(1e-5f));
    }

    @Test
    void aNodeKeepsItsOwnCopyOfAScratchMatrix() {
        Matrix4f scratch = new Matrix4f().translation(1, 2, 3);
        Model.Node node = new Model.Node("arm", -1, scratch);
        scratch.identity();
        assertThat(node.transform().m30()).isEqualTo(1);
    }
}
