package dev.kuiper.render.model.internal.formats.shared;

import java.util.Arrays;

/** A growing array of doubles. */
public final class DoubleList {
    private double[] values = new double[16];
    private int size;

    public void add(double value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    public double get(int index) {
        return values[index];
    }

    public int size() {
        return size;
    }

    public double[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
