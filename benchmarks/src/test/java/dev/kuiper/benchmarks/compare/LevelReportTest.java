package dev.kuiper.benchmarks.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kuiper.samples.freecam.Freecam;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code compare} adds for a level. */
class LevelReportTest {
    private static final Path VILLAGE = Path.of("..", "assets", "village.gltf");
    private static final String BLIND = "sees next to nothing";

    @TempDir
    Path folder;

    private JsonNode pageData() throws IOException {
        Matcher data =
                Pattern.compile("id=\"data\">(.*?)</script>").matcher(Files.readString(folder.resolve("report.html")));
        assertThat(data.find()).isTrue();
        return new ObjectMapper().readTree(data.group(1));
    }

    @Test
    void thePageHasTheMapThePathAndTheCostliestMeshes() throws IOException {
        Comparison comparison = Comparison.of(
                        Freecam.ENTRY, folder, "--culling cpu,occlusion --frames 5 --scene", VILLAGE)
                .ended(0);
        assertThat(comparison.err()).doesNotContain(BLIND);
        assertThat(comparison.number("/runs/1/visible")).isLessThan(comparison.number("/runs/0/visible") / 2);

        JsonNode level = pageData().get("level");
        assertThat(level.get("path")).hasSize(5).allSatisfy(point -> {
            assertThat(point.get("x").asDouble()).isBetween(0.1, 0.9);
            assertThat(point.get("y").asDouble()).isBetween(0.1, 0.9);
        });
        // Each round is one frame, so the meshes' triangles add up to the run's.
        assertThat(level.get("triangles").asDouble()).isCloseTo(comparison.number("/runs/1/triangles"), within(1e-6));
        assertThat(level.get("meshes")
                        .valueStream()
                        .map(mesh -> -mesh.get("triangles").asDouble())
                        .toList())
                .hasSizeGreaterThan(3)
                .isSorted();
        assertThat(level.get("map").asText())
                .as("a picture with something in it")
                .hasSizeGreaterThan(50_000);
    }

    @Test
    void camerasCanBeChosenAndCompared() throws IOException {
        Comparison comparison = Comparison.of(
                        Freecam.ENTRY, folder, "--culling cpu --frames 1 --vary camera=walk,overview --scene", VILLAGE)
                .ended(0);
        assertThat(comparison.report().at("/runs/0/options/camera").asText()).isEqualTo("walk");
        assertThat(comparison.report().at("/runs/1/options/camera").asText()).isEqualTo("overview");
        assertThat(comparison.report().at("/runs/1/options/scene").asText()).isEqualTo("village.gltf");
    }

    @Test
    void overlappingFacesAreNamedAsTheCauseOfDifferentPictures() throws IOException {
        // Two posters in the plane of a wall. They come into view a frame after it, so occlusion draws them last.
        Path level = Files.writeString(folder.resolve("posters.obj"), """
                o left
                v -4 -1 0 1 0 0
                v -2 -1 0 1 0 0
                v -2 1 0 1 0 0
                f -3 -2 -1
                o wall
                v -64 -64 0 0 1 0
                v 64 -64 0 0 1 0
                v 0 64 0 0 1 0
                f -3 -2 -1
                o right
                v 2 -1 0 0 0 1
                v 4 -1 0 0 0 1
                v 4 1 0 0 0 1
                f -3 -2 -1
                """);
        Path script = Files.writeString(folder.resolve("cut.txt"), "0 CAMERA 0 30 8 0 30 0\n1 CAMERA 0 0 8 0 0 0");
        assertThat(Comparison.of(
                                Freecam.ENTRY,
                                folder,
                                "--culling off,occlusion --frames 2 --scene",
                                level,
                                "--input",
                                script)
                        .ended(1)
                        .err())
                .contains("faces of the level that overlap in one plane");
    }

    @Test
    void aTourThatLooksAtTheSkyGetsAWarning() throws IOException {
        Path script = Files.writeString(folder.resolve("sky.txt"), "0 CAMERA 0 90 0 0 200 1");
        assertThat(Comparison.of(Freecam.ENTRY, folder, "--frames 2 --scene", VILLAGE, "--input", script)
                        .ended(0)
                        .err())
                .contains(BLIND);
    }
}
