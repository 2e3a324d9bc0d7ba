package dev.kuiper.render.draw.internal.scene;

/** Half-precision floats, for the positive, normal range that scales use. Java 17 has no conversion of its own. */
final class Half {
    static final float SMALLEST = 0x1p-14f;
    static final float LARGEST = 65504;

    private static final int DROPPED_BITS = 13;
    private static final int BIAS_DIFFERENCE = (127 - 15) << 10;

    private Half() {}

    /** The nearest half, ties away from zero. */
    static int encode(float value) {
        if (!(value >= SMALLEST && value <= LARGEST)) {
            throw new IllegalArgumentException(
                    "a scale must be from " + SMALLEST + " to " + LARGEST + ", not " + value);
        }
        return ((Float.floatToRawIntBits(value) + (1 << (DROPPED_BITS - 1))) >>> DROPPED_BITS) - BIAS_DIFFERENCE;
    }

    /** Decodes the low 16 bits. */
    static float decode(int bits) {
        return Float.intBitsToFloat(((bits & 0xFFFF) + BIAS_DIFFERENCE) << DROPPED_BITS);
    }
}
