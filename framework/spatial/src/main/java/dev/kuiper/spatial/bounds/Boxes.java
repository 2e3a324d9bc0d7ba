package dev.kuiper.spatial.bounds;

/**
 * A fixed-size table of axis-aligned boxes, stored as one array of floats a column. A box's id is its row.
 *
 * <p>Each box is stored grown by more than a float plane test of it can lose to rounding: {@link Spheres#PADDING} of its
 * distance from the origin. The columns are live: read them freely, and write only through {@code set}.
 */
public final class Boxes {
    private final float[][] mins;
    private final float[][] maxes;

    /** A table of {@code count} boxes, each a point at the origin until it is set. */
    public Boxes(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("The number of boxes cannot be negative: " + count);
        }
        mins = new float[3][count];
        maxes = new float[3][count];
    }

    /** How many boxes there are. Ids run from 0 to one less than this. */
    public int count() {
        return mins[0].length;
    }

    /** Replaces a box. Refuses an empty one, and one that reaches beyond {@link Spheres#LIMIT}. */
    public void set(int id, Box box) {
        set(id, box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ());
    }

    /** Replaces a box. Refuses NaN, corners out of order and numbers beyond {@link Spheres#LIMIT}. */
    public void set(int id, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        if (!(isSpan(minX, maxX) && isSpan(minY, maxY) && isSpan(minZ, maxZ))) {
            throw new IllegalArgumentException(
                    "Box %s needs corners in order and within %s, not %s, %s, %s to %s, %s, %s"
                            .formatted(id, Spheres.LIMIT, minX, minY, minZ, maxX, maxY, maxZ));
        }
        float padding = Spheres.PADDING * (Math.max(-minX, maxX) + Math.max(-minY, maxY) + Math.max(-minZ, maxZ));
        mins[0][id] = minX - padding;
        mins[1][id] = minY - padding;
        mins[2][id] = minZ - padding;
        maxes[0][id] = maxX + padding;
        maxes[1][id] = maxY + padding;
        maxes[2][id] = maxZ + padding;
    }

    /** The live column of the grown boxes' least x, y or z, for axis 0, 1 or 2. */
    public float[] paddedMins(int axis) {
        return mins[axis];
    }

    /** The live column of the grown boxes' greatest x, y or z, for axis 0, 1 or 2. */
    public float[] paddedMaxes(int axis) {
        return maxes[axis];
    }

    private static boolean isSpan(float min, float max) {
        return -Spheres.LIMIT <= min && min <= max && max <= Spheres.LIMIT;
    }
}
