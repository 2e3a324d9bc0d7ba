package dev.kuiper.render.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GpuTimerTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "forwards,           100,         350, -1,          250",
        "backwards,          350,         100, -1,          0",
        "wrap of 64 bits,    -10,         5,   -1,          15",
        "wrap of 36 bits,    68719476726, 5,   68719476735, 15",
        "backwards in 36,    350,         100, 68719476735, 0"
    })
    void elapsedTicks(String name, long start, long end, long validBits, long expected) {
        assertThat(GpuTimer.elapsed(start, end, validBits)).as(name).isEqualTo(expected);
    }
}
