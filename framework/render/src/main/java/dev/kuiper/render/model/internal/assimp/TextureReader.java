package dev.kuiper.render.model.internal.assimp;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_info_from_memory;
import static org.lwjgl.stb.STBImage.stbi_load_from_memory;
import static org.lwjgl.stb.STBImageResize.STBIR_RGBA;
import static org.lwjgl.stb.STBImageResize.stbir_resize_uint8_srgb;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import dev.kuiper.render.model.Texture;
import dev.kuiper.render.model.internal.source.ModelSource;
import dev.kuiper.render.model.internal.source.ModelText;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AITexture;

/** Finds a model's images, inside it or beside it, and decodes each once with stb. */
final class TextureReader {
    /** The longest side of an image that is decoded. */
    private static final int LONGEST = 16_384;

    /** Every Vulkan device takes images of this size. Larger ones are shrunk. */
    private static final int LONGEST_KEPT = 4096;

    /** Once a model's textures fill this many bytes, the rest are shrunk to {@link #LONGEST_WHEN_FULL}. */
    private static final long FULL = 512L << 20;

    private static final int LONGEST_WHEN_FULL = 1024;

    private final AIScene scene;
    private final ModelSource source;
    private final Consumer<String> warnings;
    private final Map<String, Optional<Texture>> textures = new HashMap<>();
    private long bytesKept;

    TextureReader(AIScene scene, ModelSource source, Consumer<String> warnings) {
        this.scene = scene;
        this.source = source;
        this.warnings = warnings;
    }

    /** The texture, or null after a warning. */
    @Nullable
    Texture read(String path) {
        return textures.computeIfAbsent(path, absent -> Optional.ofNullable(find(path)))
                .orElse(null);
    }

    /** Whether some pixels are clear and some are not. An alpha that is low all over means glass, or nothing. */
    static boolean hasHoles(Texture texture) {
        byte[] pixels = texture.pixels();
        for (int alpha = 7; alpha < pixels.length; alpha += 4) {
            if ((pixels[alpha] < 0) != (pixels[3] < 0)) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Texture find(String path) {
        for (int i = 0; i < scene.mNumTextures(); i++) {
            AITexture inside =
                    AITexture.create(requireNonNull(scene.mTextures()).get(i));
            String name = ModelText.of(inside.mFilename().data());
            boolean meant = path.equals("*" + i) || lastStep(path).equalsIgnoreCase(lastStep(name));
            if (meant && inside.mHeight() == 0 && inside.mWidth() > 0) {
                return decode(name.isEmpty() ? "number " + i : name, inside.pcDataCompressed());
            }
        }
        byte[] bytes = source.find(path);
        if (bytes == null) {
            return without(path, ModelSource.whyAbsent(path));
        }
        ByteBuffer file = memAlloc(bytes.length + 1).put(bytes).flip();
        try {
            return decode(path, file);
        } finally {
            memFree(file);
        }
    }

    private static String lastStep(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    private @Nullable Texture decode(String name, ByteBuffer file) {
        int[] width = {0};
        int[] height = {0};
        int[] channels = {0};
        if (stbi_info_from_memory(file, width, height, channels) && Math.max(width[0], height[0]) > LONGEST) {
            return without(name, "is more than " + LONGEST + " pixels on a side");
        }
        ByteBuffer decoded = stbi_load_from_memory(file, width, height, channels, 4);
        if (decoded == null || !decoded.hasRemaining()) {
            return without(name, "is damaged, or not a PNG, JPEG, TGA, BMP, GIF or PSD image");
        }
        try {
            return shrunk(name, decoded, width[0], height[0]);
        } finally {
            stbi_image_free(decoded);
        }
    }

    private Texture shrunk(String name, ByteBuffer decoded, int width, int height) {
        int longest = bytesKept < FULL ? LONGEST_KEPT : LONGEST_WHEN_FULL;
        int keptWidth = Math.min(width, longest);
        int keptHeight = Math.min(height, longest);
        byte[] pixels = new byte[4 * keptWidth * keptHeight];
        bytesKept += pixels.length;
        if (pixels.length == decoded.remaining()) {
            decoded.get(0, pixels);
        } else {
            ByteBuffer small = memAlloc(pixels.length);
            stbir_resize_uint8_srgb(decoded, width, height, 0, small, keptWidth, keptHeight, 0, STBIR_RGBA);
            small.get(0, pixels);
            memFree(small);
        }
        return new Texture(name, keptWidth, keptHeight, pixels);
    }

    private @Nullable Texture without(String name, String cause) {
        warnings.accept("the texture " + name + " " + cause + ", so a plain colour takes its place.");
        return null;
    }
}
