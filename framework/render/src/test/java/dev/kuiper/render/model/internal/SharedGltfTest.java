package dev.kuiper.render.model.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Pose;
import dev.kuiper.spatial.bounds.Box;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Other people's glTF files, from {@code ../shared}. Skipped without the folder. */
class SharedGltfTest {
    private static final Path SHARED = Path.of("../../../shared");

    private static Stream<JsonNode> cases(String file) throws IOException {
        assumeTrue(Files.exists(SHARED.resolve(file)), "there are no shared models");
        return new ObjectMapper().readTree(SHARED.resolve(file).toFile()).valueStream();
    }

    private static void assertBox(Box box, JsonNode min, JsonNode max, double shareOfDiagonal) {
        double[] expected = Stream.concat(min.valueStream(), max.valueStream())
                .mapToDouble(JsonNode::asDouble)
                .toArray();
        double diagonal = new Vector3d(expected).distance(expected[3], expected[4], expected[5]);
        assertThat(new double[] {box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()})
                .containsExactly(expected, within(shareOfDiagonal * diagonal));
    }

    @TestFactory
    Stream<DynamicTest> posesHaveTheirKnownBoxes() throws IOException {
        return cases("khronos/poses.json").map(known -> DynamicTest.dynamicTest(known.toString(), () -> {
            Model model = Fixtures.read(SHARED.resolve("khronos").resolve(known.get("file").asText()));
            Pose pose = new Pose(model)
                    .play(model.clips().get(known.get("animation").asInt()), known.get("at").asDouble());
            Box box = model.parts().stream()
                    .map(part -> Box.around(pose.positions(part)))
                    .reduce(Box.EMPTY, Box::merge);
            assertBox(box, known.get("box_min"), known.get("box_max"), 0.002);
        }));
    }

    @TestFactory
    Stream<DynamicTest> reportedCasesAreReadRightlyOrNamed() throws IOException {
        return cases("import-cases/expected.json")
                .filter(known -> known.get("file").asText().endsWith(".gltf"))
                .map(known -> DynamicTest.dynamicTest(known.get("file").asText(), () -> {
                    List<String> warnings = new ArrayList<>();
                    Model model = Fixtures.read(
                            SHARED.resolve("import-cases").resolve(known.get("file").asText()), warnings::add);
                    if (known.has("or_names")) {
                        assertThat(warnings).singleElement().asString().contains(known.get("or_names").asText());
                        return;
                    }
                    assertThat(warnings).isEmpty();
                    assertThat(model.triangles()).isEqualTo(known.get("triangles").asLong());
                    if (known.has("box")) {
                        assertBox(model.box(), known.at("/box/0"), known.at("/box/1"), 1e-6);
                    }
                }));
    }
}
