package dev.kuiper.render.app.internal.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kuiper.render.app.Setting;
import dev.kuiper.render.draw.Culling;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValuesTest {
    @ParameterizedTest
    @ValueSource(strings = {"100000", "100_000", "100,000", "100k", "100K", "0.1M", " 100k "})
    void aCountHasManySpellings(String text) {
        assertThat(Values.count(text)).isEqualTo(100_000);
    }

    @Test
    void countsRunFromZeroToFourMillion() {
        assertThat(Values.count("0")).isZero();
        assertThat(Values.count("4M")).isEqualTo(4_000_000);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "k",
                "-1",
                "1.5",
                "100.000",
                "1,5k",
                "1.0005k",
                "1e5",
                "4000001",
                "4294967297",
                "99999999999999999999M"
            })
    void aBadCountSaysWhatIsExpected(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Values.count(text))
                .withMessageContaining("0 to 4,000,000");
    }

    @Test
    void wordsIgnoreLetterCaseInEveryLocale() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertThat(Setting.CULLING.parse("NAIVE")).isEqualTo(Culling.NAIVE);
            assertThat(Setting.CULLING.parse("On")).isEqualTo(Culling.CPU);
            assertThat(Values.text(Culling.NAIVE)).isEqualTo("naive");
            assertThat(Values.onOff("OFF")).isFalse();
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void choicesReadAsASentence() {
        assertThat(Values.either(List.of("a"))).isEqualTo("a");
        assertThat(Values.either(List.of("a", "b", "c"))).isEqualTo("a, b or c");
    }
}
