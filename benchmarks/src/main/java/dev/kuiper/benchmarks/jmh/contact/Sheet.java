package dev.kuiper.benchmarks.jmh.contact;

import dev.kuiper.spatial.collision.TriangleTree;
import java.util.Arrays;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;

/** A square of unit cells around the origin in X and Z, with two triangles a cell. */
final class Sheet {
    private Sheet() {}

    /**
     * @param height Y for an X and a Z
     * @param extra more triangles, of nine coordinates each
     */
    static TriangleTree of(int cells, DoubleBinaryOperator height, float... extra) {
        int side = cells + 1;
        float[] xyz = Arrays.copyOf(extra, extra.length + 3 * side * side);
        int first = extra.length / 3;
        IntStream.Builder indices = IntStream.builder();
        IntStream.range(0, first).forEach(indices);
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                int at = first + row * side + column;
                xyz[3 * at] = column - cells / 2f;
                xyz[3 * at + 2] = row - cells / 2f;
                xyz[3 * at + 1] = (float) height.applyAsDouble(xyz[3 * at], xyz[3 * at + 2]);
                if (row < cells && column < cells) {
                    IntStream.of(at, at + side, at + 1, at + 1, at + side, at + side + 1)
                            .forEach(indices);
                }
            }
        }
        return TriangleTree.of(xyz, indices.build().toArray());
    }
}
