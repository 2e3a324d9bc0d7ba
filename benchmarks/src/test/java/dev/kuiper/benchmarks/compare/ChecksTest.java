package dev.kuiper.benchmarks.compare;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.draw.CullingTechnique;
import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults are planted, and the comparison must notice each. */
class ChecksTest {
    private static final String RUN =
            "{\"culling\": \"cpu\", \"lod\": true, \"count\": 10, \"frameMs\": {\"mean\": 9000}}";
    private static final String SLOW_BASELINE =
            "{\"schema\": 1, \"sample\": \"row\", \"environment\": {\"device\": \"Abacus\"}, \"runs\": [" + RUN + "]}";

    @TempDir
    Path folder;

    @Test
    void aKnownDelayShowsInItsOwnColumnAndTripsTheBaseline() throws IOException {
        Path old = folder.resolve("old/report.json");
        Comparison.of(Row.ENTRY, old.getParent(), "--culling cpu --frames 10").ended(0);

        Comparison slow = Comparison.of(Row.ENTRY, folder, "--culling cpu --frames 10 --delay 100 --baseline", old)
                .ended(1);
        assertThat(slow.err())
                .contains("slower than " + old + " by more than 10%: cpu at count 10, lod on takes ", "% more time");
        assertThat(slow.number("/runs/0/cpuMs/p50")).isBetween(100.0, 150.0);
        assertThat(slow.number("/runs/0/frameMs/p50")).isGreaterThanOrEqualTo(100);
        assertThat(slow.number("/runs/0/cullMs/p50")).isLessThan(50);
        assertThat(slow.number("/runs/0/gpuMs/p50")).isLessThan(50);

        Comparison.of(
                        Row.ENTRY,
                        folder,
                        "--culling cpu --frames 10 --delay 100 --tolerance 999999% --baseline",
                        Files.copy(old, folder.resolve("again.json")))
                .ended(0);
    }

    @Test
    void aCullerThatDropsAnObjectFailsThePictureCheckAndLeavesTheEvidence() throws IOException {
        Comparison dropped =
                Comparison.of(Row.ENTRY, folder, "--frames 2 --drop on").ended(1);

        assertThat(dropped.err()).contains("picture differs", "cpu-lod-on-10");
        BufferedImage difference =
                ImageIO.read(folder.resolve("cpu-lod-on-10-difference.png").toFile());
        long marked = IntStream.of(difference.getRGB(0, 0, 160, 90, null, 0, 160))
                .filter(argb -> argb == 0xFFFF00FF)
                .count();
        assertThat(marked).isGreaterThan(200).isEqualTo((long) dropped.number("/runs/1/differingPixels"));
        assertThat(ImageIO.read(folder.resolve("cpu-lod-on-10-actual.png").toFile())
                        .getRGB(80, 45))
                .isEqualTo(0xFF000000);
        assertThat(ImageIO.read(folder.resolve("cpu-lod-on-10-reference.png").toFile())
                        .getRGB(80, 45))
                .isNotEqualTo(0xFF000000);
    }

    @Test
    void aSamplesTechniqueIsMeasuredByDefaultAndBlamedForWhatItDrops() throws IOException {
        SampleEntry sample = Row.ENTRY.withCulling(keepingFrom("whole", 0));
        Comparison sound =
                Comparison.of(sample, folder.resolve("old"), "--frames 2").ended(0);
        assertThat(sound.report().get("runs"))
                .extracting(run -> run.get("culling").asText() + " "
                        + run.at("/options/culling").asText())
                .containsExactly("off off", "cpu cpu", "whole whole");

        Comparison hasty = Comparison.of(
                        sample.withCulling(keepingFrom("hasty", 1)),
                        folder,
                        "--frames 2 --culling off,WHOLE,hasty --baseline",
                        folder.resolve("old/report.json"))
                .ended(1);
        assertThat(hasty.out()).contains("whole at count 10, lod on takes");
        assertThat(hasty.err())
                .contains("the sample's technique 'hasty' drops something")
                .doesNotContain("'whole'", "fault in Kuiper");
        assertThat(folder.resolve("hasty-lod-on-10-difference.png")).isNotEmptyFile();
    }

    private static CullingTechnique keepingFrom(String name, int first) {
        return CullingTechnique.onCpu(name, spheres -> (frustum, ids) -> {
            Arrays.setAll(ids, index -> first + index);
            return 10 - first;
        });
    }

    @Test
    void tooHeavyAConfigurationIsSkippedAndTheNextBecomesTheReference() throws IOException {
        Comparison heavy = Comparison.of(Row.ENTRY, folder, "--frames 2 --count 300k --lod off --culling off,cpu,naive")
                .ended(0);

        assertThat(heavy.out()).contains("Skipped off at count 300,000, lod off: a frame of 1,190,400,000 triangles");
        assertThat(heavy.report().at("/skipped/0/culling").asText()).isEqualTo("off");
        assertThat(heavy.report().get("runs"))
                .extracting(run -> run.get("culling").asText())
                .containsExactly("cpu", "naive");
        assertThat(Comparison.of(Row.ENTRY, folder, "--count 300k --lod off --culling off")
                        .ended(1)
                        .err())
                .contains("every configuration was skipped");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE"})
    void aSlowerBaselineFromAnotherDevicePassesWithAWarning(String encoding) throws IOException {
        Path old = Files.writeString(
                folder.resolve("old.json"),
                (encoding.equals("UTF-16") ? "" : "\uFEFF") + SLOW_BASELINE,
                Charset.forName(encoding));
        Comparison now = Comparison.of(Row.ENTRY, folder, "--frames 5 --validate --vsync on --baseline", old)
                .ended(0);

        assertThat(now.err())
                .contains(
                        "device was \"Abacus\"",
                        "no run of off at count 10",
                        "Validation is on",
                        "A p99 needs",
                        "no effect without --window");
        assertThat(now.out()).containsPattern("cpu at count 10, lod on takes .*% less time");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"schema\": 1|\"schema\": 2|has schema 2, and this Kuiper reads schema 1",
                "}]}|}|is damaged: it is not valid JSON at line 1",
                "}]}|}]}}|is damaged: it is not valid JSON",
                "9000|null|is damaged: run 1",
                "9000|-1|is damaged: run 1",
                "true|true, \"roundMs\": [\"a\"]|is damaged: run 1",
                "true|true, \"options\": {\"seed\": []}|is damaged: the options of run 1",
                "\"runs\"|\"walks\"|is not a report",
                "\"row\"|\"maze\"|is of the sample 'maze', not of row"
            })
    void aBadBaselineIsRefusedBeforeAnythingIsMeasured(String sound, String damaged, String message)
            throws IOException {
        Path old = Files.writeString(folder.resolve("old.json"), SLOW_BASELINE.replace(sound, damaged));

        assertThat(Comparison.of(Row.ENTRY, folder, "--baseline", old).ended(2).err())
                .hasLineCount(1)
                .contains(old.toString(), message);
        assertThat(folder.resolve("report.json")).doesNotExist();
    }

    @Test
    void aGateWithNoIntervalFailsAndStillLeavesItsReport() throws IOException {
        Path old = Files.writeString(folder.resolve("old.json"), SLOW_BASELINE);
        assertThat(Comparison.of(Row.ENTRY, folder.resolve("one"), "--culling cpu --frames 1 --baseline", old)
                        .ended(1)
                        .err())
                .contains("could not judge against " + old
                        + ": cpu at count 10, lod on has no interval, since it has only one round");

        assertThat(Comparison.of(
                                Row.ENTRY,
                                folder,
                                "--culling cpu --frames 2 --tolerance 999999 --baseline",
                                folder.resolve("one"))
                        .ended(1)
                        .err())
                .contains("since the baseline has only one round");
    }

    @Test
    void aGateFailsWhenARunIsSkippedOnEitherSide() throws IOException {
        String heavy = RUN.replace("true", "false").replace("10", "300000");
        String runs = heavy + ", " + heavy.replace("cpu", "off");
        Path old = Files.writeString(folder.resolve("old.json"), """
                {"schema": 1, "sample": "row", "runs": [%s],
                 "skipped": [{"culling": "naive", "lod": false, "count": 300000, "reason": "it was too heavy"}]}
                """.formatted(runs));

        assertThat(Comparison.of(
                                Row.ENTRY,
                                folder,
                                "--frames 2 --count 300k --lod off --culling off,cpu,naive --baseline",
                                old)
                        .ended(1)
                        .err())
                .contains(
                        "could not judge",
                        "off at count 300,000, lod off was skipped: a frame of 1,190,400,000 triangles",
                        "naive at count 300,000, lod off was skipped in the baseline: it was too heavy");
    }

    @Test
    void aBaselineIsNeverOverwrittenAndMustShareAConfiguration() throws IOException {
        Path old = Files.writeString(folder.resolve("report.json"), SLOW_BASELINE);
        assertThat(Comparison.of(Row.ENTRY, folder, "--baseline", old).ended(2).err())
                .contains("named by two options");
        assertThat(Comparison.of(Row.ENTRY, folder.resolve("new"), "--frames 1 --count 3 --baseline", old)
                        .ended(2)
                        .err())
                .contains("none of these configurations");
        assertThat(old).hasContent(SLOW_BASELINE);
    }

    @Test
    void ctrlCKeepsWhatHasFinished() throws IOException, InterruptedException {
        Process program = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Row.class.getName(),
                        "--size",
                        "16x16",
                        "--count",
                        "1,2,3",
                        "--delay",
                        "50",
                        "--frames",
                        "10",
                        "--out",
                        folder.toString())
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (BufferedReader log = program.errorReader(UTF_8)) {
            assertThat(log.lines().anyMatch(line -> line.startsWith("count 3") && line.contains("100%")))
                    .isTrue();
            // A background job's children ignore SIGINT. SIGTERM takes the same way through the JVM.
            program.toHandle().destroy();
            assertThat(program.waitFor(60, TimeUnit.SECONDS)).isTrue();
        } finally {
            program.destroyForcibly();
        }

        JsonNode report = new Comparison(0, "", "", folder).report();
        assertThat(report.get("runs"))
                .filteredOn(run -> run.get("count").asInt() == 3)
                .hasSize(2)
                .allMatch(run -> run.get("frames").asInt() == 10);
        assertThat(report.get("runs")).noneMatch(run -> run.get("count").asInt() == 1);
        assertThat(report.get("warnings").toString()).contains("stopped early");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("report.json", "frames.csv", "report.html");
    }
}
