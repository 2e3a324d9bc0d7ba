package dev.kuiper.render.overlay.internal;

import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

/** Writes the overlay's numbers. {@code String.format} would leave up to a kilobyte of garbage for each. */
final class Digits {
    private final DecimalFormat format = new DecimalFormat("#,##0", DecimalFormatSymbols.getInstance(Locale.ROOT));

    Digits() {
        format.setRoundingMode(RoundingMode.HALF_UP);
    }

    /** With a comma between thousands. */
    String grouped(long value) {
        return shaped(0, true).format(value);
    }

    /** With so many places after the point. */
    String fixed(double value, int places) {
        return shaped(places, false).format(value);
    }

    private DecimalFormat shaped(int places, boolean grouped) {
        format.setMinimumFractionDigits(places);
        format.setMaximumFractionDigits(places);
        format.setGroupingUsed(grouped);
        return format;
    }
}
