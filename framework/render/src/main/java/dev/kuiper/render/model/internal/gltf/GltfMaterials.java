package dev.kuiper.render.model.internal.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Pbr;
import dev.kuiper.render.model.Texture;
import dev.kuiper.render.model.internal.gltf.GltfTextures.UvMapping;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a glTF file's materials, each once. */
final class GltfMaterials {
    /** Far beyond any display, and far below where shading overflows a float. */
    private static final double BRIGHTEST = 1e9;

    private final GltfJson json;
    private final GltfTextures textures;
    private final Consumer<String> warnings;

    /** If one material needs it, all get it, so that a model is not lit in two ways. */
    private final boolean pbr;

    private final Map<Usage, Look> looks = new HashMap<>();
    private final Map<JsonNode, MetalRough> converted = new HashMap<>();
    private final Map<Texture, Texture> onSecondUvs = new HashMap<>();

    /** A material, and how a mesh must make the none, one or two sets of coordinates that its textures use. */
    record Look(Material material, List<UvMapping> uvs) {}

    private record Usage(int material, boolean vertexAlpha) {}

    GltfMaterials(GltfJson json, GltfTextures textures, Consumer<String> warnings) {
        this.json = json;
        this.textures = textures;
        this.warnings = warnings;
        pbr = json.path("materials").valueStream().anyMatch(GltfMaterials::needsPbr);
    }

    private static boolean isUnlit(JsonNode material) {
        return GltfJson.extension(material, "KHR_materials_unlit").isObject();
    }

    private static boolean needsPbr(JsonNode material) {
        JsonNode older = GltfJson.extension(material, SpecularGlossiness.EXTENSION);
        JsonNode core = material.path("pbrMetallicRoughness");
        return !isUnlit(material)
                && (material.has("normalTexture")
                        || material.has("occlusionTexture")
                        || (older.isObject()
                                ? new SpecularGlossiness(older).needsPbr()
                                : MetalRough.metallic(core) > 0 || core.has("metallicRoughnessTexture")));
    }

    /** The look of a primitive, which may have no material's index, and whose vertices may have an alpha. */
    Look lookOf(JsonNode index, boolean vertexAlpha) {
        return looks.computeIfAbsent(
                new Usage(index.asInt(-1), vertexAlpha),
                usage -> index.isMissingNode() ? standIn() : read(json.item("materials", index), vertexAlpha));
    }

    /** The specification's is a rough metal. Matte white looks much the same, and keeps a bare mesh cheap to draw. */
    private Look standIn() {
        Material white = Material.of(Color.WHITE).withSpecular(0);
        return new Look(pbr ? white.withPbr(Pbr.of(0, 1)) : white, List.of());
    }

    private Look read(JsonNode source, boolean vertexAlpha) {
        boolean unlit = isUnlit(source);
        JsonNode older = GltfJson.extension(source, SpecularGlossiness.EXTENSION);
        MetalRough surface = older.isObject() && !unlit
                ? converted.computeIfAbsent(older, key -> new SpecularGlossiness(older).convert(textures, warnings))
                : MetalRough.of(source.path("pbrMetallicRoughness"), unlit, textures);
        // The maps claim the two sets of coordinates in the order of how much they show.
        List<UvMapping> uvs = new ArrayList<>();
        Texture colorMap = laid(surface.colorMap(), surface.colorUvs(), uvs);
        Color glow = unlit ? Color.BLACK : glow(source);
        boolean masked = source.has("emissiveTexture") && !glow.equals(Color.BLACK);
        Texture glowMap = masked ? map(source.path("emissiveTexture"), uvs) : null;
        String mode = source.path("alphaMode").asText();
        // Exporters call many an opaque material blended, which would cost time and its depth.
        boolean blended = mode.equals("BLEND") && (surface.alpha() < 1 || vertexAlpha || hasAlpha(colorMap));
        Material material = new Material(
                surface.color(),
                colorMap,
                null,
                // Without the texture that masks it, the factor would light up the whole surface.
                masked && glowMap == null ? Color.BLACK : glow,
                1 - surface.roughness(),
                mode.equals("MASK") ? cutoff(source, surface.alpha()) : 0,
                source.path("doubleSided").asBoolean(),
                glowMap,
                blended ? surface.alpha() : 1,
                blended,
                unlit,
                pbr && !unlit ? pbr(source, surface, uvs) : null);
        return new Look(material, uvs);
    }

    private Pbr pbr(JsonNode source, MetalRough surface, List<UvMapping> uvs) {
        JsonNode normal = source.path("normalTexture");
        JsonNode occlusion = source.path("occlusionTexture");
        return new Pbr(
                surface.metallic(),
                surface.roughness(),
                laid(surface.metalRoughMap(), surface.metalRoughUvs(), uvs),
                map(normal, uvs),
                (float) Math.max(-BRIGHTEST, Math.min(BRIGHTEST, normal.path("scale").asDouble(1))),
                map(occlusion, uvs),
                fraction(occlusion.path("strength").asDouble(1)));
    }

    private @Nullable Texture map(JsonNode reference, List<UvMapping> uvs) {
        return laid(textures.read(reference), UvMapping.of(reference), uvs);
    }

    /** A texture on the set of coordinates that has its mapping, which is added to {@code uvs} if there is room. */
    private @Nullable Texture laid(@Nullable Texture texture, UvMapping mapping, List<UvMapping> uvs) {
        if (texture == null) {
            return null;
        }
        if (!uvs.contains(mapping) && uvs.size() < 2) {
            uvs.add(mapping);
        }
        int set = uvs.indexOf(mapping);
        if (set < 0) {
            warnings.accept("the texture " + texture.name() + " is left out, since its TEXCOORD_" + mapping.set()
                    + " or its transform would be a third set of texture coordinates in one material.");
            return null;
        }
        return set == 0 ? texture : onSecondUvs.computeIfAbsent(texture, Texture::onSecondUvs);
    }

    private static Color glow(JsonNode source) {
        JsonNode strength = GltfJson.extension(source, "KHR_materials_emissive_strength").path("emissiveStrength");
        return color(source.path("emissiveFactor"), 0).times(amount(strength.asDouble(1)));
    }

    /** The base colour's alpha scales every pixel's, so the cut-off is scaled the other way. Above 1, none passes. */
    private static float cutoff(JsonNode source, float alpha) {
        return Math.min(2, amount(source.path("alphaCutoff").asDouble(0.5)) / Math.max(alpha, Float.MIN_NORMAL));
    }

    private static boolean hasAlpha(@Nullable Texture texture) {
        byte[] pixels = texture == null ? new byte[0] : texture.pixels();
        for (int alpha = 3; alpha < pixels.length; alpha += 4) {
            if (pixels[alpha] != -1) {
                return true;
            }
        }
        return false;
    }

    static Color color(JsonNode array, double absent) {
        double[] rgb = GltfJson.numbers(array, absent, absent, absent);
        return new Color(amount(rgb[0]), amount(rgb[1]), amount(rgb[2]));
    }

    private static float amount(double value) {
        return (float) Math.max(0, Math.min(BRIGHTEST, value));
    }

    static float fraction(double value) {
        return (float) Math.max(0, Math.min(1, value));
    }
}
