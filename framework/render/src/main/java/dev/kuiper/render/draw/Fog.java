package dev.kuiper.render.draw;

import dev.kuiper.render.model.Color;

/**
 * Haze that grows with the distance from the camera.
 *
 * @param color what far things turn into
 * @param start the distance up to which there is none
 * @param end the distance at which nothing else is left
 */
public record Fog(Color color, float start, float end) {
    /** Clear air. */
    public static final Fog NONE = new Fog(Color.BLACK, 0x1p60f, 0x1p61f);

    /** Checks that the fog ends after it starts. */
    public Fog {
        if (!(end > start)) {
            throw new IllegalArgumentException("fog must end after it starts, not at " + end + " after " + start);
        }
    }
}
