package dev.kuiper.spatial.collision.internal.pairs;

import static dev.kuiper.spatial.collision.internal.pairs.ColumnLayout.STEPS;
import static dev.kuiper.spatial.collision.internal.pairs.ColumnLayout.STEP_BITS;

/** Quantizes the AABBs of a block of spheres to the steps of a {@link ColumnLayout}. */
class BoxQuantizer {
    static final int BLOCK = 256;

    final int[] lowX = new int[BLOCK];
    final int[] highX = new int[BLOCK];
    final int[] lowY = new int[BLOCK];
    final int[] highY = new int[BLOCK];
    final int[] lowZ = new int[BLOCK];
    final int[] highZ = new int[BLOCK];

    /** Twice the column of each box's low corner, plus 1 if the box reaches into others. */
    final int[] columns = new int[BLOCK];

    // Each box as it is stored in that column.
    final int[] spans = new int[BLOCK];
    final int[] boxes = new int[BLOCK];

    /** The lesser of a step that is not negative and the last step of a column. */
    static int clip(int step) {
        return (step | (STEPS - 1 - step) >> 31) & (STEPS - 1);
    }

    /** Rounds the boxes of {@code count} rows, at most a block. */
    final void round(ColumnLayout layout, SphereArrays rows, int first, int count) {
        round(layout.x, rows.xs, rows.radii, first, count, lowX, highX);
        round(layout.y, rows.ys, rows.radii, first, count, lowY, highY);
        round(layout.z, rows.zs, rows.radii, first, count, lowZ, highZ);
        pack(layout.z.columns, count);
    }

    void pack(int columnsAlongZ, int count) {
        for (int i = 0; i < count; i++) {
            int toY = highY[i] - (lowY[i] & -STEPS);
            int toZ = highZ[i] - (lowZ[i] & -STEPS);
            int column = (lowY[i] >> STEP_BITS) * columnsAlongZ + (lowZ[i] >> STEP_BITS);
            columns[i] = column << 1 | (STEPS - 1 - (toY | toZ)) >>> 31;
            spans[i] = lowX[i] | highX[i] << ColumnLayout.X_BITS;
            boxes[i] = (lowY[i] & (STEPS - 1)) | (lowZ[i] & (STEPS - 1)) << 8 | clip(toY) << 16 | clip(toZ) << 24;
        }
    }

    void round(ColumnLayout.Axis axis, float[] centres, float[] radii, int first, int count, int[] low, int[] high) {
        for (int i = 0; i < count; i++) {
            float radius = radii[first + i] * ColumnLayout.GROWTH;
            low[i] = axis.step(centres[first + i] - radius);
            high[i] = axis.step(centres[first + i] + radius);
        }
    }
}
