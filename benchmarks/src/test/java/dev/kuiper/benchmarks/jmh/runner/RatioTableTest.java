package dev.kuiper.benchmarks.jmh.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.benchmarks.jmh.runner.RatioTable.Row;
import java.util.List;
import org.junit.jupiter.api.Test;

class RatioTableTest {
    @Test
    void comparesWithEachPeerOfEachCase() {
        String table = RatioTable.format(List.of(
                new Row("times", "simd", false, 2, 0.1, "ms/op", false),
                new Row("rates", "simd", false, 30, Double.NaN, "ops/s", true),
                new Row("times", "joml", true, 20, 1, "ms/op", false),
                new Row("times", "jme", true, 10, 1, "ms/op", false),
                new Row("rates", "joml", true, 10, 1, "ops/s", true),
                new Row("alone", "simd", false, 2, 1, "ms/op", false)));

        assertThat(table).isEqualToNormalizingWhitespace("""
                times
                  ms/op error calls a second vs joml vs jme
                  joml (peer) 20.000 1.000 50.00 1.00x 0.50x
                  jme (peer) 10.000 1.000 100 2.00x 1.00x
                  simd 2.000 0.100 500 10.00x 5.00x
                rates
                  ops/s error calls a second vs joml
                  joml (peer) 10.000 1.000 10.00 1.00x
                  simd 30.000 - 30.00 3.00x
                alone
                  ms/op error calls a second
                  simd 2.000 1.000 500
                """);
    }
}
