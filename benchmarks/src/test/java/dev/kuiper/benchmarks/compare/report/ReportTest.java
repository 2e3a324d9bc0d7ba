package dev.kuiper.benchmarks.compare.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kuiper.benchmarks.compare.diff.Baseline;
import dev.kuiper.benchmarks.compare.measure.Configuration;
import dev.kuiper.benchmarks.compare.measure.HeapUse;
import dev.kuiper.benchmarks.compare.measure.PassOrder;
import dev.kuiper.benchmarks.compare.measure.PicturePair;
import dev.kuiper.benchmarks.compare.measure.Run;
import dev.kuiper.benchmarks.compare.measure.RunLength;
import dev.kuiper.benchmarks.compare.measure.Speedup;
import dev.kuiper.benchmarks.environment.Environment;
import dev.kuiper.render.app.internal.loop.FrameRecord;
import dev.kuiper.render.app.internal.loop.FrameStages;
import dev.kuiper.render.draw.internal.culling.Counters;
import dev.kuiper.samples.asteroids.Asteroids;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
    private static final RunLength LENGTH = new RunLength(120, 1);
    private static final Run OFF = run("off", Speedup.REFERENCE);

    @ParameterizedTest
    @CsvSource({
        "3, 2.5, 3.6, cpu is 3.00 times as fast as off (95% interval 2.50 to 3.60)",
        "0.5, 0.4, 0.6, cpu is slower: 0.50 times as fast as off (95% interval 0.40 to 0.60)",
        "1.01, 0.98, 1.04, cpu and off are the same within 5% (95% interval 0.98 to 1.04)",
        "1.02, 1.01, 1.03, cpu and off are the same within 5% (95% interval 1.01 to 1.03)",
        "1.04, 1.02, 1.06, cpu is 1.04 times as fast as off (95% interval 1.02 to 1.06)",
        "1.44, 0.53, 3.91, 'it is too noisy to say whether cpu is faster than off (95% interval 0.53 to 3.91); about 1,920 frames would settle it (--frames 120 --repeat 16)'",
        "1, 0.1, 10, 'it is too noisy to say whether cpu is faster than off (95% interval 0.10 to 10.00); it would take over 100,000 frames to settle'",
        "3, NaN, NaN, one round is too few to tell cpu from off"
    })
    void answersInASentenceAboutTheFastestRival(double ratio, double low, double high, String finding) {
        Run naive = run("naive", new Speedup(0.2, 0.1, 0.3));
        Run cpu = run("cpu", new Speedup(ratio, low, high));

        assertThat(answer(List.of(OFF, naive, cpu))).isEqualTo("At a count of 100,000, " + finding + ".");
    }

    @Test
    void aSamplesTechniqueIsSetAgainstTheFastestBuiltInMode() {
        List<Run> runs =
                List.of(variant("off", "sphere", 12), variant("cpu", "sphere", 3), variant("grid", "sphere", 4));

        assertThat(Conclusion.sentences(runs, LENGTH))
                .satisfiesExactly(
                        first -> assertThat(first).contains("cpu is 4.00 times as fast as off"),
                        second -> assertThat(second).contains("grid is slower: 0.75 times as fast as cpu"));
        assertThat(Conclusion.sentences(List.of(runs.get(0), runs.get(2)), LENGTH))
                .singleElement()
                .asString()
                .contains("grid is 3.00 times as fast as off");
    }

    @Test
    void oneModeHasNoRival() {
        assertThat(answer(List.of(OFF))).isEqualTo("At a count of 100,000, a frame takes 8.00 ms with off.");
    }

    @Test
    void eachSentenceComparesRunsThatDifferInOneThing() {
        List<Run> runs = List.of(
                variant("off", "sphere", 12),
                variant("cpu", "sphere", 4),
                variant("off", "exact", 16),
                variant("cpu", "exact", 8));

        assertThat(Conclusion.sentences(runs, LENGTH))
                .containsExactly(
                        "At a count of 50 with culling cpu, collision=exact is slower: 0.50 times as fast as collision=sphere (95% interval 0.50 to 0.50).",
                        "At a count of 50 with collision=sphere, cpu is 3.00 times as fast as off (95% interval 3.00 to 3.00).");
        assertThat(answer(runs.subList(0, 3)))
                .as("with the last run skipped")
                .startsWith("At a count of 50 with culling off, collision=exact is slower: 0.75 times");
    }

    @Test
    void aBaselineIsMatchedByWhatWasVariedThenOrNow(@TempDir Path folder) throws IOException {
        Report both = report("headless", List.of(variant("cpu", "sphere", 12), variant("cpu", "exact", 24)));
        Baseline baseline =
                Baseline.read(Files.writeString(folder.resolve("old.json"), JsonReport.format(both)), Asteroids.ENTRY);
        Run swapped = variant("cpu", "exact", 12);
        Run alone = new Run(
                new Configuration("cpu", true, 50, 50, options("exact"), Map.of()),
                true,
                swapped.rounds(),
                HeapUse.NONE,
                0,
                Speedup.REFERENCE);

        Baseline.Judgement verdict =
                baseline.judge(report("headless", List.of(swapped, variant("cpu", "sphere", 24))), 0.1);
        assertThat(verdict.slowDowns()).singleElement().asString().contains("collision=sphere takes 100.0% more");
        assertThat(verdict.warnings()).isEmpty();
        assertThat(baseline.judge(report("headless", List.of(alone)), 0.1).lines())
                .singleElement()
                .asString()
                .contains("takes 50.0% less");

        Path one = Files.writeString(
                folder.resolve("one.json"),
                JsonReport.format(report("headless", both.runs().subList(0, 1))));
        assertThat(Baseline.read(one, Asteroids.ENTRY)
                        .judge(report("headless", List.of(alone)), 0.1)
                        .warnings())
                .containsExactly("The baseline's collision was \"sphere\", and now it is \"exact\".");
    }

    @Test
    void thePassesOfDifferentModesKeepTheirOrder() {
        assertThat(PassOrder.merge(List.of(
                        List.of("upload", "scene", "bloom"),
                        List.of("upload", "shadows", "scene"),
                        List.of("upload", "shadows", "occluders", "test", "scene"))))
                .containsExactly("upload", "shadows", "occluders", "test", "scene", "bloom");
    }

    @ParameterizedTest
    @CsvSource({"12, 12.1, 0, 0, 0", "12, 12.2, 0, 0, 1", "10, 14, 0, 1, 0", "11, 20, 0, 1, 0", "20, 20.1, 1, 0, 0"})
    void aGateSaysWhenItIsTooNoisyAndPassesOnlyANearMiss(
            double first, double second, int slower, int unjudged, int warned, @TempDir Path folder)
            throws IOException {
        Run steady = variant("cpu", "sphere", 12);
        Path old =
                Files.writeString(folder.resolve("old.json"), JsonReport.format(report("headless", List.of(steady))));
        Run now = new Run(
                steady.configuration(),
                true,
                List.of(List.of(frame(first)), List.of(frame(second))),
                HeapUse.NONE,
                0,
                Speedup.REFERENCE);

        Baseline.Judgement found = Baseline.read(old, Asteroids.ENTRY).judge(report("headless", List.of(now)), 0.1);

        assertThat(found.slowDowns()).hasSize(slower);
        assertThat(found.unjudged())
                .hasSize(unjudged)
                .allMatch(line -> line.matches(".*too noisy.* frames may settle it.*"));
        assertThat(found.warnings())
                .hasSize(warned)
                .allMatch(line -> line.matches(".*too noisy.* frames may settle it.*"));
    }

    @Test
    void aBaselineThatWasStoppedEarlyCannotBeJudgedAgainst(@TempDir Path folder) throws IOException {
        Report whole = report("headless", List.of(variant("cpu", "sphere", 12)));
        Path old = Files.writeString(
                folder.resolve("old.json"), JsonReport.format(whole.withWarnings(List.of(Report.STOPPED_EARLY))));

        assertThat(Baseline.read(old, Asteroids.ENTRY).judge(whole, 0.1).unjudged())
                .singleElement()
                .asString()
                .contains("stopped early");
    }

    @Test
    void theTableIsAligned() {
        Report report = report(run("cpu", new Speedup(12, 11, 13)));

        assertThat(String.join("\n", TextReport.lines(report).subList(2, 5)) + "\n")
                .isEqualTo("""
                  count  lod  culling  frame ms   p95  cpu ms  cull ms  gpu ms  visible  triangles  draws  speed-up    95% interval
                100,000   on      off      8.00  8.00    2.00     0.50       -    3,812    240,880     26     1.00x               -
                100,000   on      cpu      8.00  8.00    2.00     0.50       -    3,812    240,880     26    12.00x  11.00 to 13.00
                """);
    }

    @ParameterizedTest
    @CsvSource({"92, false", "93, true"})
    void aHundredthOfAPercentOfThePixelsMayDiffer(int pixels, boolean wrong) {
        assertThat(PicturePair.isBeyondTies(pixels, 1280, 720)).isEqualTo(wrong);
    }

    @Test
    void aSweepSaysFromWhichCountOnAModeWins() {
        List<Run> runs = new ArrayList<>();
        double[] lows = {1.1, 0.9, 1.2, 2};
        for (int i = 0; i < lows.length; i++) {
            int count = 1000 * (i + 1);
            runs.add(new Run(configuration("off", count), true, OFF.rounds(), HeapUse.NONE, 0, Speedup.REFERENCE));
            runs.add(new Run(
                    configuration("cpu", count), false, OFF.rounds(), HeapUse.NONE, 0, new Speedup(2.5, lows[i], 3)));
        }
        assertThat(answer(runs)).endsWith("and of the counts tried it is clearly faster from 3,000 on.");
    }

    @ParameterizedTest
    @CsvSource({"fifo, true", "mailbox, true", "immediate, false", "headless, false"})
    void presentationThatADisplayMayPaceIsWarnedOf(String mode, boolean warned) {
        assertThat(report(mode, List.of(OFF)).warnings().toString().contains("vsync"))
                .isEqualTo(warned);
    }

    @Test
    void whatIsUnknownIsNullInJson() throws IOException {
        Run once = run("cpu", Speedup.of(new double[] {6}, new double[] {2}));

        JsonNode run =
                new ObjectMapper().readTree(JsonReport.format(report(once))).at("/runs/1");

        assertThat(run.get("speedup").toString()).isEqualTo("{\"ratio\":3.0,\"low\":null,\"high\":null}");
        assertThat(run.get("gpuMs")).hasSize(5).allMatch(JsonNode::isNull);
    }

    private static Report report(Run rival) {
        return report("headless", List.of(OFF, rival));
    }

    private static Report report(String presentMode, List<Run> runs) {
        return Report.of(
                "asteroids",
                new Environment("device", "driver", false, "java", "os", 2, 8, "cpu", "1.0.0", "2026-01-01T00:00:00Z"),
                new Report.Conditions(1280, 720, 4, presentMode, false, LENGTH, ""),
                runs,
                List.of());
    }

    private static String answer(List<Run> runs) {
        return String.join("\n", Conclusion.sentences(runs, LENGTH));
    }

    private static Run run(String mode, Speedup speedup) {
        return new Run(
                configuration(mode, 100_000), mode.equals("off"), List.of(List.of(frame(8))), HeapUse.NONE, 0, speedup);
    }

    /** A run of two rounds of one frame each, whose reference takes 12 ms a frame. */
    private static Run variant(String mode, String collision, double ms) {
        Map<String, String> varied = Map.of("collision", collision);
        double ratio = 12 / ms;
        return new Run(
                new Configuration(mode, true, 50, 50, options(collision), varied),
                ms == 12,
                List.of(List.of(frame(ms)), List.of(frame(ms))),
                HeapUse.NONE,
                0,
                new Speedup(ratio, ratio, ratio));
    }

    private static Configuration configuration(String mode, int count) {
        return new Configuration(mode, true, count, count, options("sphere"), Map.of());
    }

    private static Map<String, String> options(String collision) {
        return Map.of("seed", "1", "bounds", "off", "collision", collision);
    }

    private static FrameRecord frame(double ms) {
        return new FrameRecord(
                0,
                "cpu",
                ms,
                2,
                0.5,
                Map.of(),
                new Counters(100_000, 3812, 240_880, 26),
                Map.of(),
                new Vector3d(),
                new FrameStages(0, 0, 0, 0, 0, 0, 0, 0));
    }
}
