package dev.kuiper.render.model.internal.assimp;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_COLOR_DIFFUSE;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_COLOR_EMISSIVE;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_COLOR_SPECULAR;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_EMISSIVE_INTENSITY;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_GLTF_ALPHACUTOFF;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_GLTF_ALPHAMODE;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_NAME;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_ROUGHNESS_FACTOR;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_TWOSIDED;
import static org.lwjgl.assimp.Assimp.AI_MAX_NUMBER_OF_TEXTURECOORDS;
import static org.lwjgl.assimp.Assimp._AI_MATKEY_MAPPINGMODE_U_BASE;
import static org.lwjgl.assimp.Assimp._AI_MATKEY_MAPPINGMODE_V_BASE;
import static org.lwjgl.assimp.Assimp._AI_MATKEY_TEXTURE_BASE;
import static org.lwjgl.assimp.Assimp._AI_MATKEY_UVTRANSFORM_BASE;
import static org.lwjgl.assimp.Assimp._AI_MATKEY_UVWSRC_BASE;
import static org.lwjgl.assimp.Assimp.aiGetMaterialFloatArray;
import static org.lwjgl.assimp.Assimp.aiGetMaterialIntegerArray;
import static org.lwjgl.assimp.Assimp.aiGetMaterialString;
import static org.lwjgl.assimp.Assimp.aiGetMaterialTextureCount;
import static org.lwjgl.assimp.Assimp.aiReturn_SUCCESS;
import static org.lwjgl.assimp.Assimp.aiTextureMapMode_Clamp;
import static org.lwjgl.assimp.Assimp.aiTextureMapMode_Mirror;
import static org.lwjgl.assimp.Assimp.aiTextureMapMode_Wrap;
import static org.lwjgl.assimp.Assimp.aiTextureType_BASE_COLOR;
import static org.lwjgl.assimp.Assimp.aiTextureType_DIFFUSE;
import static org.lwjgl.assimp.Assimp.aiTextureType_EMISSIVE;
import static org.lwjgl.system.MemoryStack.stackPush;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Texture;
import dev.kuiper.render.model.internal.formats.ModelFormat;
import dev.kuiper.render.model.internal.source.ModelText;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIMaterial;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIString;
import org.lwjgl.system.MemoryStack;

/** Turns Assimp's materials into ours, each once. */
final class MaterialReader {
    /** Nothing is blended, so what is more than half clear is cut out. */
    private static final float HALF = 0.5f;

    private static final int GLTF_NEAREST = 9728;

    private final AIScene scene;
    private final boolean gltf;
    private final TextureReader textures;
    private final Map<Usage, Look> looks = new HashMap<>();
    private final Map<Sampled, Texture> sampled = new HashMap<>();

    /**
     * A material, and what it asks of a mesh.
     *
     * @param channel the set of texture coordinates that it uses
     * @param mapping their transform
     */
    record Look(Material material, int channel, Matrix3x2fc mapping) {}

    /** A material of the file, on meshes that have vertex colours or on those that have none. */
    private record Usage(int material, boolean colored) {}

    private record Sampled(Texture texture, Texture.Sampling sampling) {}

    MaterialReader(AIScene scene, ModelFormat format, TextureReader textures) {
        this.scene = scene;
        gltf = format == ModelFormat.GLTF;
        this.textures = textures;
    }

    Look lookOf(AIMesh mesh) {
        return looks.computeIfAbsent(
                new Usage(mesh.mMaterialIndex(), mesh.mColors(0) != null),
                usage -> read(
                        AIMaterial.create(requireNonNull(scene.mMaterials()).get(usage.material())), usage.colored()));
    }

    private Look read(AIMaterial source, boolean colored) {
        int slot = aiGetMaterialTextureCount(source, aiTextureType_DIFFUSE) > 0
                ? aiTextureType_DIFFUSE
                : aiTextureType_BASE_COLOR;
        Texture texture = texture(source, slot);
        // Assimp's stand-in material is grey, which would darken the vertices' own colours.
        boolean standIn = !gltf && string(source, AI_MATKEY_NAME, 0).matches("DefaultMaterial|");
        Color color = standIn && colored ? Color.WHITE : color(source, AI_MATKEY_COLOR_DIFFUSE, Color.WHITE);
        // In the older formats a texture replaces the colour, which exporters leave grey or black.
        Material material = new Material(
                texture == null || gltf ? color : Color.WHITE,
                texture,
                null,
                glow(source),
                specular(source),
                cutoff(source, texture),
                integer(source, AI_MATKEY_TWOSIDED, 0, 0) != 0);
        int channel = integer(source, _AI_MATKEY_UVWSRC_BASE, slot, 0);
        return new Look(
                material,
                channel >= 0 && channel < AI_MAX_NUMBER_OF_TEXTURECOORDS ? channel : 0,
                mapping(source, slot));
    }

    private @Nullable Texture texture(AIMaterial source, int slot) {
        String path = string(source, _AI_MATKEY_TEXTURE_BASE, slot);
        Texture texture = path.isEmpty() ? null : textures.read(path);
        if (texture == null) {
            return null;
        }
        Texture.Sampling sampling = new Texture.Sampling(
                wrap(source, _AI_MATKEY_MAPPINGMODE_U_BASE, slot),
                wrap(source, _AI_MATKEY_MAPPINGMODE_V_BASE, slot),
                integer(source, "$tex.mappingfiltermag", slot, 0) != GLTF_NEAREST);
        return sampled.computeIfAbsent(new Sampled(texture, sampling), key -> texture.withSampling(sampling));
    }

    private Color glow(AIMaterial source) {
        // Without the texture that masks it, the factor would light up the whole surface.
        return aiGetMaterialTextureCount(source, aiTextureType_EMISSIVE) > 0
                ? Color.BLACK
                : color(source, AI_MATKEY_COLOR_EMISSIVE, Color.BLACK)
                        .times(Math.max(0, number(source, AI_MATKEY_EMISSIVE_INTENSITY, 0, 1)));
    }

    private float specular(AIMaterial source) {
        Color highlight = color(source, AI_MATKEY_COLOR_SPECULAR, Color.BLACK);
        float strength = gltf
                ? 1 - number(source, AI_MATKEY_ROUGHNESS_FACTOR, 0, 1)
                : (highlight.red() + highlight.green() + highlight.blue()) / 3;
        return Math.max(0, Math.min(1, strength));
    }

    private float cutoff(AIMaterial source, @Nullable Texture texture) {
        if (gltf && string(source, AI_MATKEY_GLTF_ALPHAMODE, 0).equals("MASK")) {
            // The base colour's alpha scales every pixel's, so the cut-off is scaled the other way.
            // Above 1, none passes.
            float[] base = floats(source, AI_MATKEY_COLOR_DIFFUSE, 0, 4);
            float alpha = base.length < 4 ? 1 : Math.max(base[3], Float.MIN_NORMAL);
            return Math.min(2, number(source, AI_MATKEY_GLTF_ALPHACUTOFF, 0, HALF) / alpha);
        }
        boolean blended = !gltf || string(source, AI_MATKEY_GLTF_ALPHAMODE, 0).equals("BLEND");
        return blended && texture != null && TextureReader.hasHoles(texture) ? HALF : 0;
    }

    private static Texture.Wrap wrap(AIMaterial source, String key, int slot) {
        return switch (integer(source, key, slot, aiTextureMapMode_Wrap)) {
            case aiTextureMapMode_Clamp -> Texture.Wrap.CLAMP;
            case aiTextureMapMode_Mirror -> Texture.Wrap.MIRROR;
            default -> Texture.Wrap.REPEAT;
        };
    }

    private Matrix3x2fc mapping(AIMaterial source, int slot) {
        float[] given = floats(source, _AI_MATKEY_UVTRANSFORM_BASE, slot, 5);
        if (given.length < 5) {
            return new Matrix3x2f();
        }
        float scaleU = given[2];
        float scaleV = given[3];
        float cos = (float) StrictMath.cos(given[4]);
        float sin = (float) StrictMath.sin(given[4]);
        if (!gltf) {
            return new Matrix3x2f(scaleU, 0, 0, scaleV, given[0], given[1] + 1 - scaleV);
        }
        // Assimp restates KHR_texture_transform about the image's centre, with v going up. This undoes that.
        float offsetU = given[0] - scaleU * (1 + sin - cos) / 2;
        float offsetV = given[1] + scaleV * (sin + cos - 1) / 2 + 1 - scaleV;
        return new Matrix3x2f(scaleU * cos, -scaleU * sin, scaleV * sin, scaleV * cos, offsetU, offsetV);
    }

    /** glTF's colours are linear. The older formats hold what the artist's screen showed. */
    private Color color(AIMaterial source, String key, Color absent) {
        float[] rgb = floats(source, key, 0, 3);
        if (rgb.length < 3) {
            return absent;
        }
        for (int i = 0; i < 3; i++) {
            rgb[i] = Math.max(0, gltf ? rgb[i] : Color.toLinear(Math.min(1, rgb[i])));
        }
        return new Color(rgb[0], rgb[1], rgb[2]);
    }

    private static int integer(AIMaterial source, String key, int slot, int absent) {
        int[] value = {absent};
        return aiGetMaterialIntegerArray(source, key, slot, 0, value, new int[] {1}) == aiReturn_SUCCESS
                ? value[0]
                : absent;
    }

    private static float number(AIMaterial source, String key, int slot, float absent) {
        float[] values = floats(source, key, slot, 1);
        return values.length == 0 ? absent : values[0];
    }

    /** A property's numbers, or none if it is absent or not finite. */
    private static float[] floats(AIMaterial source, String key, int slot, int most) {
        float[] values = new float[most];
        int[] count = {most};
        boolean found = aiGetMaterialFloatArray(source, key, slot, 0, values, count) == aiReturn_SUCCESS;
        return found && IntStream.range(0, most).allMatch(i -> Float.isFinite(values[i]))
                ? Arrays.copyOf(values, count[0])
                : new float[0];
    }

    private static String string(AIMaterial source, String key, int slot) {
        try (MemoryStack stack = stackPush()) {
            AIString value = AIString.calloc(stack);
            return aiGetMaterialString(source, key, slot, 0, value) == aiReturn_SUCCESS
                    ? ModelText.of(value.data())
                    : "";
        }
    }
}
