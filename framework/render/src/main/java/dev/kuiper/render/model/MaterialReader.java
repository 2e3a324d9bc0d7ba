package dev.kuiper.render.model;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_COLOR_DIFFUSE;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_COLOR_EMISSIVE;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_COLOR_SPECULAR;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_EMISSIVE_INTENSITY;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_GLTF_ALPHACUTOFF;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_GLTF_ALPHAMODE;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_ROUGHNESS_FACTOR;
import static org.lwjgl.assimp.Assimp.AI_MATKEY_TWOSIDED;
import static org.lwjgl.assimp.Assimp.AI_MAX_NUMBER_OF_TEXTURECOORDS;
import static org.lwjgl.assimp.Assimp._AI_MATKEY_TEXTURE_BASE;
import static org.lwjgl.assimp.Assimp._AI_MATKEY_UVWSRC_BASE;
import static org.lwjgl.assimp.Assimp.aiGetMaterialFloatArray;
import static org.lwjgl.assimp.Assimp.aiGetMaterialString;
import static org.lwjgl.assimp.Assimp.aiGetMaterialTextureCount;
import static org.lwjgl.assimp.Assimp.aiReturn_SUCCESS;
import static org.lwjgl.assimp.Assimp.aiTextureType_BASE_COLOR;
import static org.lwjgl.assimp.Assimp.aiTextureType_DIFFUSE;
import static org.lwjgl.assimp.Assimp.aiTextureType_EMISSIVE;
import static org.lwjgl.system.MemoryStack.stackPush;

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

    private final AIScene scene;
    private final boolean gltf;
    private final TextureReader textures;
    private final Map<Integer, Look> looks = new HashMap<>();

    /**
     * A material, and what it asks of a mesh.
     *
     * @param channel the set of texture coordinates that it uses
     * @param mapping their transform
     */
    record Look(Material material, int channel, Matrix3x2fc mapping) {}

    MaterialReader(AIScene scene, boolean gltf, TextureReader textures) {
        this.scene = scene;
        this.gltf = gltf;
        this.textures = textures;
    }

    Look lookOf(AIMesh mesh) {
        return looks.computeIfAbsent(
                mesh.mMaterialIndex(),
                index -> read(AIMaterial.create(requireNonNull(scene.mMaterials()).get(index))));
    }

    private Look read(AIMaterial source) {
        int slot = aiGetMaterialTextureCount(source, aiTextureType_DIFFUSE) > 0
                ? aiTextureType_DIFFUSE
                : aiTextureType_BASE_COLOR;
        String path = string(source, _AI_MATKEY_TEXTURE_BASE, slot);
        Texture texture = path.isEmpty() ? null : textures.read(path);
        Color color = color(source, AI_MATKEY_COLOR_DIFFUSE, Color.WHITE);
        // In the older formats a texture replaces the colour, which exporters leave grey or black.
        Material material = new Material(
                texture == null || gltf ? color : Color.WHITE,
                texture,
                null,
                glow(source),
                specular(source),
                cutoff(source, texture),
                number(source, AI_MATKEY_TWOSIDED, 0, 0) != 0);
        int channel = (int) number(source, _AI_MATKEY_UVWSRC_BASE, slot, 0);
        return new Look(
                material, channel >= 0 && channel < AI_MAX_NUMBER_OF_TEXTURECOORDS ? channel : 0, mapping(source, slot));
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
            return number(source, AI_MATKEY_GLTF_ALPHACUTOFF, 0, HALF);
        }
        boolean blended = !gltf || string(source, AI_MATKEY_GLTF_ALPHAMODE, 0).equals("BLEND");
        return blended && texture != null && TextureReader.hasHoles(texture) ? HALF : 0;
    }

    private Matrix3x2fc mapping(AIMaterial source, int slot) {
        return new Matrix3x2f();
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
            return aiGetMaterialString(source, key, slot, 0, value) == aiReturn_SUCCESS ? Text.of(value) : "";
        }
    }
}
