package dev.kuiper.render.draw;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Three directional lights and an ambient term, with Blinn-Phong highlights of power 16. As in XNA, the lights add up in
 * display space, so their colours are display values and not linear ones.
 *
 * @param key the sun: it gives highlights and casts the shadows
 * @param fill a light without highlights
 * @param back a light with highlights
 * @param ambient the light from everywhere
 */
public record Lighting(Light key, Light fill, Light back, Vector3fc ambient) {
    /** XNA's default rig. */
    public static final Lighting DEFAULT = new Lighting(
            new Light(new Vector3f(-0.5265f, -0.5736f, -0.6275f), new Vector3f(1, 0.961f, 0.808f)),
            new Light(new Vector3f(0.7198f, 0.3420f, 0.6040f), new Vector3f(0.965f, 0.761f, 0.408f)),
            new Light(new Vector3f(0.4545f, -0.7660f, 0.4545f), new Vector3f(0.323f, 0.361f, 0.394f)),
            new Vector3f(0.053f, 0.099f, 0.182f));

    /**
     * A directional light.
     *
     * @param direction the way that it travels; it is made unit length
     * @param color red, green and blue, in display space
     */
    public record Light(Vector3fc direction, Vector3fc color) {
        /** Copies the vectors. */
        public Light {
            direction = direction.normalize(new Vector3f());
            color = new Vector3f(color);
        }
    }
}
