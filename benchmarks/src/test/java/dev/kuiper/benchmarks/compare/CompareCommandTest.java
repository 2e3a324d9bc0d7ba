package dev.kuiper.benchmarks.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kuiper.render.app.Input;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.app.internal.input.InputScript;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.samples.asteroids.Asteroids;
import dev.kuiper.samples.maze.Maze;
import dev.kuiper.spatial.camera.ChaseCamera;
import dev.kuiper.spatial.camera.Lens;
import dev.kuiper.spatial.camera.Placement;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whole comparisons, on the real driver. */
class CompareCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final List<String> log = new ArrayList<>();
    private final List<Long> stepTimes = new ArrayList<>();
    private final SampleEntry probe = new SampleEntry("probe", "Logs its steps and frames.", Probe::new);

    @TempDir
    Path folder;

    @Test
    void reportsEveryFieldAndEndsWhereTheTourDoes() throws IOException {
        Path state = folder.resolve("state.json");
        Path picture = folder.resolve("last.png");

        int status = compare(
                Asteroids.ENTRY,
                "--count 1,500 --frames 10 --seed 7 --validate",
                "--state",
                state,
                "--screenshot",
                picture);

        assertThat(status).as(err.toString()).isZero();
        assertThat(out.toString()).contains("95% interval", "At a count of 1,500, ");
        assertThat(picture).isNotEmptyFile();
        assertThat(json(state).get("steps").asInt())
                .isEqualTo(InputScript.tourOf(Asteroids.ENTRY).steps());
        JsonNode report = report();
        assertThat(report.get("schema").asInt()).isEqualTo(1);
        assertThat(report.get("sample").asText()).isEqualTo("asteroids");
        assertThat(report.get("environment").fieldNames())
                .toIterable()
                .contains("device", "driver", "java", "os", "cores", "vectorLanes");
        assertThat(report.at("/environment/kuiper").asText())
                .matches("\\d+\\.\\d+\\.\\d+( \\([0-9a-f]{7,}(-dirty)?\\))?");
        assertThat(report.at("/environment/cpu").asText()).isNotBlank();
        assertThat(Instant.parse(report.at("/environment/date").asText()))
                .isBetween(Instant.now().minusSeconds(600), Instant.now());
        assertThat(out.toString())
                .containsPattern("GPU passes.*\\Rrun +upload +culling .*scene\\Roff at count 1,500, lod on ")
                .contains(String.format(Locale.ROOT, " %.3f%n", number(report, "/runs/1/passMs/scene/mean")));
        assertThat(report.get("settings").toString())
                .contains("\"size\":\"160x90\",\"seed\":7,\"presentMode\":\"headless\",\"validation\":true");
        assertThat(report.get("runs")).hasSize(2).allSatisfy(run -> {
            assertThat(run.get("frames").asInt()).isEqualTo(10);
            assertThat(run.get("allocatedBytesPerFrame").asLong()).isPositive();
            assertThat(run.get("differingPixels").asInt(-1)).isBetween(0, 1);
            assertThat(run.get("drawCalls").asDouble()).isPositive();
            for (String time : List.of("frameMs", "cpuMs", "cullMs", "gpuMs")) {
                assertThat(run.get(time).fieldNames()).toIterable().containsExactly("mean", "p50", "p95", "p99", "max");
                assertThat(run.get(time)).allMatch(value -> value.asDouble() > 0);
            }
        });
        JsonNode off = report.at("/runs/0");
        JsonNode cpu = report.at("/runs/1");
        assertThat(number(off, "/visible")).isEqualTo(1500);
        assertThat(number(cpu, "/visible")).isBetween(1.0, 750.0);
        assertThat(number(cpu, "/triangles")).isLessThan(number(off, "/triangles"));
        assertThat(number(cpu, "/speedup/ratio"))
                .isCloseTo(number(off, "/frameMs/mean") / number(cpu, "/frameMs/mean"), within(1e-9))
                .isStrictlyBetween(number(cpu, "/speedup/low"), number(cpu, "/speedup/high"));
    }

    @Test
    void configurationsTakeTurnsOnTheSameStepsWhateverTheScriptSets() {
        int status = compare(probe.withTour("1 SET culling naive\n2 C\n3 UP"), "--frames 2");

        assertThat(status).as(err.toString()).isZero();
        // Each round is a skipped step, the frames that lead in, and a measured step.
        assertThat(withoutRepeats(log.subList(log.indexOf("off steps"), log.size())))
                .containsExactly(
                        "off steps",
                        "off draws 1",
                        "off steps",
                        "off draws 2",
                        "cpu steps",
                        "cpu draws 1",
                        "cpu steps",
                        "cpu draws 2",
                        "cpu steps",
                        "cpu draws 3",
                        "cpu steps",
                        "cpu draws 4",
                        "off steps",
                        "off draws 3",
                        "off steps",
                        "off draws 4");
    }

    private static List<String> withoutRepeats(List<String> lines) {
        return IntStream.range(0, lines.size())
                .filter(i -> i == 0 || !lines.get(i).equals(lines.get(i - 1)))
                .mapToObj(lines::get)
                .toList();
    }

    @Test
    void aStretchIsLedInByThreeFramesAndATenthOfASecond() {
        assertThat(compare(probe.withTour("1 UP"), "--frames 1 --culling cpu")).isZero();

        assertThat(Collections.frequency(log, "cpu draws 1")).isGreaterThanOrEqualTo(3);
        assertThat(Duration.ofNanos(stepTimes.get(1) - stepTimes.get(0)))
                .isGreaterThanOrEqualTo(Duration.ofMillis(100));
    }

    @Test
    void aRepeatPlaysTheSameStepsOfANewWorld() throws IOException {
        assertThat(compare(probe.withTour("3 UP"), "--frames 2 --repeat 2 --culling cpu"))
                .as(err.toString())
                .isZero();

        assertThat(withoutRepeats(
                        log.stream().filter(line -> line.contains("draws")).toList()))
                .extracting(line -> line.substring("cpu draws ".length()))
                .containsExactly("0", "1", "2", "3", "4", "0", "1", "2", "3", "4");
        assertThat(report().at("/runs/0/frames").asInt()).isEqualTo(4);
        assertThat(report().at("/runs/0/roundMs")).hasSize(4);
        assertThat(report().at("/settings/repeat").asInt()).isEqualTo(2);
    }

    @Test
    void aSampleThatBuildsAnotherNumberIsReportedWithBoth() throws IOException {
        assertThat(compare(Maze.ENTRY, "--count 5 --frames 1 --culling cpu"))
                .as(err.toString())
                .isZero();

        assertThat(out.toString()).contains("5 (49 built)   on", "At a count of 5 (49 built), ");
        assertThat(report().at("/runs/0").toString()).contains("\"count\":5,\"built\":49");
    }

    @Test
    void aSweepIsReportedInTheOrderListed() throws IOException {
        assertThat(compare(probe, "--frames 1 --count 1,2 --lod off,on --culling cpu,cpu"))
                .as(err.toString())
                .isZero();
        assertThat(report().get("runs"))
                .extracting(run -> run.get("count") + " " + run.get("lod") + " "
                        + run.at("/speedup/low").isNumber())
                .as("count, lod, and whether it is a reference, since one frame gives the others no interval")
                .containsExactly(
                        "1 false true",
                        "1 false false",
                        "1 true true",
                        "1 true false",
                        "2 false true",
                        "2 false false",
                        "2 true true",
                        "2 true false");
    }

    private int compare(SampleEntry sample, String words, Object... more) {
        Comparison comparison = Comparison.of(sample, folder, words, more);
        out.write(comparison.out());
        err.write(comparison.err());
        return comparison.status();
    }

    private JsonNode report() throws IOException {
        return json(folder.resolve("report.json"));
    }

    private static JsonNode json(Path file) throws IOException {
        return new ObjectMapper().readTree(file.toFile());
    }

    private static double number(JsonNode node, String pointer) {
        return node.requiredAt(pointer).asDouble();
    }

    private final class Probe implements Sample {
        private final ChaseCamera camera =
                new ChaseCamera(Lens.of(1, 100), new Placement(), new Vector3d(0, 1, 5), new Vector3d());
        private final Stage stage;
        private int steps;

        Probe(Stage stage) {
            this.stage = stage;
        }

        @Override
        public void update(Input input, float seconds) {
            steps++;
            stepTimes.add(System.nanoTime());
            log.add(stage.get(Setting.CULLING) + " steps");
        }

        @Override
        public void draw(Frame frame) {
            frame.lookThrough(camera);
            log.add(stage.get(Setting.CULLING) + " draws " + steps);
        }
    }
}
