package dev.kuiper.render.draw.internal.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HalfTest {
    @Test
    void everyNormalHalfHasItsIeeeValueAndTakesTheFloatsNearestToIt() {
        for (int bits = 0x0400; bits <= 0x7BFF; bits++) {
            float value = Math.scalb(1 + (bits & 1023) / 1024f, (bits >> 10) - 15);
            assertThat(Half.decode(0xABCD0000 | bits)).isEqualTo(value);
            assertThat(Half.encode(value)).isEqualTo(bits);
            if (bits < 0x7BFF) {
                float halfWay = (value + Half.decode(bits + 1)) / 2;
                assertThat(Half.encode(Math.nextDown(halfWay))).isEqualTo(bits);
                assertThat(Half.encode(halfWay)).isEqualTo(bits + 1);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {0, -1, 6e-5f, 65505, Float.NaN, Float.POSITIVE_INFINITY})
    void refusesWhatItCannotHold(float value) {
        assertThatIllegalArgumentException().isThrownBy(() -> Half.encode(value));
    }
}
