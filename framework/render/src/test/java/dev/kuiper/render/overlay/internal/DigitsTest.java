package dev.kuiper.render.overlay.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.api.Test;

class DigitsTest {
    @Test
    void writesWhatStringFormatDoes() {
        Digits digits = new Digits();
        for (double value : new double[] {0, 0.125, 2.5, -3.14159, 99.9996, 1234567.891, Double.NaN}) {
            for (int places : new int[] {3, 0, 2, 1}) {
                assertThat(digits.fixed(value, places))
                        .isEqualTo(String.format(Locale.ROOT, "%." + places + "f", value));
                assertThat(digits.grouped((long) value)).isEqualTo(String.format(Locale.ROOT, "%,d", (long) value));
            }
        }
    }
}
