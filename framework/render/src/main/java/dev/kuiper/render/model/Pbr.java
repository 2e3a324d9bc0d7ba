package dev.kuiper.render.model;

import org.jspecify.annotations.Nullable;

/**
 * glTF's metal and roughness model. A material that has one takes its highlights and reflections from it, and not from its
 * {@code specular}. The maps are linear.
 *
 * @param metallic from 0 to 1
 * @param roughness from 0 to 1
 * @param metalRoughMap its blue multiplies {@code metallic}, and its green {@code roughness}; or null
 * @param normalMap normals in tangent space, with red along u and green up the picture; or null
 * @param normalScale what the red and green of those are multiplied by
 * @param occlusionMap its red is how much of the light from all around arrives; or null
 * @param occlusionStrength how much that map counts, from 0 to 1
 */
public record Pbr(
        float metallic,
        float roughness,
        @Nullable Texture metalRoughMap,
        @Nullable Texture normalMap,
        float normalScale,
        @Nullable Texture occlusionMap,
        float occlusionStrength) {
    /** Refuses a number that is out of its range. */
    public Pbr {
        Material.requireFraction("metallic", metallic);
        Material.requireFraction("roughness", roughness);
        Material.requireFinite("normalScale", normalScale);
        Material.requireFraction("occlusionStrength", occlusionStrength);
    }

    /** One with no maps. */
    public static Pbr of(float metallic, float roughness) {
        return new Pbr(metallic, roughness, null, null, 1, null, 1);
    }
}
