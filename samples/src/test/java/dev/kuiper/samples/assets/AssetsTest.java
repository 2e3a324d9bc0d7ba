package dev.kuiper.samples.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.ModelLoader;
import dev.kuiper.spatial.bounds.Box;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class AssetsTest {
    static Stream<Named<Model>> models() {
        return Assets.all().stream().map(model -> Named.of(model.name(), model));
    }

    @Test
    void theVillageIsWhatTheGeneratorWrites() throws IOException {
        assertThat(Files.readString(Path.of("..", "assets", Village.FILE)).equals(Gltf.of(new Village())))
                .withFailMessage("assets/%s differs from its generator. Run scripts/assets.", Village.FILE)
                .isTrue();
    }

    @ParameterizedTest
    @MethodSource("models")
    void theFileIsWhatTheGeneratorWrites(Model model) throws IOException {
        List<String> file = Files.readAllLines(Path.of("..", "assets", model.name()));

        assertThat(file.equals(Gltf.of(model).lines().toList()))
                .withFailMessage("assets/%s differs from its generator. Run scripts/assets.", model.name())
                .isTrue();
    }

    @ParameterizedTest
    @MethodSource("models")
    void theLoaderReadsWhatWasBuilt(Model built) {
        Model loaded = load(built.name());

        assertThat(loaded.triangles()).isEqualTo(built.triangles());
        assertThat(tree(loaded)).containsExactlyInAnyOrderElementsOf(tree(built));
        assertThat(looks(loaded)).containsExactlyInAnyOrderElementsOf(looks(built));
        assertThat(extent(loaded.box())).containsExactly(extent(built.box()), within(1e-5f));
    }

    @ParameterizedTest
    @MethodSource("models")
    void normalsAreOfUnitLengthAndOnTheFrontOfTheirTriangles(Model model) {
        for (Model.Part part : model.parts()) {
            Mesh mesh = part.mesh();
            int[] indices = mesh.indices();
            for (int i = 0; i < indices.length; i++) {
                int first = i - i % 3;
                Vector3f origin = vector(mesh.positions(), indices[first]);
                Vector3f front = vector(mesh.positions(), indices[first + 1])
                        .sub(origin)
                        .cross(vector(mesh.positions(), indices[first + 2]).sub(origin));
                Vector3f normal = vector(mesh.normals(), indices[i]);
                assertThat(normal.length()).isCloseTo(1, within(1e-5f));
                assertThat(normal.dot(front))
                        .as(model.nodes().get(part.node()).name())
                        .isPositive();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ship.gltf,        2500, -3.11, -0.56, -3.5,  3.11, 1.19, 3.5",
        "robot.gltf,       3500, -0.52,  0,    -0.52, 0.73, 1.66, 0.52",
        "maze-wall.gltf,    119, -1.6,   0,    -0.25, 1.6,  1.3,  0.25",
        "maze-pillar.gltf,  119, -0.4,   0,    -0.4,  0.4,  1.6,  0.4",
        "maze-goal.gltf,    500, -1.19,  0,    -1.19, 1.19, 3,    1.19",
        "maze-ball.gltf,    900, -0.5,  -0.5,  -0.5,  0.5,  0.5,  0.5",
        "maze-block.gltf,   300, -1.5,  -0.2,  -0.2,  1.5,  0.2,  0.2"
    })
    void hasTheSizeThatTheSamplesCountOn(
            String file, int mostTriangles, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        Model model = load(file);

        assertThat(model.triangles()).isLessThanOrEqualTo(mostTriangles);
        assertThat(model.parts()).hasSizeGreaterThan(1);
        assertThat(extent(model.box()))
                .containsExactly(new float[] {minX, minY, minZ, maxX, maxY, maxZ}, within(0.01f));
    }

    @Test
    void theRobotsPartsHangFromTheirParentsAndItsLeftIsPositiveX() {
        Model robot = load("robot.gltf");

        assertThat(tree(robot))
                .containsExactlyInAnyOrder(
                        "body",
                        "body/head",
                        "body/head/eyes",
                        "body/head/drone",
                        "body/arm_left",
                        "body/arm_left/hand_left",
                        "body/arm_right",
                        "body/arm_right/hand_right",
                        "body/wheel_front_left",
                        "body/wheel_front_right",
                        "body/wheel_rear_left",
                        "body/wheel_rear_right");
        assertThat(robot.nodes())
                .filteredOn(node -> node.name().endsWith("_left"))
                .allMatch(node -> node.transform().m30() > 0);
        assertThat(robot.nodes())
                .filteredOn(node -> node.name().contains("_front_"))
                .allMatch(node -> node.transform().m32() > 0);
    }

    private static Model load(String file) {
        List<String> warnings = new ArrayList<>();
        Model model = ModelLoader.loadAsset(file, warnings::add);
        assertThat(warnings).isEmpty();
        return model;
    }

    private static List<String> tree(Model model) {
        List<String> paths = new ArrayList<>();
        model.nodes()
                .forEach(node ->
                        paths.add(node.parent() < 0 ? node.name() : paths.get(node.parent()) + "/" + node.name()));
        return paths;
    }

    /** For each part: its node, its finish to two places, and its vertices' colours. */
    private static List<List<?>> looks(Model model) {
        return model.parts().stream()
                .<List<?>>map(part -> List.of(
                        model.nodes().get(part.node()).name(),
                        Math.round(100 * part.material().specular()),
                        Math.round(100 * part.material().glow().green()),
                        Arrays.stream(part.mesh().colors())
                                .distinct()
                                .sorted()
                                .boxed()
                                .toList()))
                .toList();
    }

    private static float[] extent(Box box) {
        return new float[] {box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()};
    }

    private static Vector3f vector(float[] values, int vertex) {
        return new Vector3f(values[3 * vertex], values[3 * vertex + 1], values[3 * vertex + 2]);
    }
}
