package dev.kuiper.spatial.bounds;

/** Narrows doubles to floats in a chosen direction, so that a volume never shrinks. */
final class Rounding {
    private Rounding() {}

    /** The least float that is not below the value. */
    static float up(double value) {
        float nearest = (float) value;
        return nearest < value ? Math.nextUp(nearest) : nearest;
    }

    /** The greatest float that is not above the value. */
    static float down(double value) {
        float nearest = (float) value;
        return nearest > value ? Math.nextDown(nearest) : nearest;
    }
}
