package dev.kuiper.render.overlay.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.draw.internal.culling.Counters;
import dev.kuiper.render.draw.internal.view.Legend;
import dev.kuiper.render.gpu.Image;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OverlayLayoutTest {
    private static final Legend LARGEST_LEGEND = new Legend(
            "A title", Collections.nCopies(11, new Legend.Entry(0, "x".repeat(30))), "a long note ".repeat(6));

    @ParameterizedTest
    @CsvSource({"3, 2", "8, 10", "40, 30"})
    void nothingOverlapsOrLeavesAWindowOf640x360OrMore(int rows, int passes) {
        for (int width = 640; width < 1400; width += 70) {
            for (int height = 360; height < 1000; height += 30) {
                Viewport viewport = new Viewport(width, height, 1);
                for (int tab = 0; tab < 4; tab++) {
                    OverlayLayout layout = layout(passes);
                    layout.select(tab);
                    assertApart(layout.boxes(panel(rows, true, "a message ".repeat(90)), viewport, true), viewport);
                }
            }
        }
    }

    private static void assertApart(List<ScreenRect> overlay, Viewport viewport) {
        List<ScreenRect> boxes = new ArrayList<>(overlay);
        boxes.add(LegendOverlay.layOut(LARGEST_LEGEND, viewport));
        for (int i = 0; i < boxes.size(); i++) {
            ScreenRect box = boxes.get(i);
            assertThat(box.x()).isBetween(0, viewport.width() - box.width());
            assertThat(box.y()).isBetween(0, viewport.height() - box.height());
            assertThat(boxes.subList(0, i))
                    .as("boxes under box %d in %s", i, viewport)
                    .noneMatch(other -> box.x() < other.x() + other.width()
                            && other.x() < box.x() + box.width()
                            && box.y() < other.y() + other.height()
                            && other.y() < box.y() + box.height());
        }
    }

    @Test
    void aHiddenOverlayStillSaysThatTheFrustumIsFrozen() {
        Viewport viewport = new Viewport(640, 360, 1);

        assertThat(layout(2).boxes(panel(3, false, ""), viewport, false)).isEmpty();
        assertThat(layout(2).boxes(panel(3, true, ""), viewport, false)).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "1280, 720, 1, 1",
        "1280, 720, 1.25, 1.25",
        "1280, 720, 1.5, 1.5",
        "1280, 720, 2, 2",
        "1280, 720, 3, 2",
        "1920, 1080, 3, 3",
        "1000, 720, 2, 1.5",
        "320, 200, 2, 1"
    })
    void theScaleFollowsTheDensityAsFarAsThereIsRoom(int width, int height, float density, float scale) {
        assertThat(Viewport.of(new Image.Shape(width, height, 0), density).scale())
                .isEqualTo(scale);
    }

    @Test
    void textBreaksAtSpacesAndLongWordsAreCut() {
        assertThat(Row.wrap("one two three\nabcdefghij", 7)).containsExactly("one two", "three", "abcdefg", "hij");
    }

    private static OverlayLayout layout(int passes) {
        FrameHistory history = new FrameHistory();
        Map<String, Double> times =
                IntStream.range(0, passes).boxed().collect(Collectors.toMap(pass -> "pass " + pass, pass -> 1.0));
        history.add(new FrameHistory.Entry(0, 16, 1, 1, 1, times, Counters.NONE));
        return new OverlayLayout(history, (name, value) -> {}, () -> {});
    }

    private static Panel panel(int rows, boolean frozen, String message) {
        Panel.Control choice = new Panel.Choice("lod", List.of("on", "off"), "on");
        List<Panel.Row> lines = Collections.nCopies(2 * rows, new Panel.Row("label", "value"));
        return new Panel("sample", "device", Collections.nCopies(rows, choice), lines, lines, frozen, message);
    }
}
