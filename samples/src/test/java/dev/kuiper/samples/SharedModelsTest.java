package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.Pictures;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Other people's models, from {@code ../shared/models} or {@code -Dmodels=FOLDER}. Skipped without the folder. */
class SharedModelsTest {
    private static final Path MODELS = Path.of(System.getProperty("models", "../../shared/models"));
    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    Path folder;

    private static Stream<DynamicTest> eachModel(Check check) throws IOException {
        assumeTrue(Files.exists(MODELS.resolve("expected.json")), "there are no shared models");
        return JSON.readTree(MODELS.resolve("expected.json").toFile())
                .valueStream()
                .map(expected -> DynamicTest.dynamicTest(expected.get("file").asText(), () -> {
                    String name = expected.get("file").asText();
                    assumeTrue(
                            Charset.forName(System.getProperty("native.encoding"))
                                    .newEncoder()
                                    .canEncode(name),
                            "this locale cannot spell the name");
                    check.run(MODELS.resolve(name), expected);
                }));
    }

    private interface Check {
        void run(Path model, JsonNode expected) throws IOException;
    }

    @TestFactory
    Stream<DynamicTest> matchTheirKnownMeasures() throws IOException {
        return eachModel((model, expected) -> {
            JsonNode report = JSON.readTree(
                    Cli.kuiper("inspect", model, "--json").succeeded().out());
            double radius = expected.get("min_sphere_radius").asDouble();
            assertThat(report.get("triangles")).isEqualTo(expected.get("triangles"));
            assertThat(report.at("/sphere/radius").asDouble()).isCloseTo(radius, within(1e-3 * radius));
            for (String corner : List.of("min", "max")) {
                assertThat(numbers(report.get("box").get(corner)))
                        .containsExactly(numbers(expected.get("box_" + corner)), within(1e-4 * radius));
            }
            assertThat(report.get("nodes").valueStream().toList()).containsAll(expected.get("node_names"));
            assertThat(report.get("warnings"))
                    .hasSize(expected.get("covers").toString().contains("missing") ? 1 : 0);
        });
    }

    private static double[] numbers(JsonNode array) {
        return array.valueStream().mapToDouble(JsonNode::asDouble).toArray();
    }

    @TestFactory
    Stream<DynamicTest> showAsTheShipUnderValidation() throws IOException {
        Path speck = Files.writeString(folder.resolve("speck.obj"), "v -1 0 0\nv 0 0 0\nv 1 0 0\nf 1 2 3\n");
        assumeTrue(Files.exists(MODELS), "there are no shared models");
        int[] noShip = render(speck);
        return eachModel((model, expected) -> {
            int[] pixels = render(model);
            assertThat(IntStream.range(0, pixels.length)
                            .filter(i -> pixels[i] != noShip[i])
                            .count())
                    .isGreaterThan(20);
        });
    }

    private int[] render(Path ship) throws IOException {
        Path file = folder.resolve("ship.png");
        Cli.kuiper(
                        "run",
                        "asteroids",
                        "--headless",
                        "--validate",
                        "--frames",
                        1,
                        "--count",
                        1,
                        "--size",
                        "160x90",
                        "--ship",
                        ship,
                        "--model",
                        ship,
                        "--screenshot",
                        file)
                .succeeded();
        var picture = Pictures.read(file);
        return IntStream.range(0, 160 * 90)
                .map(i -> picture.rgb(i % 160, i / 160))
                .toArray();
    }
}
