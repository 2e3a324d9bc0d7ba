package dev.kuiper.render.model;

/**
 * A colour in linear light, which is how shaders add and blend it.
 *
 * @param red from 0 up; 1 is the display's brightest
 * @param green likewise
 * @param blue likewise
 */
public record Color(float red, float green, float blue) {
    /** No light. */
    public static final Color BLACK = new Color(0, 0, 0);

    /** The display's white. */
    public static final Color WHITE = new Color(1, 1, 1);

    /** A colour as it is written for the web: {@code 0xRRGGBB}, in sRGB. */
    public static Color of(int rgb) {
        return new Color(
                toLinear((rgb >> 16 & 255) / 255f), toLinear((rgb >> 8 & 255) / 255f), toLinear((rgb & 255) / 255f));
    }

    /** Decodes one sRGB channel, from 0 to 1. */
    public static float toLinear(float srgb) {
        return srgb <= 0.04045f ? srgb / 12.92f : (float) StrictMath.pow((srgb + 0.055) / 1.055, 2.4);
    }

    /** Encodes one linear channel, from 0 to 1, as sRGB. */
    public static float toSrgb(float linear) {
        return linear <= 0.0031308f ? linear * 12.92f : (float) (1.055 * StrictMath.pow(linear, 1 / 2.4) - 0.055);
    }

    /** This colour, brighter or darker. */
    public Color times(float factor) {
        return new Color(red * factor, green * factor, blue * factor);
    }
}
