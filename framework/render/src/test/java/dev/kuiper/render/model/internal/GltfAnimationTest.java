package dev.kuiper.render.model.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.ModelLoader;
import dev.kuiper.render.model.Pose;
import dev.kuiper.render.model.Scene;
import dev.kuiper.spatial.bounds.Box;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Clips, skins and morph targets of glTF files. */
class GltfAnimationTest {
    private final GltfFixture gltf = new GltfFixture();
    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    private Model read() {
        return gltf.read(folder, warnings);
    }

    private static void assertPose(Model model, int clip, double seconds, float... positions) {
        assertThat(new Pose(model).play(model.clips().get(clip), seconds).positions(model.parts().get(0)))
                .containsExactly(positions, within(1e-5f));
    }

    private void skin() {
        gltf.attribute("JOINTS_0", "VEC4", GltfFixture.UNSIGNED_BYTE, new byte[] {0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0})
                .attribute("WEIGHTS_0", "VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)
                .set("/skins", "[{'joints': [1, 2]}]")
                .set("/nodes", "[{'mesh': 0, 'skin': 0}, {'children': [2]}, {'name': 'tip'}]");
    }

    private void morph() {
        gltf.set("/meshes/0/primitives/0/targets", "[{'POSITION': " + gltf.floats("VEC3", 0, 0, 0, 0, 0, 0, 0, 0, 4) + "}]");
    }

    @Test
    void keysStepRunEvenlyOrFollowASpline() {
        gltf.clip("step", 0, "translation", "STEP", 0, 0, 0, 0, 0, 8)
                .clip("linear", 0, "translation", "LINEAR", 0, 0, 0, 0, 0, 8)
                .clip("cubic", 0, "translation", "CUBICSPLINE", 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 8, 0, 0, 0);
        Model model = read();
        assertThat(model.clips()).extracting(Clip::name).containsExactly("step", "linear", "cubic");
        assertPose(model, 0, 0.5, 0, 0, 0, 2, 0, 0, 0, 3, 0);
        assertPose(model, 1, 0.5, 0, 0, 2, 2, 0, 2, 0, 3, 2);
        assertPose(model, 2, 0.5, 0, 0, 2.375f, 2, 0, 2.375f, 0, 3, 2.375f);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aMirroredNodeStaysMirroredAsItTurns() {
        gltf.set("/nodes/0/scale", "[1, -1, 1]").clip("turn", 0, "rotation", "LINEAR", 0, 0, 0, 1, 0, 0, 1, 0);
        assertPose(read(), 0, 1, 0, 0, 0, 0, 2, 0, 3, 0, 0);
    }

    @Test
    void anAnimatedNodeMayHaveAMatrix() {
        gltf.set("/nodes/0/matrix", "[0, 2, 0, 0, -2, 0, 0, 0, 0, 0, 2, 0, 9, 9, 9, 1]")
                .clip("slide", 0, "translation", "LINEAR", 0, 0, 0, 0, 0, 8);
        assertPose(read(), 0, 1, 0, 0, 4, 0, 4, 4, -6, 0, 4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[1, 1, 1]", "[5, 2, 7]", "[1, 1, 0]", "[0, 0, 0]"})
    void aSkinFollowsItsJointsAndIgnoresItsOwnNode(String scale) {
        skin();
        gltf.set("/nodes/0/scale", scale).clip("nod", 2, "translation", "LINEAR", 0, 0, 0, 0, 0, 8);
        Model model = read();
        Fixtures.assertBox(model, Fixtures.TRIANGLE);
        assertPose(model, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3, 4);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aJointOutOfRangeIsAWarning() {
        skin();
        gltf.set("/skins/0/joints", "[1]");
        Fixtures.assertBox(read(), Fixtures.TRIANGLE);
        assertThat(warnings).singleElement().asString().contains("joint", "out of range");
    }

    @Test
    void aSecondSetOfInfluencesCounts() {
        skin();
        gltf.attribute("JOINTS_1", "VEC4", GltfFixture.UNSIGNED_BYTE, new byte[] {1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0})
                .attribute("WEIGHTS_1", "VEC4", 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
                .set("/nodes/2/translation", "[0, 0, 2]");
        assertThat(read().parts().get(0).mesh().positions()).containsExactly(0, 0, 1, 2, 0, 0, 0, 3, 2);
    }

    @Test
    void aNodesWeightsOverrideItsMeshsAndAClipBoth() {
        morph();
        gltf.set("/meshes/0/weights", "[0.5]")
                .set("/nodes", "[{'mesh': 0}, {'mesh': 0, 'weights': [0.25]}]")
                .clip("grow", 0, "weights", "LINEAR", 0, 2);
        Model model = read();
        assertThat(model.parts()).extracting(part -> part.mesh().positions()[8]).containsExactly(2f, 1f);
        assertPose(model, 0, 1, 0, 0, 0, 2, 0, 0, 0, 3, 4);
    }

    @Test
    void madeNormalsTurnWithAMorphTarget() {
        morph();
        gltf.set("/meshes/0/weights", "[1]");
        assertThat(read().parts().get(0).mesh().normals())
                .containsExactly(new float[] {0, -0.8f, 0.6f, 0, -0.8f, 0.6f, 0, -0.8f, 0.6f}, within(1e-6f));
    }

    @ParameterizedTest
    @CsvSource({
        "samplers/0/input, 1, out of order",
        "samplers/0/input, 2, not finite",
        "samplers/0/output, 0, do not fit",
        "samplers/0/output, 99, missing",
        "channels/0/sampler, 99, missing",
        "channels/0/target/node, 99, missing node",
        "channels/0/target/path, \"colour\", colour",
        "samplers/0/interpolation, \"BEZIER\", BEZIER"
    })
    void aBrokenClipIsLeftEmptyInItsPlaceWithOneWarning(String member, String value, String cause) {
        gltf.floats("SCALAR", 2, 0);
        gltf.floats("SCALAR", 0, Float.NaN);
        gltf.clip("broken", 0, "scale", "LINEAR", 1, 1, 1, 2, 2, 2)
                .clip("sound", 0, "scale", "LINEAR", 1, 1, 1, 3, 3, 3)
                .set("/animations/0/" + member, value);
        Model model = read();
        assertThat(warnings).singleElement().asString().contains(cause);
        assertThat(model.clips().get(0).channels()).isEmpty();
        assertPose(model, 1, 1, 0, 0, 0, 4, 0, 0, 0, 6, 0);
    }

    @Test
    void aLevelIsAtRestAndSaysSo() {
        morph();
        gltf.set("/meshes/0/weights", "[0.5]").clip("grow", 0, "weights", "LINEAR", 0, 2);
        Scene scene =
                ModelLoader.loadScene(Fixtures.write(folder.resolve("a.glb"), gltf.glb()), warnings::add, (task, done) -> {});
        Model model = scene.models().get(0);
        Fixtures.assertBox(model, new Box(0, 0, 0, 2, 3, 2));
        assertThat(model.parts().get(0).mesh().deformation()).isNull();
        assertThat(warnings).singleElement().asString().contains("animations", "at rest");
    }
}
