package dev.kuiper.spatial.bounds;

/** Narrows doubles to floats in a chosen direction, so that a volume never shrinks. */
final class Rounding {
    private Rounding() {}

    /** The least float that is not below the value. */
    static float up(double value) {
        float nearest = (float) value;
        return nearest < value ? Math.nextUp(nearest) : nearest;
    }

    /** {@link #up} for a length, with no branch: which way a value rounds is a coin toss that no processor predicts. */
    static float lengthUp(double length) {
        float nearest = (float) length;
        int fellShort = (int) (Double.doubleToRawLongBits(nearest - length) >>> 63);
        return Float.intBitsToFloat(Float.floatToRawIntBits(nearest) + fellShort);
    }

    /** The greatest float that is not above the value. */
    static float down(double value) {
        float nearest = (float) value;
        return nearest > value ? Math.nextDown(nearest) : nearest;
    }
}
