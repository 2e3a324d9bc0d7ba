package dev.kuiper.render.overlay.internal;

import dev.kuiper.render.draw.internal.view.Legend;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Resource;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A debug view's legend, in the bottom right corner. It needs no window. */
public final class LegendOverlay implements Resource {
    /** The room that the overlay leaves it, in points: a title, 11 entries and two lines of a note. */
    static final int MOST_HEIGHT = 14 * Row.LINE + 2 * ScreenRect.PADDING;

    private static final int MOST_COLUMNS = 40;
    private static final int SWATCH = 11;
    private static final int SWATCH_COLUMNS = 3;

    /** A note may widen the box to this many letters, and beyond that only to stay on two lines. */
    private static final int NOTE_COLUMNS = 28;

    private final Canvas canvas;
    private @Nullable Layout last;

    private record Layout(Legend legend, Viewport viewport, List<ScreenRect> boxes) {}

    /** A legend for targets of one {@code VkFormat}. */
    public LegendOverlay(Device device, int colorFormat) {
        canvas = new Canvas(device, colorFormat);
    }

    /**
     * Records the drawing, in a pass named "overlay".
     *
     * @param density the screen's pixels for each point; 1 offscreen
     */
    public void draw(Commands commands, Image target, float density, Legend legend) {
        Viewport viewport = Viewport.of(target.shape(), density);
        if (last == null || !last.legend.equals(legend) || !last.viewport.equals(viewport)) {
            last = new Layout(legend, viewport, List.of(layOut(legend, viewport)));
        }
        canvas.draw(commands, target, viewport, last.boxes, false);
    }

    static ScreenRect layOut(Legend legend, Viewport viewport) {
        int columns = Math.max(legend.title().length(), Math.min(legend.note().length(), NOTE_COLUMNS));
        for (Legend.Entry entry : legend.entries()) {
            columns = Math.max(columns, SWATCH_COLUMNS + entry.label().length());
        }
        while (columns < MOST_COLUMNS && Row.wrap(legend.note(), columns).size() > 2) {
            columns++;
        }
        List<Row> rows = new ArrayList<>(List.of(Row.line(legend.title(), Toolkit.TEXT)));
        legend.entries().forEach(entry -> rows.add(entry(entry)));
        rows.addAll(Row.paragraph(legend.note(), Toolkit.DIM, columns));
        int width = ScreenRect.widthFor(columns);
        return new ScreenRect(
                viewport.width() - Viewport.MARGIN - width,
                viewport.height() - Viewport.MARGIN - ScreenRect.heightOf(rows),
                width,
                Toolkit.PANEL,
                rows);
    }

    private static Row entry(Legend.Entry entry) {
        return new Row(Row.LINE, (canvas, x, y, width) -> {
            // Without its frame, a dark swatch would vanish into the box.
            canvas.fill(x, y + 1, SWATCH + 4, SWATCH, Toolkit.DIM);
            canvas.fill(x + 1, y + 2, SWATCH + 2, SWATCH - 2, entry.rgb() << 8 | 0xFF);
            canvas.text(x + SWATCH_COLUMNS * Canvas.GLYPH_WIDTH, y, entry.label(), Toolkit.TEXT);
        });
    }

    @Override
    public void close() {
        canvas.close();
    }
}
