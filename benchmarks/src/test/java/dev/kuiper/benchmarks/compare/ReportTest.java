package dev.kuiper.benchmarks.compare;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kuiper.render.app.internal.loop.FrameRecord;
import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.draw.internal.culling.Counters;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
    private static final Run OFF = run(Culling.OFF, Speedup.REFERENCE);

    @ParameterizedTest
    @CsvSource({
        "3, 2.5, 3.6, cpu is 3.00 times as fast as off (95% interval 2.50 to 3.60)",
        "0.5, 0.4, 0.6, cpu is slower: 0.50 times as fast as off (95% interval 0.40 to 0.60)",
        "1.1, 0.9, 1.3, there is no clear difference between cpu and off (95% interval 0.90 to 1.30)",
        "3, NaN, NaN, one frame is too few to tell cpu from off"
    })
    void answersInASentenceAboutTheFastestRival(double ratio, double low, double high, String finding) {
        Run naive = run(Culling.NAIVE, new Speedup(0.2, 0.1, 0.3));
        Run cpu = run(Culling.CPU, new Speedup(ratio, low, high));

        assertThat(TextReport.answer(List.of(OFF, naive, cpu))).isEqualTo("At a count of 100,000, " + finding + ".");
    }

    @Test
    void oneModeHasNoRival() {
        assertThat(TextReport.answer(List.of(OFF))).isEqualTo("At a count of 100,000, a frame takes 8.00 ms with off.");
    }

    @Test
    void theTableIsAligned() {
        Report report = report(run(Culling.CPU, new Speedup(12, 11, 13)));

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
        assertThat(Mismatch.isBeyondTies(pixels, 1280, 720)).isEqualTo(wrong);
    }

    @Test
    void aSweepSaysFromWhichCountOnAModeWins() {
        List<Run> runs = new ArrayList<>();
        double[] lows = {1.1, 0.9, 1.2, 2};
        for (int i = 0; i < lows.length; i++) {
            int count = 1000 * (i + 1);
            runs.add(new Run(Culling.OFF, true, count, true, OFF.rounds(), HeapUse.NONE, 0, Speedup.REFERENCE));
            runs.add(new Run(
                    Culling.CPU, true, count, false, OFF.rounds(), HeapUse.NONE, 0, new Speedup(2.5, lows[i], 3)));
        }
        assertThat(TextReport.answer(runs)).endsWith("and of the counts tried it is clearly faster from 3,000 on.");
    }

    @ParameterizedTest
    @CsvSource({"fifo, true", "mailbox, true", "immediate, false", "headless, false"})
    void presentationThatADisplayMayPaceIsWarnedOf(String mode, boolean warned) {
        assertThat(report(mode, OFF).warnings().toString().contains("vsync")).isEqualTo(warned);
    }

    @Test
    void whatIsUnknownIsNullInJson() throws IOException {
        Run once = run(Culling.CPU, Speedup.of(new double[] {6}, new double[] {2}));

        JsonNode run =
                new ObjectMapper().readTree(JsonReport.format(report(once))).at("/runs/1");

        assertThat(run.get("speedup").toString()).isEqualTo("{\"ratio\":3.0,\"low\":null,\"high\":null}");
        assertThat(run.get("gpuMs")).hasSize(5).allMatch(JsonNode::isNull);
    }

    private static Report report(Run rival) {
        return report("headless", rival);
    }

    private static Report report(String presentMode, Run rival) {
        return Report.of(
                "asteroids",
                new Report.Environment("device", "driver", false, "java", "os", 2, 8),
                new Report.Conditions(1280, 720, 4, 1, false, presentMode, false, 1, "", ""),
                List.of(OFF, rival),
                List.of());
    }

    private static Run run(Culling mode, Speedup speedup) {
        FrameRecord frame =
                new FrameRecord(0, "cpu", 8, 2, 0.5, Map.of(), new Counters(100_000, 3812, 240_880, 26), Map.of());
        return new Run(mode, true, 100_000, mode == Culling.OFF, List.of(List.of(frame)), HeapUse.NONE, 0, speedup);
    }
}
