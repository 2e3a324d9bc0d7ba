package dev.kuiper.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that version 1.0 wrote must work in every later one. They are never written afresh. */
class StoredFilesTest {
    private static final Path STORED = Path.of("src/test/resources/stored/1.0");

    /** These depend on the picture's size and on the moment shown, and not on the simulation alone. */
    private static final List<String> COUNTERS = List.of("visible", "drawCalls", "triangles");

    private final ObjectMapper json = new ObjectMapper();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"asteroids", "flight", "maze", "freecam", "robot"})
    void aRecordingReplaysToTheStateThatWasStoredWithIt(String sample) throws IOException {
        Path state = folder.resolve("state.json");
        kuiper(
                "run",
                sample,
                "--headless",
                "--size=16x9",
                "--input=" + STORED.resolve(sample + ".txt"),
                "--state=" + state);

        ObjectNode stored =
                (ObjectNode) json.readTree(STORED.resolve(sample + ".json").toFile());
        assertHolds(json.readTree(state.toFile()), stored.remove(COUNTERS), sample);
    }

    @Test
    void aReportServesAsABaseline() {
        String out = kuiper(
                "compare",
                "--count=40",
                "--frames=2",
                "--size=64x36",
                "--tolerance=999999",
                "--baseline=" + STORED.resolve("report.json"));

        assertThat(out).contains("off at count 40, lod on takes", "cpu at count 40, lod on takes");
    }

    @Test
    void aReportWithNoOptionsIsTheBaselineOfTheVariantThatItWas() {
        String out = kuiper(
                "compare",
                "--count=40",
                "--frames=2",
                "--size=64x36",
                "--culling=cpu",
                "--vary=collision=exact,sphere",
                "--vary=seed=2,1",
                "--tolerance=999999",
                "--baseline=" + STORED.resolve("report.json"));

        assertThat(out)
                .containsOnlyOnce("than in the baseline")
                .contains("cpu at count 40, lod on, collision=sphere, seed=1 takes")
                .doesNotContain("baseline's seed");
    }

    @Test
    void aReportWithNoOptionsIsComparedWithTheDefaultsAndOpensInDiff() {
        String old = STORED.resolve("report.json").toString();
        String warning = "'s motion was \"still\", and now it is \"drift\".";

        assertThat(kuiper(
                        "compare",
                        "--count=40",
                        "--frames=2",
                        "--size=64x36",
                        "--motion=drift",
                        "--tolerance=999999",
                        "--baseline=" + old,
                        "--out=" + folder))
                .contains("does not record the sample's own options", warning);
        assertThat(kuiper("diff", old, folder.toString()))
                .contains(warning, "off at count 40, lod on", "cpu at count 40, lod on")
                .containsPattern("frame ms +9.836 ")
                .containsPattern("scene +1.487 ");
    }

    /** A state may gain fields, and keeps those that it had. */
    private static void assertHolds(JsonNode now, JsonNode stored, String path) {
        if (stored.isObject()) {
            stored.properties()
                    .forEach(field ->
                            assertHolds(now.path(field.getKey()), field.getValue(), path + "." + field.getKey()));
        } else {
            assertThat(now.toString()).as(path).isEqualTo(stored.toString());
        }
    }

    private static String kuiper(String... arguments) {
        StringWriter printed = new StringWriter();
        PrintWriter writer = new PrintWriter(printed);
        int status = Main.execute(writer, writer, arguments);
        assertThat(status).as(printed::toString).isZero();
        return printed.toString();
    }
}
