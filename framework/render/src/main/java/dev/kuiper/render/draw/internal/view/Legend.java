package dev.kuiper.render.draw.internal.view;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/**
 * What the colours of a debug view mean.
 *
 * @param note a line more, or empty
 */
public record Legend(String title, List<Legend.Entry> entries, String note) {
    /** A colour, as {@code 0xRRGGBB} in sRGB, and its meaning. */
    public record Entry(int rgb, String label) {}

    /** A length to two significant digits. */
    public static String rounded(double length) {
        return new BigDecimal(length, new MathContext(2)).stripTrailingZeros().toPlainString();
    }
}
