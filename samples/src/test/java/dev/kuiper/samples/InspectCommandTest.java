package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.Fork;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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
                        "schema", "triangles", "nodes", "box", "sphere", "mergedSphere", "cameras", "warnings");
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
