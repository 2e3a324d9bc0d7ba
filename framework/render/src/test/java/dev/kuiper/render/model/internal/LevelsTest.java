package dev.kuiper.render.model.internal;

import static dev.kuiper.render.model.internal.GltfFixture.FLOAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kuiper.render.Failure;
import dev.kuiper.render.model.ModelLoader;
import dev.kuiper.render.model.Scene;
import dev.kuiper.render.model.SceneCamera;
import dev.kuiper.render.model.internal.formats.ModelFormat;
import dev.kuiper.render.model.internal.isolation.ImportReport;
import dev.kuiper.render.model.internal.source.FileSource;
import dev.kuiper.render.model.internal.source.ImportedFile;
import dev.kuiper.render.model.internal.source.ParseGuard;
import dev.kuiper.render.model.internal.source.Purpose;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelsTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    private ImportedFile read(String name, String text) {
        return ModelFormat.read(
                new FileSource(Fixtures.write(folder.resolve(name), text)),
                Purpose.LEVEL,
                warnings::add,
                ParseGuard.NONE);
    }

    private static void assertNear(Vector3dc actual, double x, double y, double z) {
        assertThat(actual.distance(x, y, z)).as("from %s", actual).isLessThan(2e-3);
    }

    private static Vector3d forward(SceneCamera.Key key) {
        return key.orientation().transform(new Vector3d(0, 0, -1));
    }

    private static Vector3d positionAt(SceneCamera camera, double seconds) {
        int next = 1;
        while (camera.path().get(next).seconds() < seconds) {
            next++;
        }
        SceneCamera.Key from = camera.path().get(next - 1);
        SceneCamera.Key to = camera.path().get(next);
        return from.position()
                .lerp(to.position(), (seconds - from.seconds()) / (to.seconds() - from.seconds()), new Vector3d());
    }

    /** A camera 10 along Z of a rig, which has keys at 0 and 2 seconds. */
    private SceneCamera onRig(String path, String interpolation, float... values) {
        GltfFixture gltf = new GltfFixture();
        int width = path.equals("rotation") ? 4 : 3;
        int times = gltf.accessor("SCALAR", FLOAT, 2, Fixtures.floats(0, 2));
        int keys = gltf.accessor("VEC" + width, FLOAT, values.length / width, Fixtures.floats(values));
        gltf.set("/nodes", "[{'mesh': 0}, {'children': [2]}, {'name': 'eye', 'camera': 0, 'translation': [0, 0, 10]}]")
                .set("/cameras", "[{'perspective': {'yfov': 0.5}}]")
                .set(
                        "/animations",
                        "[{'channels': [{'sampler': 0, 'target': {'node': 1, 'path': '" + path + "'}}],"
                                + "'samplers': [{'input': " + times + ", 'output': " + keys + ", 'interpolation': '"
                                + interpolation + "'}]}]");
        return read("rig.gltf", gltf.text()).cameras().get(0);
    }

    @Test
    void gltfKeysAreBaked() {
        SceneCamera linear = onRig("translation", "LINEAR", 0, 0, 0, 8, 0, 0);
        assertThat(linear.path()).hasSize(2);
        assertNear(positionAt(linear, 0.5), 2, 0, 10);
        SceneCamera step = onRig("translation", "STEP", 0, 0, 0, 8, 0, 0);
        assertNear(positionAt(step, 1.99), 0, 0, 10);
        assertNear(positionAt(step, 2), 8, 0, 10);
        SceneCamera cubic = onRig("translation", "CUBICSPLINE", 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 4, 8, 0, 0, 0, 0, 0);
        assertNear(positionAt(cubic, 0.5), 1.25, 1.125, 9.625);
        SceneCamera orbit = onRig("rotation", "LINEAR", 0, 0, 0, 1, 0, 0.7071068f, 0, 0.7071068f);
        assertNear(positionAt(orbit, 2.0 / 3), 5, 0, 8.660);
        assertNear(forward(orbit.path().get(orbit.path().size() - 1)), -1, 0, 0);
        assertThat(warnings).isEmpty();
    }

    @Test
    void brokenKeysLeaveTheCameraStillWithAWarning() {
        assertThat(onRig("translation", "LINEAR", 0, 0, 0, Float.NaN, 0, 0).path())
                .hasSize(1);
        assertThat(warnings).singleElement().asString().contains("animation", "not finite");
    }

    @Test
    void transformsAndCamerasCrossFromTheChildInDoubles() {
        String text = new GltfFixture()
                .set("/meshes/0/name", "'slab'")
                .set("/cameras", "[{'name': 'map', 'orthographic': {}}, {'perspective': {'yfov': 0.5}}]")
                .set(
                        "/nodes",
                        "[{'translation': [50000.001, 0, 0], 'rotation': [0, 0.6, 0, 0.8], 'children': [1, 2, 3]},"
                                + "{'name': 'wall', 'mesh': 0, 'matrix': [-2, 0, 0, 0, 0.3, 1, 0, 0, 0, 0, 3, 0, 7, 8, 9, 1]},"
                                + "{'name': 'eye', 'camera': 1, 'scale': [-2, 3, 4]}, {'camera': 0, 'scale': [0, 0, 0]}]")
                .text();
        List<Double> shares = new ArrayList<>();

        Scene scene = ModelLoader.loadScene(
                Fixtures.write(folder.resolve("far.gltf"), text), warnings::add, (task, done) -> shares.add(done));

        Matrix4d expected = new Matrix4d()
                .translation(50000.001, 0, 0)
                .rotateY(2 * Math.asin(0.6))
                .mul(new Matrix4d(-2, 0, 0, 0, 0.3, 1, 0, 0, 0, 0, 3, 0, 7, 8, 9, 1));
        assertThat(scene.objects().get(0).transform().get(new double[16]))
                .containsExactly(expected.get(new double[16]), within(1e-9));
        assertThat(scene.objects().get(0).name()).isEqualTo("wall");
        assertThat(scene.models().get(0).name()).isEqualTo("slab");
        assertThat(scene.cameras()).extracting(SceneCamera::name).containsExactly("map", "eye");
        assertThat(scene.cameras()).extracting(SceneCamera::fovY).containsExactly(Math.toRadians(60), 0.5);
        assertNear(forward(scene.cameras().get(0).path().get(0)), 0, 0, -1);
        assertNear(forward(scene.cameras().get(1).path().get(0)), -0.96, 0, -0.28);
        assertThat(shares).isSorted().startsWith(0.0).endsWith(1.0);
    }

    @Test
    void aColladaCameraFollowsItsUnitsAxisAndKeys() {
        String text = Fixtures.DAE.replace("<library_visual_scenes>", """
                        <library_cameras><camera id="c"><optics><technique_common><perspective>
                          <xfov sid="xfov">90</xfov><aspect_ratio>2</aspect_ratio>
                        </perspective></technique_common></optics></camera></library_cameras>
                        <library_animations><animation id="move">
                          <source id="t"><float_array id="ta" count="2">0 3</float_array><technique_common>
                            <accessor source="#ta" count="2"><param name="TIME" type="float"/></accessor>
                          </technique_common></source>
                          <source id="x"><float_array id="xa" count="2">2 20</float_array><technique_common>
                            <accessor source="#xa" count="2"><param name="X" type="float"/></accessor>
                          </technique_common></source>
                          <sampler id="k"><input semantic="INPUT" source="#t"/><input semantic="OUTPUT" source="#x"/></sampler>
                          <channel source="#k" target="e/at.X"/>
                        </animation></library_animations>
                        <library_visual_scenes>""").replace("</visual_scene>", """
                        <node id="e" name="eye"><translate sid="at">2 4 6</translate><instance_camera url="#c"/></node>
                        </visual_scene>""");

        SceneCamera camera = read("eye.dae", text).cameras().get(0);

        assertThat(camera.name()).isEqualTo("eye");
        assertThat(camera.fovY()).isCloseTo(2 * Math.atan(0.5), within(1e-6));
        assertNear(forward(camera.path().get(0)), 0, -1, 0);
        assertNear(positionAt(camera, 1), 4, 3, -2);
    }

    @Test
    void anFbxCameraLooksAlongXAndFollowsItsKeys() {
        String text = Fixtures.FBX.replace("}\nConnections: {", """
                  Model: 3, "Model::eye", "Camera" {
                    Version: 232
                    Properties70: {
                      P: "Lcl Translation", "Lcl Translation", "", "A",100,200,300
                    }
                  }
                  NodeAttribute: 4, "NodeAttribute::", "Camera" {
                    Properties70: {
                      P: "FieldOfView", "FieldOfView", "", "A",90
                      P: "AspectWidth", "double", "Number", "",200
                      P: "AspectHeight", "double", "Number", "",100
                    }
                  }
                  AnimationStack: 5, "AnimStack::take", "" {
                  }
                  AnimationLayer: 6, "AnimLayer::base", "" {
                  }
                  AnimationCurveNode: 7, "AnimCurveNode::T", "" {
                  }
                  AnimationCurve: 8, "AnimCurve::", "" {
                    KeyTime: *2 {
                      a: 0,92372316000
                    }
                    KeyValueFloat: *2 {
                      a: 100,900
                    }
                  }
                }
                Connections: {
                  C: "OO",3,0
                  C: "OO",4,3
                  C: "OO",6,5
                  C: "OO",7,6
                  C: "OP",7,3, "Lcl Translation"
                  C: "OP",8,7, "d|X"
                """);

        SceneCamera camera = read("eye.fbx", text).cameras().get(0);

        assertThat(camera.name()).isEqualTo("eye");
        assertThat(camera.fovY()).isCloseTo(2 * Math.atan(0.5), within(1e-6));
        assertNear(forward(camera.path().get(0)), 1, 0, 0);
        assertNear(positionAt(camera, 1), 5, 2, 3);
    }

    @Test
    void aLevelPaysOnceForASharedMesh() {
        GltfFixture gltf = new GltfFixture();
        byte[] indices = new byte[30_000];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = (byte) (i % 3);
        }
        String text = gltf.set(
                        "/meshes/0/primitives/0/indices",
                        "" + gltf.accessor("SCALAR", GltfFixture.UNSIGNED_BYTE, indices.length, indices))
                .set("/nodes", Collections.nCopies(1001, "{'mesh': 0}").toString())
                .text();

        assertThat(read("many.gltf", text).model().triangles()).isEqualTo(10_010_000);
        assertThatThrownBy(() -> ModelLoader.load(folder.resolve("many.gltf"), warnings::add))
                .hasMessageContaining("10,000,000 triangles")
                .isInstanceOfSatisfying(Failure.class, refusal -> assertThat(ImportReport.fitsLevel(refusal))
                        .isTrue());
    }

    @Test
    void anInterruptEndsTheLoad() {
        Path file = Fixtures.write(folder.resolve("plate.obj"), Fixtures.OBJ);

        assertThatThrownBy(() -> ModelLoader.loadScene(file, warnings::add, (task, done) -> Thread.currentThread()
                        .interrupt()))
                .hasMessageContaining("cancelled");

        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void theSharedCityIsNotCut() {
        Path city = Path.of("../../../shared/scenes/city.gltf");
        assumeTrue(Files.exists(city));

        Scene scene = ModelLoader.loadScene(city, warnings::add, (task, done) -> {});

        assertThat(scene.objects()).hasSize(3073);
        assertThat(scene.models()).hasSize(9);
    }
}
