package dev.kuiper.render.overlay.internal;

import java.util.ArrayList;
import java.util.List;

/**
 * A strip of a box. Its text is formatted when it is made, so that drawing it in every frame allocates nothing.
 *
 * @param height in points, with the gap below it
 */
record Row(int height, Row.Content content) {
    static final int GAP = 2;
    static final int LINE = Canvas.GLYPH_HEIGHT + GAP;

    interface Content {
        void draw(Canvas canvas, int x, int y, int width);
    }

    static Row line(String text, int rgba) {
        return new Row(LINE, (canvas, x, y, width) -> canvas.text(x, y, text, rgba));
    }

    /** A text on the left and one on the right. If they do not fit side by side, they go one below the other. */
    static List<Row> pair(String left, int leftColor, String right, int rightColor, int columns) {
        if (left.length() + right.length() >= columns) {
            List<Row> rows = new ArrayList<>(paragraph(left, leftColor, columns));
            rows.addAll(paragraph(right, rightColor, columns));
            return rows;
        }
        return List.of(new Row(LINE, (canvas, x, y, width) -> {
            canvas.text(x, y, left, leftColor);
            canvas.text(x + width - Canvas.width(right), y, right, rightColor);
        }));
    }

    static List<Row> paragraph(String text, int rgba, int columns) {
        return wrap(text, columns).stream().map(line -> line(line, rgba)).toList();
    }

    /** Breaks a text at its line ends and at spaces, and inside a word only if it is longer than a line. */
    static List<String> wrap(String text, int columns) {
        List<String> lines = new ArrayList<>();
        text.lines().forEach(line -> {
            int start = 0;
            while (line.length() - start > columns) {
                int space = line.lastIndexOf(' ', start + columns);
                int end = space > start ? space : start + columns;
                lines.add(line.substring(start, end));
                start = space > start ? end + 1 : end;
            }
            lines.add(line.substring(start));
        });
        return lines;
    }
}
