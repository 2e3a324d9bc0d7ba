package dev.kuiper.render.overlay.internal;

import dev.kuiper.render.gpu.Image;

/**
 * A target's size in points.
 *
 * @param scale the pixels for each point
 */
record Viewport(int width, int height, float scale) {
    /** Kept clear along the edges and between boxes. */
    static final int MARGIN = 8;

    // The least room in which everything fits.
    private static final float LEAST_WIDTH = 640;
    private static final float LEAST_HEIGHT = 360;

    /** The scale is the screen's density, as far as that leaves enough room, in steps of a quarter. */
    static Viewport of(Image.Shape pixels, float density) {
        float room = Math.min(pixels.width() / LEAST_WIDTH, pixels.height() / LEAST_HEIGHT);
        float scale = Math.max(4, Math.min(Math.round(4 * density), (int) (4 * room))) / 4f;
        return new Viewport((int) (pixels.width() / scale), (int) (pixels.height() / scale), scale);
    }
}
