package dev.kuiper.benchmarks.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kuiper.render.Failure;
import dev.kuiper.render.draw.Culling;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SweepTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            100,000          | [100000]
            1,000,000        | [1000000]
            10k,100k         | [10000, 100000]
            500,100k         | [500, 100000]
            1,000,10,000     | [1000, 10000]
            100,000,1M       | [100000, 1000000]
            1000,500         | [1000, 500]
            100, 200         | [100, 200]
            0,100            | [0, 100]
            1,000k           | [1000000]
            1k,1_000,2.5K    | [1000, 2500]
            """)
    void tellsThousandsFromLists(String text, String counts) {
        assertThat(Sweep.parse("cpu", "on", text).counts()).hasToString(counts);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "10k,", ",10k", "1000,000", "1,00", "100,200,300", "-1", "many"})
    void refusesWhatIsNoListOfCounts(String text) {
        assertThatThrownBy(() -> Sweep.parse("cpu", "on", text))
                .isInstanceOf(Failure.class)
                .hasMessageContaining("--count must be");
    }

    @Test
    void onlyAModeCanBeListedTwice() {
        Sweep sweep = Sweep.parse("OFF, on,cpu", "off,On,off", null);

        assertThat(sweep.modes()).containsExactly(Culling.OFF, Culling.CPU, Culling.CPU);
        assertThat(sweep.lods()).containsExactly(false, true);
        assertThat(sweep.counts()).isEmpty();
    }
}
