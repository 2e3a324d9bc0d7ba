package dev.kuiper.benchmarks.jmh.runner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.benchmarks.jmh.runner.RatioTable.Row;
import java.util.List;
import org.junit.jupiter.api.Test;

class RatioTableTest {
    @Test
    void comparesWithEachPeerOfEachCase() {
        String table = RatioTable.format(List.of(
                new Row("times", "simd", false, false, false, 2, 0.1, "ms/op", false),
                new Row("rates", "simd", false, false, false, 30, Double.NaN, "ops/s", true),
                new Row("times", "joml", true, false, false, 20, 1, "ms/op", false),
                new Row("times", "jme", true, false, false, 10, 1, "ms/op", false),
                new Row("rates", "joml", true, false, false, 10, 1, "ops/s", true),
                new Row("alone", "simd", false, false, false, 2, 1, "ms/op", false)));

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

    @Test
    void comparesAnIndexOnlyWithAnIndex() {
        String table = RatioTable.format(List.of(
                new Row("times", "joml", true, false, false, 20, 1, "ms/op", false),
                new Row("times", "simd", false, false, false, 5, 1, "ms/op", false),
                new Row("times", "jomlTree", true, true, false, 4, 1, "ms/op", false),
                new Row("times", "indexed", false, true, false, 2, 1, "ms/op", false)));

        assertThat(table).isEqualToNormalizingWhitespace("""
                times
                  ms/op error calls a second vs joml vs jomlTree
                  joml (peer) 20.000 1.000 50.00 1.00x -
                  simd 5.000 1.000 200 4.00x -
                  jomlTree (peer) 4.000 1.000 250 - 1.00x
                  indexed 2.000 1.000 500 - 2.00x
                """);
    }

    @Test
    void comparesYesOrNoOnlyWithYesOrNo() {
        String table = RatioTable.format(List.of(
                new Row("times", "physx", true, false, false, 20, 1, "ms/op", false),
                new Row("times", "physxAny", true, false, true, 4, 1, "ms/op", false),
                new Row("times", "treeAny", false, false, true, 2, 1, "ms/op", false)));

        assertThat(table).containsIgnoringWhitespaces("treeAny 2.000 1.000 500 - 2.00x");
    }
}
