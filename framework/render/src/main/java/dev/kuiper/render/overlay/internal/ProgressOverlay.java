package dev.kuiper.render.overlay.internal;

import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Resource;
import java.util.ArrayList;
import java.util.List;

/** A progress bar in the middle of an otherwise black image. */
public final class ProgressOverlay implements Resource {
    private static final int COLUMNS = 52;
    private static final int BAR_HEIGHT = 10;
    private static final int BAR_GAP = 5;

    /** How long the block of an indeterminate bar takes to go there and back. */
    private static final double SWING_SECONDS = 3;

    private final Canvas canvas;

    /** A bar for targets of one {@code VkFormat}. */
    public ProgressOverlay(Device device, int colorFormat) {
        canvas = new Canvas(device, colorFormat);
    }

    /**
     * Records the drawing.
     *
     * @param done the share that is done, or NaN if that is unknown
     * @param seconds since the work began
     */
    public void draw(
            Commands commands, Image target, float density, String title, String status, double done, double seconds) {
        Viewport viewport = Viewport.of(target.shape(), density);
        int columns = Math.max(1, Math.min(COLUMNS, ScreenRect.columns(viewport.width() - 2 * Viewport.MARGIN)));
        List<Row> rows = new ArrayList<>(Row.paragraph(title, Toolkit.TEXT, columns));
        double swing = 0.4 - 0.4 * Math.cos(2 * Math.PI * seconds / SWING_SECONDS);
        rows.add(Double.isNaN(done) ? bar(swing, 0.2) : bar(0, done));
        rows.addAll(Row.pair(status, Toolkit.TEXT, "Esc cancels", Toolkit.DIM, columns));
        int width = ScreenRect.widthFor(columns);
        ScreenRect box = new ScreenRect(
                (viewport.width() - width) / 2,
                (viewport.height() - ScreenRect.heightOf(rows)) / 2,
                width,
                Toolkit.PANEL,
                rows);
        canvas.draw(commands, target, viewport, List.of(box), true);
    }

    private static Row bar(double from, double length) {
        return new Row(BAR_HEIGHT + 2 * BAR_GAP + Row.GAP, (canvas, x, y, width) -> {
            canvas.fill(x, y + BAR_GAP, width, BAR_HEIGHT, Toolkit.BUTTON);
            canvas.fill(x + (int) (from * width), y + BAR_GAP, (int) (length * width), BAR_HEIGHT, Toolkit.ACCENT);
        });
    }

    @Override
    public void close() {
        canvas.close();
    }
}
