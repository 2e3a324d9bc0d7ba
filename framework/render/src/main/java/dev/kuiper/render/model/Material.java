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
 * @param glowMap an sRGB texture that multiplies the glow, or null
 * @param opacity what its alpha is multiplied by, from 0 to 1
 * @param blended whether its alpha lets what is behind it show through
 * @param unlit whether it shows its colour as it is, with no light or shadow
 * @param pbr its metal and roughness, or null for a plain material, which is cheaper to draw
 */
public record Material(
        Color color,
        @Nullable Texture texture,
        @Nullable Texture objectNormals,
        Color glow,
        float specular,
        float cutoff,
        boolean twoSided,
        @Nullable Texture glowMap,
        float opacity,
        boolean blended,
        boolean unlit,
        @Nullable Pbr pbr) {
    /** Refuses what no shader could draw as it was meant. */
    public Material {
        requireFinite("colour", color);
        requireFinite("glow", glow);
        requireFinite("specular", specular);
        requireFinite("cutoff", cutoff);
        requireFraction("opacity", opacity);
        if ((texture != null && texture.usesSecondUvs()) || (objectNormals != null && objectNormals.usesSecondUvs())) {
            throw new IllegalArgumentException(
                    "a material's texture and object normals take the first coordinates, not the second");
        }
    }

    /** A plain material that is lit and not blended. */
    public Material(
            Color color,
            @Nullable Texture texture,
            @Nullable Texture objectNormals,
            Color glow,
            float specular,
            float cutoff,
            boolean twoSided) {
        this(color, texture, objectNormals, glow, specular, cutoff, twoSided, null, 1, false, false, null);
    }

    /** A plain, opaque, slightly glossy material. */
    public static Material of(Color color) {
        return new Material(color, null, null, Color.BLACK, 0.3f, 0, false);
    }

    /** The same with a texture. */
    public Material withTexture(Texture texture) {
        return new Material(
                color, texture, objectNormals, glow, specular, cutoff, twoSided, glowMap, opacity, blended, unlit, pbr);
    }

    /** The same with a map of normals in the mesh's own space. A tangent-space map does not fit. */
    public Material withObjectNormals(Texture objectNormals) {
        return new Material(
                color, texture, objectNormals, glow, specular, cutoff, twoSided, glowMap, opacity, blended, unlit, pbr);
    }

    /** The same, giving off light. */
    public Material withGlow(Color glow) {
        return new Material(
                color, texture, objectNormals, glow, specular, cutoff, twoSided, glowMap, opacity, blended, unlit, pbr);
    }

    /** The same with stronger or weaker highlights. */
    public Material withSpecular(float specular) {
        return new Material(
                color, texture, objectNormals, glow, specular, cutoff, twoSided, glowMap, opacity, blended, unlit, pbr);
    }

    /** The same, cut out where its alpha is below a value. */
    public Material withCutoff(float cutoff) {
        return new Material(
                color, texture, objectNormals, glow, specular, cutoff, twoSided, glowMap, opacity, blended, unlit, pbr);
    }

    /** The same, with its back faces drawn or not. */
    public Material withTwoSided(boolean twoSided) {
        return new Material(
                color, texture, objectNormals, glow, specular, cutoff, twoSided, glowMap, opacity, blended, unlit, pbr);
    }

    /** The same with metal and roughness. */
    public Material withPbr(Pbr pbr) {
        return new Material(
                color, texture, objectNormals, glow, specular, cutoff, twoSided, glowMap, opacity, blended, unlit, pbr);
    }

    /** The same, blended with what is behind it by its alpha times {@code opacity}. */
    public Material withBlending(float opacity) {
        return new Material(
                color, texture, objectNormals, glow, specular, cutoff, twoSided, glowMap, opacity, true, unlit, pbr);
    }

    private static void requireFinite(String name, Color color) {
        requireFinite(name, color.red());
        requireFinite(name, color.green());
        requireFinite(name, color.blue());
    }

    static void requireFinite(String name, float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("a material's " + name + " must be finite, not " + value);
        }
    }

    static void requireFraction(String name, float value) {
        if (!(value >= 0 && value <= 1)) {
            throw new IllegalArgumentException("a material's " + name + " is from 0 to 1, not " + value);
        }
    }
}
