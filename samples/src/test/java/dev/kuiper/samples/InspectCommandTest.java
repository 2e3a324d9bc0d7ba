package dev.kuiper.samples;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.Fork;
import dev.kuiper.samples.kit.Json;
import dev.kuiper.samples.kit.Worm;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectCommandTest {
    /** Two thin parts side by side, whose merged sphere has radius 5 where 4.12 would do. */
    private static final String RAILS =
            "o left\nv -1 -4 0\nv -1 4 0\nv -0.9 0 0\nf 1 2 3\no right\nv 1 -4 0\nv 1 4 0\nv 0.9 0 0\nf 4 5 6\n";

    @TempDir
    Path folder;

    private Path rails(String firstLine) throws IOException {
        return Files.writeString(folder.resolve("rails.obj"), firstLine + "\n" + RAILS);
    }

    @Test
    void printsTheTreeAndTheBounds() throws IOException {
        assertThat(Cli.kuiper("inspect", rails("")).succeeded().out())
                .contains("  left  (1 triangle)", "(-1, -4, 0) to (1, 4, 0)", "radius 4.1231", "21.3% larger");
    }

    @Test
    void printsJson() throws IOException {
        JsonNode report = new ObjectMapper()
                .readTree(Cli.kuiper("inspect", rails("mtllib gone.mtl"), "--json")
                        .succeeded()
                        .out());
        assertThat(report.fieldNames())
                .toIterable()
                .containsExactly(
                        "schema",
                        "triangles",
                        "nodes",
                        "box",
                        "sphere",
                        "mergedSphere",
                        "animations",
                        "cameras",
                        "warnings");
        assertThat(report.get("nodes").toString()).isEqualTo("[\"left\",\"right\"]");
        assertThat(report.at("/mergedSphere/radius").asDouble()).isCloseTo(5, within(1e-4));
        assertThat(report.at("/warnings/0").asText()).contains("gone.mtl");
    }

    @Test
    void listsCameras() throws IOException {
        Path file = Files.writeString(folder.resolve("eye.gltf"), """
                {"asset": {"version": "2.0"}, "cameras": [{"perspective": {"yfov": 1}}],
                 "nodes": [{"mesh": 0}, {"name": "eye", "camera": 0, "translation": [1, 2, 3]}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
                 "accessors": [{"bufferView": 0, "componentType": 5121, "count": 3, "type": "VEC3"}],
                 "bufferViews": [{"buffer": 0, "byteLength": 9}],
                 "buffers": [{"byteLength": 9, "uri": "data:;base64,AAAAAQAAAAEA"}]}
                """);
        assertThat(Cli.kuiper("inspect", file).succeeded().out()).contains("eye, 57 degrees high, at (1, 2, 3)");
    }

    @Test
    void listsClips() throws IOException {
        Path worm = Worm.write(folder);
        assertThat(inspect(worm).get("animations").toString())
                .isEqualTo("[{\"name\":\"Bend\",\"seconds\":1.0},{\"name\":\"Swell\",\"seconds\":2.0}]");
        assertThat(Cli.kuiper("inspect", worm).succeeded().out()).contains("animation 1      Swell, 2 s");
    }

    @Test
    void givesTheBoundsAtAMoment() throws IOException {
        Path worm = Worm.write(folder);
        double[] rest = {-0.25, 0, -0.25, 0.25, 2, 0.25};
        double[] bent = {-1, 0, -0.25, 0.25, 1.25, 0.25};
        assertThat(box(inspect(worm))).containsExactly(rest, within(1e-5));
        assertThat(box(inspect(worm, "--animation=none", "--at=1"))).containsExactly(rest, within(1e-5));
        assertThat(box(inspect(worm, "--at=1"))).containsExactly(bent, within(1e-5));
        assertThat(box(inspect(worm, "--animation=swell", "--at=0.5")))
                .containsExactly(new double[] {-0.25, 0, -0.375, 0.25, 2, 0.375}, within(1e-5));

        JsonNode late = inspect(worm, "--animation=0", "--at=7");
        assertThat(box(late)).containsExactly(bent, within(1e-5));
        assertThat(late.at("/warnings/0").asText()).contains("ends at 1 s");
    }

    @Test
    void givesAFarModelsBoundsInItsFilesCoordinates() throws IOException {
        Path worm = Worm.write(folder);
        Files.writeString(
                worm, Files.readString(worm).replace("\"foot\",", "\"foot\", \"translation\": [50000000.5, 0, 0],"));
        assertThat(box(inspect(worm, "--at=1")))
                .containsExactly(new double[] {49_999_999.5, 0, -0.25, 50_000_000.75, 1.25, 0.25}, within(1e-4));
        assertThat(Cli.kuiper("inspect", worm).succeeded().out()).contains("(50000000.25, 0, -0.25)");
    }

    @Test
    void meetsTheKnownPosesOfKhronosModels() throws IOException {
        Path poses = Path.of("..", "..", "shared", "khronos", "poses.json");
        assumeTrue(Files.exists(poses), "There is no " + poses);
        assertThat(Json.read(poses).root()).isNotEmpty().allSatisfy(known -> {
            double[] box = numbers(known.get("box_min"), known.get("box_max"));
            double diagonal = Vector3d.distance(box[0], box[1], box[2], box[3], box[4], box[5]);
            JsonNode report = inspect(
                    poses.resolveSibling(known.get("file").asText()),
                    "--animation=" + known.get("animation").asText(),
                    "--at=" + known.get("at").asText());
            assertThat(box(report)).containsExactly(box, within(0.002 * diagonal));
        });
    }

    @Test
    void refusesAClipOrAMomentThatIsNotThere() throws IOException {
        Path worm = Worm.write(folder);
        Cli.kuiper("inspect", worm, "--animation=Fly").refused(2, "no clip 'Fly'", "0 'Bend', 1 'Swell'");
        Cli.kuiper("inspect", rails(""), "--animation=0").refused(2, "rails.obj", "no animations");
        Cli.kuiper("inspect", rails(""), "--at=1").refused(2, "rails.obj", "leave out --at");
        for (String bad : List.of("-1", "NaN", "soon")) {
            Cli.kuiper("inspect", worm, "--at=" + bad).refused(2, "--at must be", bad);
        }
    }

    @Test
    void foldsALongTreeAndCountsWhatItLeavesOut() throws IOException {
        String many = IntStream.range(0, 500)
                .mapToObj(i -> "o n" + i + "\nv " + i + " 0 0\nv 0 1 0\nv 0 0 1\nf -3 -2 -1\n")
                .collect(joining());
        Path file = Files.writeString(folder.resolve("many.obj"), many);
        String out = Cli.kuiper("inspect", file).succeeded().out();
        long left =
                500 - out.lines().filter(line -> line.endsWith("(1 triangle)")).count();
        assertThat(out.lines()).hasSizeBetween(20, 50);
        assertThat(out).contains("... " + left + " more nodes  (" + left + " triangles)", "--json lists every name");
        assertThat(inspect(file).get("nodes")).hasSize(500);
    }

    private static JsonNode inspect(Path file, String... options) {
        Object[] words = Stream.concat(Stream.of("inspect", file, "--json"), Stream.of(options))
                .toArray();
        return Json.parse(Cli.kuiper(words).succeeded().out()).root();
    }

    private static double[] box(JsonNode report) {
        return numbers(report.at("/box/min"), report.at("/box/max"));
    }

    private static double[] numbers(JsonNode... arrays) {
        return Stream.of(arrays)
                .flatMap(JsonNode::valueStream)
                .mapToDouble(JsonNode::asDouble)
                .toArray();
    }

    @Test
    void refusesInOneLine() throws IOException {
        Cli.kuiper("inspect", rails("v nan 0 0")).refused(2, "rails.obj", "not finite");
    }

    @Test
    void findsUnicodeNamesInAnAsciiLocale() throws IOException {
        Files.writeString(Path.of(URI.create(folder.toUri() + "%E9%8F%A1.mtl")), "newmtl a\n");
        try (Fork fork = new Fork(
                folder, Map.of("LC_ALL", "C"), List.of(), Cli.class, "inspect", rails("mtllib 鏡.mtl"), "--json")) {
            assertThat(fork.outcome().succeeded().out()).contains("\"warnings\":[]");
        }
    }
}
