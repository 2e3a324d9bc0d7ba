package dev.kuiper.benchmarks.compare;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kuiper.render.app.internal.cli.RunCommand;
import dev.kuiper.render.app.internal.cli.Shell;
import dev.kuiper.render.app.internal.loop.FrameRecord;
import dev.kuiper.render.app.internal.loop.FrameStages;
import dev.kuiper.render.app.internal.loop.Trace;
import dev.kuiper.render.draw.internal.culling.Counters;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** The files of {@code --trace}, held to the Chrome trace format and to the reports. */
class TraceTest {
    private static final String NAME = "a \"b\" \\\\ </c>";

    @TempDir
    Path folder;

    private JsonNode events;

    @Test
    void aComparisonsTraceHasAProcessForEachRunAndTheReportsTimes() throws IOException {
        Path file = folder.resolve("trace.json");
        Comparison comparison = Comparison.of(
                        Row.ENTRY, folder, "--frames 5 --delay 3 --culling cpu,cpu,occlusion --trace", file)
                .ended(0);
        read(file);

        assertThat(processes())
                .containsExactly(
                        "cpu at count 10, lod on", "cpu at count 10, lod on (2)", "occlusion at count 10, lod on");
        assertThat(nesting())
                .contains(
                        "cpu/frame/steps",
                        "cpu/frame/record/cull",
                        "cpu/frame/submit",
                        "gpu/frame/occluders",
                        "gpu/frame/scene")
                .allMatch(path -> path.matches("(cpu|gpu)/frame(/[^/]+|/record/cull)?"));
        assertThat(meanMillis(3, "cpu", "frame")).isCloseTo(comparison.number("/runs/2/frameMs/mean"), within(0.002));
        assertThat(meanMillis(3, "cpu", "cull")).isCloseTo(comparison.number("/runs/2/cullMs/mean"), within(0.002));
        assertThat(meanMillis(3, "gpu", "scene"))
                .isCloseTo(comparison.number("/runs/2/passMs/scene/mean"), within(0.002));
        assertThat(meanMillis(3, "cpu", "steps")).isGreaterThanOrEqualTo(2.99);
    }

    @Test
    void aRunsTraceHasEveryFrameAndKeepsTheSamplesName() throws IOException {
        Path file = folder.resolve("trace.json");
        StringWriter err = new StringWriter();
        CommandLine run = RunCommand.over(List.of(Row.named(NAME))).setErr(new PrintWriter(err));
        assertThat(Shell.execute(run, "--headless", "--size=64x36", "--frames=7", "--trace=" + file))
                .as(err::toString)
                .isZero();
        read(file);

        assertThat(processes()).containsExactly(NAME);
        assertThat(nesting()).contains("cpu/frame/describe", "gpu/frame/scene");
        for (String side : List.of("cpu", "gpu")) {
            assertThat(slices(1, side, "frame")
                            .map(frame -> frame.at("/args/step").asInt()))
                    .containsExactly(0, 1, 2, 3, 4, 5, 6);
        }
    }

    @Test
    void aLongTraceKeepsItsLastFramesAndSaysSo() throws IOException {
        Trace trace = new Trace();
        for (int step = 0; step < 20_003; step++) {
            long start = step * 1000L;
            FrameStages stages = new FrameStages(start, start, start, start, start, start, start, start + 1000);
            trace.add(
                    "long",
                    new FrameRecord(
                            step, "cpu", 0.001, 0, 0, Map.of(), Counters.NONE, Map.of(), new Vector3d(), stages));
        }
        StringWriter log = new StringWriter();
        trace.write(folder.resolve("trace.json"), new PrintWriter(log));
        read(folder.resolve("trace.json"));

        assertThat(log.toString()).contains("the last 20,000 of 20,003 frames");
        assertThat(slices(1, "cpu", "frame")
                        .findFirst()
                        .orElseThrow()
                        .at("/args/step")
                        .asInt())
                .isEqualTo(3);
    }

    private void read(Path file) throws IOException {
        events = new ObjectMapper().readTree(file.toFile()).get("traceEvents");
        for (JsonNode event : events) {
            String phase = event.path("ph").asText();
            boolean sound = phase.matches("[XCM]")
                    && event.path("name").isTextual()
                    && event.path("pid").isInt()
                    && event.path("tid").isInt()
                    && (phase.equals("M") || event.path("ts").asLong(-1) >= 0)
                    && (phase.equals("X")
                            ? event.path("dur").asLong(-1) >= 0
                            : event.path("args").isObject());
            assertThat(sound).as(event::toString).isTrue();
        }
    }

    private List<String> processes() {
        return events.valueStream()
                .filter(event -> event.get("name").asText().equals("process_name"))
                .map(event -> event.at("/args/name").asText())
                .toList();
    }

    /** Each slice's name under those that hold it. It fails if two of a track overlap and neither holds the other. */
    private Set<String> nesting() {
        Set<String> paths = new TreeSet<>();
        Map<JsonNode, List<JsonNode>> tracks =
                events.valueStream().filter(event -> event.has("dur")).collect(groupingBy(event -> event.get("tid")));
        for (List<JsonNode> track : tracks.values()) {
            Deque<JsonNode> open = new ArrayDeque<>();
            for (JsonNode slice : track) {
                long start = slice.get("ts").asLong();
                while (!open.isEmpty() && end(open.getLast()) <= start) {
                    open.removeLast();
                }
                if (!open.isEmpty()) {
                    assertThat(start)
                            .isGreaterThanOrEqualTo(open.getLast().get("ts").asLong());
                    assertThat(end(slice)).isLessThanOrEqualTo(end(open.getLast()));
                }
                open.addLast(slice);
                paths.add(open.stream()
                        .map(each -> "/" + each.get("name").asText())
                        .reduce(slice.get("cat").asText(), String::concat));
            }
        }
        return paths;
    }

    private static long end(JsonNode slice) {
        return slice.get("ts").asLong() + slice.get("dur").asLong();
    }

    private Stream<JsonNode> slices(int process, String category, String name) {
        return events.valueStream()
                .filter(event -> event.get("pid").asInt() == 10 * process
                        && event.path("cat").asText().equals(category)
                        && event.get("name").asText().equals(name));
    }

    private double meanMillis(int process, String category, String name) {
        return slices(process, category, name)
                        .mapToLong(slice -> slice.get("dur").asLong())
                        .average()
                        .orElseThrow()
                / 1000;
    }
}
