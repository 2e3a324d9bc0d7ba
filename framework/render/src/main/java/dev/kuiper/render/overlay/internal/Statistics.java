package dev.kuiper.render.overlay.internal;

import dev.kuiper.render.draw.internal.culling.Counters;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Makes the rows that show the latest frames: the graph and the figures. */
final class Statistics {
    /** The bars' colours, in the order of the culling techniques. */
    private static final int[] MODE_COLORS = {
        0xF0654FFF, 0xF2B640FF, 0x5BC98BFF, 0x56A8F5FF, 0xB98AF5FF, 0x4FD8D0FF, 0xF58AC8FF, 0xC8D86AFF
    };

    private static final int BAR_WIDTH = 2;

    /** Boxed once, and not for each frame of each mean. */
    private static final Double NO_TIME = 0.0;

    private final Digits digits = new Digits();
    private final FrameHistory history;
    private final int columns;

    Statistics(FrameHistory history, int columns) {
        this.history = history;
        this.columns = columns;
    }

    /** The graph, the frame time and what is visible. The bars move on whenever they are drawn. */
    List<Row> summary(int graphHeight) {
        double ceiling = history.ceilingMs();
        String top = digits.fixed(ceiling, ceiling < 1 ? 1 : 0) + " ms";
        List<Row> rows = new ArrayList<>();
        rows.add(new Row(graphHeight + Row.GAP, (canvas, x, y, width) -> {
            canvas.fill(x, y, width, graphHeight, Toolkit.WELL);
            int left = x + width;
            for (FrameHistory.Entry frame : history.newestFirst()) {
                int bar = (int) Math.ceil(Math.min(1, frame.frameMs() / ceiling) * graphHeight);
                left -= BAR_WIDTH;
                canvas.fill(
                        left, y + graphHeight - bar, BAR_WIDTH, bar, MODE_COLORS[frame.culling() % MODE_COLORS.length]);
            }
            canvas.fill(x, y, Canvas.width(top) + 6, Row.LINE, Toolkit.WELL);
            canvas.text(x + 3, y + 1, top, Toolkit.TEXT);
        }));
        double frameMs = history.mean(FrameHistory.Entry::frameMs);
        String time = millis(frameMs);
        String padding = " ".repeat(Math.max(0, "1000.00 ms".length() - time.length()));
        add(rows, "frame", digits.fixed(1000 / frameMs, 0) + " a second  " + padding + time);
        Counters counters = history.counters();
        add(rows, "visible", digits.grouped(counters.visible()) + " of " + digits.grouped(counters.total()));
        return rows;
    }

    /** What was drawn, and then the sample's own figures. */
    List<Row> figures(List<Panel.Row> notes) {
        List<Row> rows = new ArrayList<>();
        add(rows, "triangles", digits.grouped(history.counters().triangles()));
        add(rows, "draw calls", digits.grouped(history.counters().drawCalls()));
        notes.forEach(note -> add(rows, note.label(), note.value()));
        return rows;
    }

    List<Row> times() {
        List<Row> rows = new ArrayList<>();
        addMean(rows, "CPU", FrameHistory.Entry::cpuMs);
        addMean(rows, "  culling", FrameHistory.Entry::cullMs);
        addMean(rows, "GPU", FrameHistory.Entry::gpuMs);
        return rows;
    }

    List<Row> passes() {
        List<Row> rows = new ArrayList<>();
        for (String pass : history.passes()) {
            addMean(rows, "  " + pass, frame -> frame.passMs().getOrDefault(pass, NO_TIME));
        }
        return rows;
    }

    private void addMean(List<Row> rows, String label, ToDoubleFunction<FrameHistory.Entry> time) {
        add(rows, label, millis(history.mean(time)));
    }

    private String millis(double value) {
        return digits.fixed(value, 2) + " ms";
    }

    private void add(List<Row> rows, String label, String value) {
        rows.addAll(Row.pair(label, Toolkit.DIM, value.replace("NaN", "-"), Toolkit.TEXT, columns));
    }
}
