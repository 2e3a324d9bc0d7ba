package dev.kuiper.benchmarks.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Lays out a table as text. */
public final class Columns {
    private Columns() {}

    /** A line for each row. The first {@code leftAligned} columns are aligned to the left, and the rest to the right. */
    public static List<String> aligned(List<List<String>> rows, int leftAligned) {
        int[] widths = new int[rows.get(0).size()];
        Arrays.setAll(widths, column -> rows.stream()
                .mapToInt(row -> row.get(column).length())
                .max()
                .orElseThrow());
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            List<String> cells = new ArrayList<>();
            for (int column = 0; column < widths.length; column++) {
                String padding = " ".repeat(widths[column] - row.get(column).length());
                cells.add(column < leftAligned ? row.get(column) + padding : padding + row.get(column));
            }
            lines.add(String.join("  ", cells).stripTrailing());
        }
        return lines;
    }
}
