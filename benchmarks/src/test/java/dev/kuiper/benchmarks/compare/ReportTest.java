package dev.kuiper.benchmarks.compare;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kuiper.render.app.FrameRecord;
import dev.kuiper.render.draw.Counters;
import dev.kuiper.render.draw.Culling;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest {
    private static final Run OFF = run(Culling.OFF, 0, Speedup.REFERENCE);

    @ParameterizedTest
    @CsvSource({
        "3, 2.5, 3.6, cpu is 3.00 times as fast as off (95% interval 2.50 to 3.60)",
        "0.5, 0.4, 0.6, cpu is slower: 0.50 times as fast as off (95% interval 0.40 to 0.60)",
        "1.1, 0.9, 1.3, there is no clear difference between cpu and off (95% interval 0.90 to 1.30)",
        "3, NaN, NaN, one frame is too few to tell cpu from off"
    })
    void answersInASentenceAboutTheFastestRival(double ratio, double low, double high, String finding) {
        Run naive = run(Culling.NAIVE, 0, new Speedup(0.2, 0.1, 0.3));
        Run cpu = run(Culling.CPU, 0, new Speedup(ratio, low, high));

        assertThat(TextReport.answer(List.of(OFF, naive, cpu))).isEqualTo("At a count of 100,000, " + finding + ".");
    }

    @Test
    void oneModeHasNoRival() {
        assertThat(TextReport.answer(List.of(OFF))).isEqualTo("At a count of 100,000, a frame takes 8.00 ms with off.");
    }

    @Test
    void theTableIsAligned() {
        Report report = report(false, run(Culling.CPU, 0, new Speedup(12, 11, 13)));

        assertThat(String.join("\n", TextReport.lines(report).subList(2, 5)) + "\n")
                .isEqualTo("""
                  count  lod  culling  frame ms   p95  cpu ms  cull ms  gpu ms  visible  triangles  draws  speed-up    95% interval
                100,000   on      off      8.00  8.00    2.00     0.50       -    3,812    240,880     26     1.00x               -
                100,000   on      cpu      8.00  8.00    2.00     0.50       -    3,812    240,880     26    12.00x  11.00 to 13.00
                """);
    }

    @ParameterizedTest
    @CsvSource({"92, false, 0", "93, false, 1", "93, true, 0"})
    void aHundredthOfAPercentOfThePixelsMayDiffer(int pixels, boolean bounds, int wrong) {
        assertThat(report(bounds, run(Culling.CPU, pixels, Speedup.REFERENCE)).wrongPictures())
                .hasSize(wrong);
    }

    @Test
    void whatIsUnknownIsNullInJson() throws IOException {
        Run once = run(Culling.CPU, 0, Speedup.of(new double[] {6}, new double[] {2}));

        JsonNode run = new ObjectMapper()
                .readTree(JsonReport.format(report(false, once)))
                .at("/runs/1");

        assertThat(run.get("speedup").toString()).isEqualTo("{\"ratio\":3.0,\"low\":null,\"high\":null}");
        assertThat(run.get("gpuMs")).hasSize(5).allMatch(JsonNode::isNull);
    }

    private static Report report(boolean bounds, Run rival) {
        return new Report(
                "asteroids",
                new Report.Environment("device", "driver", false, "java", "os", 2, 8),
                new Report.Conditions(1280, 720, 4, 1, bounds, "headless", false, 1),
                List.of(OFF, rival));
    }

    private static Run run(Culling mode, int differingPixels, Speedup speedup) {
        FrameRecord frame = new FrameRecord(
                0, Culling.CPU, 8, 2, 0.5, Map.of(), new Counters(100_000, 3812, 240_880, 26), Map.of());
        return new Run(mode, true, 100_000, mode == Culling.OFF, List.of(frame), 0, differingPixels, speedup);
    }
}
