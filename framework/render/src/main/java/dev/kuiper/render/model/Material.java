package dev.kuiper.render.model;

import org.jspecify.annotations.Nullable;

/**
 * How a surface looks. Its colour is the product of the base colour, the texture, the vertices' colours and the
 * instance's tint.
 *
 * @param color the base colour
 * @param texture an sRGB texture, or null
 * @param objectNormals a map of normals in the mesh's own space, with 0 to 255 standing for -1 to 1, or null for the vertices' normals
 * @param glow the light that it gives off
 * @param specular the strength of its highlights, from 0 to 1
 * @param cutoff pixels whose alpha, from 0 to 1, is below this are not drawn; 0 draws them all
 * @param twoSided whether its back faces are drawn
 */
public record Material(
        Color color,
        @Nullable Texture texture,
        @Nullable Texture objectNormals,
        Color glow,
        float specular,
        float cutoff,
        boolean twoSided) {

    /** A plain, opaque, slightly glossy material. */
    public static Material of(Color color) {
        return new Material(color, null, null, Color.BLACK, 0.3f, 0, false);
    }

    /** The same with a texture. */
    public Material withTexture(Texture texture) {
        return new Material(color, texture, objectNormals, glow, specular, cutoff, twoSided);
    }

    /** The same with a map of normals in the mesh's own space. A tangent-space map does not fit. */
    public Material withObjectNormals(Texture objectNormals) {
        return new Material(color, texture, objectNormals, glow, specular, cutoff, twoSided);
    }

    /** The same, giving off light. */
    public Material withGlow(Color glow) {
        return new Material(color, texture, objectNormals, glow, specular, cutoff, twoSided);
    }

    /** The same with stronger or weaker highlights. */
    public Material withSpecular(float specular) {
        return new Material(color, texture, objectNormals, glow, specular, cutoff, twoSided);
    }

    /** The same, cut out where its alpha is below a value. */
    public Material withCutoff(float cutoff) {
        return new Material(color, texture, objectNormals, glow, specular, cutoff, twoSided);
    }

    /** The same, with its back faces drawn or not. */
    public Material withTwoSided(boolean twoSided) {
        return new Material(color, texture, objectNormals, glow, specular, cutoff, twoSided);
    }
}
