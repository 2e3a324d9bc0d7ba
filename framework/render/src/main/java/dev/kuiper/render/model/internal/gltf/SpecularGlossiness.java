package dev.kuiper.render.model.internal.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Texture;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** Converts a material of the specular-glossiness workflow to the metal and roughness that reflect as much light. */
final class SpecularGlossiness {
    static final String EXTENSION = "KHR_materials_pbrSpecularGlossiness";

    /** What a surface that is not metal reflects when it is seen head on. */
    private static final float DIELECTRIC = 0.04f;

    private static final float TINY = 1e-6f;

    /** Enough for neighbours in the table to differ by at most one step of sRGB. */
    private static final int LINEAR_STEPS = 4095;

    private static final float[] TO_LINEAR = new float[256];
    private static final byte[] TO_SRGB = new byte[LINEAR_STEPS + 1];

    static {
        for (int i = 0; i < TO_LINEAR.length; i++) {
            TO_LINEAR[i] = Color.toLinear(i / 255f);
        }
        for (int i = 0; i < TO_SRGB.length; i++) {
            TO_SRGB[i] = (byte) GltfMeshes.toByte(Color.toSrgb((float) i / LINEAR_STEPS));
        }
    }

    private final JsonNode given;

    /** With the alpha in w. */
    private final Vector4f diffuse;

    /** With the glossiness in w. */
    private final Vector4f specular;

    SpecularGlossiness(JsonNode given) {
        this.given = given;
        diffuse =
                factor(given.path("diffuseFactor"), given.path("diffuseFactor").path(3));
        specular = factor(given.path("specularFactor"), given.path("glossinessFactor"));
    }

    private static Vector4f factor(JsonNode rgb, JsonNode fourth) {
        Color color = GltfMaterials.color(rgb, 1);
        return new Vector4f(color.red(), color.green(), color.blue(), GltfMaterials.fraction(fourth.asDouble(1)))
                .min(new Vector4f(1));
    }

    boolean needsPbr() {
        return given.has("specularGlossinessTexture") || isMetallic();
    }

    private boolean isMetallic() {
        return brightness(specular) > DIELECTRIC + TINY;
    }

    MetalRough convert(GltfTextures textures, Consumer<String> warnings) {
        Texture diffuseMap = textures.read(given.path("diffuseTexture"));
        Texture specularMap = textures.read(given.path("specularGlossinessTexture"));
        GltfTextures.UvMapping uvs = GltfTextures.UvMapping.of(
                given.path(diffuseMap != null ? "diffuseTexture" : "specularGlossinessTexture"));
        if (specularMap != null && !uvs.equals(GltfTextures.UvMapping.of(given.path("specularGlossinessTexture")))) {
            warnings.accept("the texture " + specularMap.name()
                    + " counts as its mean, since it is not laid on as its material's diffuse texture is.");
            specular.mul(mean(specularMap));
            specularMap = null;
        }
        Texture leading = diffuseMap != null ? diffuseMap : specularMap;
        // Without metal, the base colour is in proportion to the diffuse one, and the texture serves as it is.
        if (leading == null || (specularMap == null && !isMetallic())) {
            Vector3f base = new Vector3f();
            float metallic = solve(diffuse, specular, base);
            return new MetalRough(
                    new Color(base.x, base.y, base.z), diffuse.w, metallic, 1 - specular.w, diffuseMap, uvs, null, uvs);
        }
        return baked(leading, diffuseMap, specularMap, uvs);
    }

    private MetalRough baked(
            Texture leading, @Nullable Texture diffuseMap, @Nullable Texture specularMap, GltfTextures.UvMapping uvs) {
        int width = Math.max(leading.width(), specularMap == null ? 1 : specularMap.width());
        int height = Math.max(leading.height(), specularMap == null ? 1 : specularMap.height());
        byte[] colors = new byte[4 * width * height];
        byte[] metalRough = new byte[colors.length];
        Vector4f ownDiffuse = new Vector4f();
        Vector4f ownSpecular = new Vector4f();
        Vector3f base = new Vector3f();
        for (int at = 0; at < colors.length; at += 4) {
            float u = (at / 4 % width + 0.5f) / width;
            float v = (Math.floorDiv(at / 4, width) + 0.5f) / height;
            colors[at + 3] = (byte) GltfMeshes.toByte(texel(diffuseMap, u, v, ownDiffuse).w);
            float metallic = solve(
                    ownDiffuse.mul(diffuse),
                    texel(specularMap, u, v, ownSpecular).mul(specular),
                    base);
            for (int channel = 0; channel < 3; channel++) {
                colors[at + channel] = TO_SRGB[Math.round(base.get(channel) * LINEAR_STEPS)];
            }
            metalRough[at + 1] = (byte) GltfMeshes.toByte(1 - ownSpecular.w);
            metalRough[at + 2] = (byte) GltfMeshes.toByte(metallic);
            metalRough[at + 3] = -1;
        }
        return new MetalRough(
                Color.WHITE,
                diffuse.w,
                1,
                1,
                new Texture(leading.name(), width, height, colors).withSampling(leading.sampling()),
                uvs,
                new Texture(leading.name() + " (metal)", width, height, metalRough).withSampling(leading.sampling()),
                uvs);
    }

    private static Vector4f texel(@Nullable Texture map, float u, float v, Vector4f into) {
        return map == null
                ? into.set(1)
                : texel(map.pixels(), 4 * (((int) (v * map.height())) * map.width() + (int) (u * map.width())), into);
    }

    private static Vector4f texel(byte[] pixels, int at, Vector4f into) {
        return into.set(
                TO_LINEAR[pixels[at] & 255],
                TO_LINEAR[pixels[at + 1] & 255],
                TO_LINEAR[pixels[at + 2] & 255],
                (pixels[at + 3] & 255) / 255f);
    }

    private static Vector4f mean(Texture map) {
        Vector4f mean = new Vector4f();
        Vector4f row = new Vector4f();
        Vector4f texel = new Vector4f();
        for (int y = 0; y < map.height(); y++) {
            row.zero();
            for (int x = 0; x < map.width(); x++) {
                row.add(texel(map.pixels(), 4 * (y * map.width() + x), texel));
            }
            mean.add(row.div(map.width()));
        }
        return mean.div(map.height());
    }

    /**
     * Returns how metallic a surface is, and writes its base colour. Both workflows must scatter the same, {@code diffuse
     * (1 - max specular) = base (1 - DIELECTRIC) (1 - metallic)}, and mirror the same, {@code specular = mix(DIELECTRIC, base,
     * metallic)}. For the colours' brightness, that is a quadratic equation.
     */
    private static float solve(Vector4f diffuse, Vector4f specular, Vector3f base) {
        float scattered = (1 - Math.max(specular.x, Math.max(specular.y, specular.z))) / (1 - DIELECTRIC);
        float excess = brightness(specular) - DIELECTRIC;
        float half = (brightness(diffuse) * scattered + excess - DIELECTRIC) / 2;
        float metallic = excess <= TINY
                ? 0
                : GltfMaterials.fraction((Math.sqrt(half * half + DIELECTRIC * excess) - half) / DIELECTRIC);
        for (int channel = 0; channel < 3; channel++) {
            float asDielectric = diffuse.get(channel) * scattered / Math.max(1 - metallic, TINY);
            float asMetal = (specular.get(channel) - DIELECTRIC * (1 - metallic)) / Math.max(metallic, TINY);
            base.setComponent(
                    channel,
                    GltfMaterials.fraction(asDielectric * (1 - metallic * metallic) + asMetal * metallic * metallic));
        }
        return metallic;
    }

    private static float brightness(Vector4f color) {
        return (float) Math.sqrt(0.299 * color.x * color.x + 0.587 * color.y * color.y + 0.114 * color.z * color.z);
    }
}
