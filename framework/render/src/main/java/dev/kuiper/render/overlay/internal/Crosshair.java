package dev.kuiper.render.overlay.internal;

import java.util.List;

/** A cross in the middle of the picture, and below it a label. */
final class Crosshair {
    private static final int GAP = 3;
    private static final int ARM = 6;
    private static final int THICKNESS = 2;
    private static final int LABEL_DROP = 20;
    private static final int MOST_LETTERS = 48;
    private static final int WHITE = 0xFFFFFFFF;
    private static final int SHADE = 0x0E1320F0;

    private Crosshair() {}

    /** An empty label leaves the cross alone. */
    static List<ScreenRect> boxes(String label, Viewport viewport) {
        int middleX = viewport.width() / 2;
        int middleY = viewport.height() / 2;
        Row arms = new Row(0, (canvas, x, y, width) -> {
            for (int offset = -GAP - ARM; offset <= GAP; offset += 2 * GAP + ARM) {
                arm(canvas, middleX + offset, middleY - THICKNESS / 2, ARM, THICKNESS);
                arm(canvas, middleX - THICKNESS / 2, middleY + offset, THICKNESS, ARM);
            }
        });
        ScreenRect cross = new ScreenRect(middleX, middleY, 0, 0, List.of(arms));
        if (label.isEmpty()) {
            return List.of(cross);
        }
        String text = label.length() > MOST_LETTERS ? label.substring(0, MOST_LETTERS - 3) + "..." : label;
        int width = ScreenRect.widthFor(text.length());
        return List.of(
                cross,
                new ScreenRect(
                        middleX - width / 2, middleY + LABEL_DROP, width, SHADE, List.of(Row.line(text, WHITE))));
    }

    /** The dark rim keeps it visible against the sky and white walls. */
    private static void arm(Canvas canvas, int x, int y, int width, int height) {
        canvas.fill(x - 1, y - 1, width + 2, height + 2, SHADE);
        canvas.fill(x, y, width, height, WHITE);
    }
}
