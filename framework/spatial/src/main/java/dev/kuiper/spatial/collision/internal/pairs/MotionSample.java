package dev.kuiper.spatial.collision.internal.pairs;

/** The radii and last moves of a few spheres, from which a Verlet list is planned. */
final class MotionSample {
    private static final int MOST = 256;

    /** One sphere in so many is sampled, so that planning is a small part of a step at any size. */
    private static final int SPARSITY = 128;

    /** The weight of the newest step in the rates. */
    private static final float SMOOTHING = 0.125f;

    /** A move of so many times a sphere's radius is a jump. */
    private static final float JUMP = 16;

    /** Makes spheres that are all alike count as usual. */
    private static final float USUAL_SPARE = 1.03f;

    int size;
    final float[] radii = new float[MOST];
    final float[] speeds = new float[MOST];
    final float[] growths = new float[MOST];

    /** About the share of the spheres that change direction in a step: 1 for a random walk. */
    float turnRate;

    /** The share that jump in a step. They count as at rest here, since another step will see others jump. */
    float jumpRate;

    /** The unit vector of each last move, or zeros. */
    private final float[] headings = new float[3 * MOST];

    private final int[] ids = new int[MOST];
    private final float[] sorted = new float[MOST];

    /** Looks at the step that has just been taken, among the first {@code count} rows. */
    void observe(SphereArrays rows, PackedSpheres before, int count) {
        float turns = 0;
        for (int i = 0; i < size; i++) {
            float x = headings[3 * i];
            float y = headings[3 * i + 1];
            float z = headings[3 * i + 2];
            float earlierSpeed = speeds[i];
            read(i, rows, before);
            if (earlierSpeed > 0 && speeds[i] > 0) {
                turns += Math.min(1, 1 - (x * headings[3 * i] + y * headings[3 * i + 1] + z * headings[3 * i + 2]));
            }
        }
        turnRate += SMOOTHING * (Math.max(turns, 0) / Math.max(size, 1) - turnRate);
        size = Math.min(count / SPARSITY + 1, MOST);
        float jumps = 0;
        for (int i = 0; i < size; i++) {
            ids[i] = ColumnLayout.scattered(i + 1, count);
            jumps += read(i, rows, before) ? 1 : 0;
        }
        jumpRate += SMOOTHING * (jumps / size - jumpRate);
    }

    /** The median of one of this sample's columns. */
    float median(float[] values) {
        sort(values);
        return sorted[size / 2];
    }

    /** An inflated radius that few spheres exceed. */
    float usualRadius(Skin skin) {
        for (int i = 0; i < size; i++) {
            sorted[i] = radii[i] + skin.margin(radii[i], speeds[i], growths[i]);
        }
        sort(sorted);
        return USUAL_SPARE * sorted[size * 19 / 20];
    }

    /** An insertion sort, which allocates nothing. */
    private void sort(float[] values) {
        for (int i = 0; i < size; i++) {
            float value = values[i];
            int at = i;
            for (; at > 0 && sorted[at - 1] > value; at--) {
                sorted[at] = sorted[at - 1];
            }
            sorted[at] = value;
        }
    }

    /** How far the sampled spheres spread in one of the table's columns. */
    double extent(float[] coordinates) {
        float low = Float.POSITIVE_INFINITY;
        float high = Float.NEGATIVE_INFINITY;
        for (int i = 0; i < size; i++) {
            low = Math.min(low, coordinates[ids[i]]);
            high = Math.max(high, coordinates[ids[i]]);
        }
        return (double) high - low;
    }

    /** Returns whether the sphere jumped. */
    private boolean read(int i, SphereArrays rows, PackedSpheres before) {
        int id = ids[i];
        double dx = before.movedX(id);
        double dy = before.movedY(id);
        double dz = before.movedZ(id);
        double speed = Math.sqrt(dx * dx + dy * dy + dz * dz);
        double scale = speed > 0 ? 1 / speed : 0;
        headings[3 * i] = (float) (dx * scale);
        headings[3 * i + 1] = (float) (dy * scale);
        headings[3 * i + 2] = (float) (dz * scale);
        radii[i] = rows.radii[id];
        boolean jumped = speed > JUMP * radii[i];
        speeds[i] = jumped ? 0 : (float) speed;
        growths[i] = jumped ? 0 : before.radiusChange(id);
        return jumped;
    }
}
