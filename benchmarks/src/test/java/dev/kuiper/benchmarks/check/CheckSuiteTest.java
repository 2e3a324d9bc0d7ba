package dev.kuiper.benchmarks.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kuiper.benchmarks.check.Rendering.DrawnFrame;
import dev.kuiper.benchmarks.html.Browser;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.draw.internal.culling.Counters;
import dev.kuiper.samples.Samples;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The verdicts, on a make-believe device that draws the references until a test gives it a fault. */
class CheckSuiteTest {
    private static final String MARKUP = "</script><img src=x onerror=console.log(1)><b>&amp;";

    private final ObjectNode environment = JsonNodeFactory.instance.objectNode().put("device", "a GPU");
    private final CheckReport report = new CheckReport();
    private List<SampleEntry> samples = Samples.ALL.subList(0, 2);
    private TimestampProbe.Reading clock = new TimestampProbe.Reading(64, List.of(1L, 5L, 9L), 95, 100);
    private Consumer<DeviceRequest> before = request -> {};
    private BiFunction<String, Rendering, Rendering> fault = (check, rendering) -> rendering;

    private void run() {
        DeviceLink device = new DeviceLink() {
            @Override
            public <T> T ask(DeviceRequest request, Class<T> type) {
                before.accept(request);
                if (request instanceof DeviceRequest.Draw draw) {
                    return type.cast(fault.apply(draw.scene().checkName(draw.mode()), faultless(draw)));
                }
                return type.cast(
                        request instanceof DeviceRequest.Time ? clock : type == Boolean.class ? true : environment);
            }
        };
        CheckSuite suite = new CheckSuite(samples, device, report, name -> {});
        suite.run(suite.plan());
    }

    private static Rendering faultless(DeviceRequest.Draw draw) {
        SceneReference reference = SceneReference.of(draw.scene()).orElseThrow();
        DrawnFrame frame = frame(reference.picture(), draw.mode().equals("off") ? 10 : 5, Map.of("scene", 1.0));
        return new Rendering(null, List.of(frame), reference.state());
    }

    private static DrawnFrame frame(Picture picture, int visible, Map<String, Double> passMs) {
        return DrawnFrame.of(picture, new Counters(10, visible, 0, 0), passMs, 2);
    }

    /** Changes the frames of one check. */
    private void plant(String name, UnaryOperator<DrawnFrame> change) {
        BiFunction<String, Rendering, Rendering> earlier = fault;
        fault = (check, rendering) -> check.equals(name)
                ? new Rendering(null, List.of(change.apply(rendering.last())), rendering.state())
                : earlier.apply(check, rendering);
    }

    private static Picture recolored(Picture picture, IntBinaryOperator colorOfIndexAndColor) {
        int[] pixels = new int[picture.width() * picture.height()];
        Arrays.setAll(
                pixels, i -> colorOfIndexAndColor.applyAsInt(i, picture.rgb(i % picture.width(), i / picture.width())));
        return new Picture(picture.width(), picture.height(), pixels);
    }

    private Map<String, String> with(String result) {
        return CheckCommandTest.details(report.toJson(), result);
    }

    @Test
    void aGpuWithNoFaultPassesAtTheLargerCount() {
        run();
        assertThat(report.passed()).isTrue();
        assertThat(with("skipped")).isEmpty();
        assertThat(report.scenes()).anyMatch(scene -> scene.count() == 1_000_000);
    }

    @Test
    void aModeMayDifferInOnePixelOfTenThousandAndNoMore() {
        plant(
                "flight/msaa/cpu",
                frame -> frame(recolored(frame.picture(), (i, rgb) -> i < 7 ? rgb ^ 1 : rgb), 5, frame.passMs()));
        plant(
                "flight/msaa/gpu",
                frame -> frame(recolored(frame.picture(), (i, rgb) -> i < 8 ? rgb ^ 1 : rgb), 5, frame.passMs()));
        run();
        assertThat(with("failed"))
                .isEqualTo(Map.of("flight/msaa/gpu", "8 pixels differ from off's at step 260, which is over 0.01%"));
    }

    @Test
    void aFaultInTheLastColumnsOrATintOverAllFailsThePicture() {
        fault = (check, rendering) -> {
            IntBinaryOperator change = check.startsWith("asteroids/msaa")
                    ? (i, rgb) -> i % 375 >= 372 && i / 375 < 8 ? 0xFFFFFF : rgb
                    : check.startsWith("flight/msaa") ? (i, rgb) -> rgb & 0xFFFFF0 : (i, rgb) -> rgb;
            DrawnFrame last = rendering.last();
            DrawnFrame frame = DrawnFrame.of(recolored(last.picture(), change), last.counters(), last.passMs(), 2);
            return new Rendering(null, List.of(frame), rendering.state());
        };
        run();
        assertThat(with("failed")).containsOnlyKeys("asteroids/msaa/picture", "flight/msaa/picture");
    }

    @Test
    void anotherStateNamesItsField() {
        fault = (check, rendering) -> check.startsWith("asteroids/large")
                ? new Rendering(null, rendering.frames(), ((ObjectNode) rendering.state()).put("hash", "bad"))
                : rendering;
        run();
        assertThat(with("failed")).containsOnlyKeys("asteroids/large/state");
        assertThat(with("failed").values()).allMatch(detail -> detail.contains("hash is \"bad\", not \""));
    }

    @Test
    void aModeThatCullsNothingFails() {
        fault = (check, rendering) -> {
            DrawnFrame all =
                    frame(rendering.last().picture(), 10, rendering.last().passMs());
            return check.equals("flight/tall/cpu") ? new Rendering(null, List.of(all), rendering.state()) : rendering;
        };
        run();
        assertThat(with("failed")).isEqualTo(Map.of("flight/tall/cpu", "drew 10 of 10 objects, and so culled nothing"));
    }

    @Test
    void occlusionThatHidesNothingInTheTownFails() {
        samples = Samples.ALL;
        plant("freecam/msaa/cpu-occlusion", frame -> frame(frame.picture(), 4, frame.passMs()));
        run();
        assertThat(with("failed")).containsOnlyKeys("freecam/msaa/occlusion");
        assertThat(with("failed").values()).allMatch(detail -> detail.endsWith("and so hid nothing"));
    }

    @Test
    void aMessageOfTheLayerFailsValidationEvenIfTheFrameFailsWithoutIt() {
        before = request -> {
            if (request instanceof DeviceRequest.Draw draw && draw.mode().equals("gpu")) {
                throw new RequestFailure(
                        1, draw.validate() ? "it crashed\nValidation: a bad call" : "it crashed", false);
            }
        };
        run();
        assertThat(with("failed")).containsKey("flight/tall/gpu");
        assertThat(with("failed").get("validation")).contains("a bad call");
    }

    @Test
    void whatTheDeviceLacksIsSkippedWithTheReason() {
        before = request -> {
            if (request.equals(new DeviceRequest.Describe(true))) {
                throw new RequestFailure(3, "no layer", false);
            }
        };
        fault = (check, rendering) -> check.endsWith("/gpu") ? Rendering.lacking("a feature") : rendering;
        clock = new TimestampProbe.Reading(0, List.of(), 0, 0);
        run();
        assertThat(report.passed()).isTrue();
        assertThat(with("skipped"))
                .containsEntry("flight/tall/gpu", "the device lacks a feature")
                .containsKeys("validation", "timestamps/clock", "timestamps/frames");
    }

    @Test
    void aMessageOfTheLayerFailsValidationAndThePicturesAreStillJudged() {
        before = request -> {
            if (request instanceof DeviceRequest.Draw draw
                    && draw.validate()
                    && draw.mode().equals("gpu")) {
                throw new RequestFailure(1, "a hazard", false);
            }
        };
        run();
        assertThat(with("failed")).containsOnlyKeys("validation");
        assertThat(with("failed").get("validation")).contains("asteroids/msaa/gpu: a hazard");
        assertThat(with("passed")).containsKey("asteroids/msaa/gpu");
    }

    @Test
    void aModeThatKeepsHangingIsGivenUpAndAnotherStandsInForIt() {
        before = request -> {
            if (request instanceof DeviceRequest.Draw draw && draw.mode().equals("off")) {
                throw new RequestFailure(1, "it hung", true);
            }
        };
        run();
        assertThat(with("failed")).containsOnlyKeys("asteroids/msaa/off", "asteroids/tall/off");
        assertThat(with("skipped")).containsOnlyKeys("flight/msaa/off", "flight/tall/off", "asteroids/large/off");
        assertThat(with("passed").get("flight/msaa/gpu")).contains("naive's");
    }

    @Test
    void aFrameWithNoTimesOrTooMuchTimeFails() {
        plant("flight/msaa/cpu", frame -> frame(frame.picture(), 5, Map.of()));
        plant("flight/msaa/gpu", frame -> frame(frame.picture(), 5, Map.of("scene", 3.0)));
        run();
        assertThat(with("failed")).containsOnlyKeys("timestamps/frames");
        assertThat(with("failed").get("timestamps/frames"))
                .startsWith("4 of 60 frames")
                .contains("flight/msaa/cpu");
    }

    @ParameterizedTest
    @CsvSource({
        "64, 10,  20, 95,   PASSED",
        "8,  250, 4,  95,   PASSED",
        "8,  4,   250, 95,  FAILED",
        "64, 20,  10, 95,   FAILED",
        "64, 10,  20, 2.4,  FAILED",
        "64, 10,  20, 4000, FAILED"
    })
    void timestampsMayWrapButNeitherGoBackNorHaveAnotherPeriod(
            int bits, long first, long second, double gpuMs, Check.Result result) {
        assertThat(TimestampChecks.clock(new TimestampProbe.Reading(bits, List.of(first, second), gpuMs, 100))
                        .result())
                .isEqualTo(result);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "cannot load /home/ann/.cache/libx.so: gone | cannot load libx.so: gone",
                "at (C:\\Users\\Ann\\AppData\\nv.dll+0x1) | at (nv.dll+0x1)",
                "in file:///opt/ann/a.jar | in a.jar",
                "see https://docs.vulkan.org/spec/latest/a.html | see https://docs.vulkan.org/spec/latest/a.html",
                "maze/msaa/off: shaders/maze/floor.vert:3 | maze/msaa/off: shaders/maze/floor.vert:3"
            })
    void aDetailLosesItsFolders(String detail, String kept) {
        assertThat(UserPaths.removedFrom(detail)).isEqualTo(kept);
    }

    /** Markup that came alive would fetch its image and log, and either fails the visit. */
    @Test
    void namesStayTextInThePage(@TempDir Path folder) throws IOException, InterruptedException {
        environment.put("device", MARKUP).put("driver", MARKUP).put("cpu", MARKUP);
        before = request -> {
            if (request instanceof DeviceRequest.Draw draw && draw.mode().equals("cpu")) {
                throw new RequestFailure(1, MARKUP, false);
            }
        };
        plant("flight/msaa/gpu", frame -> frame(recolored(frame.picture(), (i, rgb) -> 0), 5, frame.passMs()));
        run();
        report.add(Check.failed(MARKUP, "a name"));
        CheckFiles files = new CheckFiles(folder);
        files.write(report);

        assertThat(files.page()).content().doesNotContain("<img src=x");
        assertThat(Browser.open(files.page()).heading()).isEqualTo("kuiper check");
    }
}
