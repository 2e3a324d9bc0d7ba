package dev.kuiper.render.model.internal.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Texture;
import org.jspecify.annotations.Nullable;

/** The part of a material that glTF gives in either of two workflows, in that of metal and roughness. */
record MetalRough(
        Color color,
        float alpha,
        float metallic,
        float roughness,
        @Nullable Texture colorMap,
        GltfTextures.UvMapping colorUvs,
        @Nullable Texture metalRoughMap,
        GltfTextures.UvMapping metalRoughUvs) {

    /** Reads a {@code pbrMetallicRoughness}. An unlit material has no use for its second map. */
    static MetalRough of(JsonNode given, boolean unlit, GltfTextures textures) {
        double[] base = GltfJson.numbers(given.path("baseColorFactor"), 1, 1, 1, 1);
        return new MetalRough(
                GltfMaterials.color(given.path("baseColorFactor"), 1),
                GltfMaterials.fraction(base[3]),
                metallic(given),
                GltfMaterials.fraction(given.path("roughnessFactor").asDouble(1)),
                textures.read(given.path("baseColorTexture")),
                GltfTextures.UvMapping.of(given.path("baseColorTexture")),
                unlit ? null : textures.read(given.path("metallicRoughnessTexture")),
                GltfTextures.UvMapping.of(given.path("metallicRoughnessTexture")));
    }

    static float metallic(JsonNode given) {
        return GltfMaterials.fraction(given.path("metallicFactor").asDouble(1));
    }
}
