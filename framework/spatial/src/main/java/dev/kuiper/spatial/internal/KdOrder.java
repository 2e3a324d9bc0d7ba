package dev.kuiper.spatial.internal;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Sorts spheres in place so that each aligned run whose length is a power of two is compact in space: such a run is split
 * at its middle along its longest axis, and so are its halves.
 *
 * <p>Splits go by count and not by place, so clumps, outliers and duplicates cannot unbalance them. The order does not
 * depend on the number of threads.
 */
public final class KdOrder {
    /** Floats a sphere: x, y, z and radius. */
    public static final int ROW = 4;

    /** One thread sorts a run of this length to the end, while it is in that thread's cache. */
    private static final int TASK = 1 << 14;

    private static final int AXIS_SAMPLES = 16;
    private static final int MOST_PIVOT_SAMPLES = 255;

    private final float[] rows;
    private final int[] ids;
    private final SplittableRandom random;
    private int count;
    private final float[] samples = new float[MOST_PIVOT_SAMPLES];

    private KdOrder(float[] rows, int[] ids, long seed) {
        this.rows = rows;
        this.ids = ids;
        random = new SplittableRandom(seed);
        count = ids.length;
    }

    /** A sorter for arrays whose contents and filled length change. */
    public KdOrder(float[] rows, int[] ids) {
        this(rows, ids, 0);
    }

    /** Sorts the first rows on the caller's thread, and allocates nothing. */
    public void sortFirst(int length, int leaf) {
        count = length;
        split(0, 2 * Integer.highestOneBit(length), leaf);
    }

    /** Sorts the rows, and their ids with them, down to runs of {@code leaf}. */
    public static void sort(float[] rows, int[] ids, int leaf) {
        for (int run = Math.max(TASK, 2 * Integer.highestOneBit(ids.length)); run >= TASK; run /= 2) {
            int length = run;
            int shortest = length == TASK ? leaf : length / 2;
            Workers.SHARED.run(
                    (ids.length + length - 1) / length,
                    (part, thread) -> new KdOrder(rows, ids, length + part).split(part * length, length, shortest));
        }
    }

    private void split(int first, int length, int shortest) {
        if (length <= shortest || first >= count) {
            return;
        }
        int middle = first + length / 2;
        int end = Math.min(first + length, count);
        if (middle < end) {
            select(first, middle, end, longestAxis(first, end));
        }
        split(first, length / 2, shortest);
        split(middle, length / 2, shortest);
    }

    /** Judged from a sample, which is quick and overlooks outliers. */
    private int longestAxis(int first, int end) {
        int step = (end - first) / AXIS_SAMPLES;
        int longest = 0;
        float most = 0;
        for (int axis = 0; axis < 3; axis++) {
            float min = Float.POSITIVE_INFINITY;
            float max = Float.NEGATIVE_INFINITY;
            // An odd step keeps the sample off one line of a grid whose side is a power of two.
            for (int row = first; row < end; row += Math.max(1, (step - 1) | 1)) {
                min = Math.min(min, rows[ROW * row + axis]);
                max = Math.max(max, rows[ROW * row + axis]);
            }
            if (max - min > most) {
                most = max - min;
                longest = axis;
            }
        }
        return longest;
    }

    /** Quickselect: leaves no row before {@code middle} greater than a row from there on. */
    private void select(int first, int middle, int end, int axis) {
        int low = first;
        int high = end;
        while (low < middle && middle < high) {
            float pivot = pivot(low, middle, high, axis);
            int cut = partition(low, high, axis, pivot);
            if (cut == low) {
                // The pivot is the least. Rows that equal it are in order wherever they are cut.
                low = partition(low, high, axis, Math.nextUp(pivot));
            } else if (cut <= middle) {
                low = cut;
            } else {
                high = cut;
            }
        }
    }

    /** A value likely to lie just past the middle row's, seen from the nearer end, so that the longer side is done. */
    private float pivot(int low, int middle, int high, int axis) {
        int length = high - low;
        int taken = Math.min(MOST_PIVOT_SAMPLES, (int) Math.sqrt(length) / 2) | 1;
        for (int i = 0; i < taken; i++) {
            samples[i] = rows[ROW * (low + (int) (((random.nextLong() >>> 32) * length) >>> 32)) + axis];
        }
        Arrays.sort(samples, 0, taken);
        int rank = (int) ((long) taken * (middle - low) / length);
        int margin = taken / 32 + (taken > 3 ? 1 : 0);
        return samples[rank < taken / 2 ? rank + margin : rank > taken / 2 ? rank - margin : rank];
    }

    /** Moves the rows below the pivot to the front, and returns where they end. It swaps every row, to spare a branch. */
    private int partition(int low, int high, int axis, float pivot) {
        float[] rows = this.rows;
        int[] ids = this.ids;
        int cut = low;
        for (int row = low; row < high; row++) {
            int from = ROW * row;
            int to = ROW * cut;
            // Adding zero turns -0 into 0, so that the sign says "less".
            int below = Float.floatToRawIntBits(rows[from + axis] - pivot + 0f) >>> 31;
            for (int column = 0; column < ROW; column++) {
                float value = rows[from + column];
                rows[from + column] = rows[to + column];
                rows[to + column] = value;
            }
            int id = ids[row];
            ids[row] = ids[cut];
            ids[cut] = id;
            cut += below;
        }
        return cut;
    }
}
