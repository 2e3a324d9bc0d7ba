package dev.kuiper.render.model.internal.formats.shared;

import dev.kuiper.render.model.internal.source.BadModelException;
import org.joml.Matrix4d;

/** Reads a file's sixteen numbers as an affine transform, whatever its last row says. */
public final class Affine {
    private Affine() {}

    public static Matrix4d byColumns(double[] numbers, int at) {
        return read(numbers, at, 4, 1);
    }

    public static Matrix4d byRows(double[] numbers, int at) {
        return read(numbers, at, 1, 4);
    }

    private static Matrix4d read(double[] numbers, int at, int columnStep, int rowStep) {
        if (at + 16 > numbers.length) {
            throw BadModelException.truncated("a matrix has fewer than 16 numbers");
        }
        Matrix4d matrix = new Matrix4d();
        for (int i = 0; i < 12; i++) {
            matrix.set(i / 3, i % 3, numbers[at + i / 3 * columnStep + i % 3 * rowStep]);
        }
        return matrix.determineProperties();
    }
}
