package dev.kuiper.render.model.internal.gltf;

/** Rows of floats, all of one width: what an accessor holds. Nobody may change them. */
final class Table {
    final float[] values;
    final int width;

    Table(float[] values, int width) {
        this.values = values;
        this.width = width;
    }

    int rows() {
        return values.length / width;
    }

    /** A copy of the first columns of some rows. Columns that it lacks are 0. */
    float[] gather(int[] rows, int columns) {
        float[] gathered = new float[columns * rows.length];
        int copied = Math.min(columns, width);
        for (int i = 0; i < rows.length; i++) {
            for (int column = 0; column < copied; column++) {
                gathered[columns * i + column] = values[width * rows[i] + column];
            }
        }
        return gathered;
    }

    double[] doubles() {
        double[] doubles = new double[values.length];
        for (int i = 0; i < doubles.length; i++) {
            doubles[i] = values[i];
        }
        return doubles;
    }
}
