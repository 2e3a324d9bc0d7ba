package dev.kuiper.render.overlay.internal;

import java.util.List;

/** Rows, one below another, on a background. Its place and size are in points. */
record ScreenRect(int x, int y, int width, int background, List<Row> rows) {
    static final int PADDING = 8;

    /** The height of a box that holds some rows. */
    static int heightOf(List<Row> rows) {
        // The last row's own gap is part of the padding.
        int height = 2 * PADDING - Row.GAP;
        for (int i = 0; i < rows.size(); i++) {
            height += rows.get(i).height();
        }
        return height;
    }

    /** How many letters fit on a line of a box of some width. */
    static int columns(int width) {
        return (width - 2 * PADDING) / Canvas.GLYPH_WIDTH;
    }

    /** The width of a box for lines of so many letters. */
    static int widthFor(int columns) {
        return columns * Canvas.GLYPH_WIDTH + 2 * PADDING;
    }

    int height() {
        return heightOf(rows);
    }

    boolean contains(double pointX, double pointY) {
        return pointX >= x && pointY >= y && pointX < x + width && pointY < y + height();
    }

    void draw(Canvas canvas) {
        canvas.fill(x, y, width, height(), background);
        int top = y + PADDING;
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).content().draw(canvas, x + PADDING, top, width - 2 * PADDING);
            top += rows.get(i).height();
        }
    }
}
