package dev.kuiper.render.model.internal.assembly;

import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_info_from_memory;
import static org.lwjgl.stb.STBImage.stbi_load_from_memory;
import static org.lwjgl.stb.STBImageResize.STBIR_RGBA;
import static org.lwjgl.stb.STBImageResize.stbir_resize_uint8_srgb;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import dev.kuiper.render.model.Texture;
import dev.kuiper.render.model.internal.source.ModelSource;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decodes the images of one model with stb. An image that cannot be had gives a warning, and null. */
public final class ImageDecoder {
    /** The longest side of an image that is decoded. */
    private static final int LONGEST = 16_384;

    /** Every Vulkan device takes images of this size. Larger ones are shrunk. */
    private static final int LONGEST_KEPT = 4096;

    /** Once a model's textures fill this many bytes, the rest are shrunk to {@link #LONGEST_WHEN_FULL}. */
    private static final long FULL = 512L << 20;

    private static final int LONGEST_WHEN_FULL = 1024;

    private final Consumer<String> warnings;
    private long bytesKept;

    public ImageDecoder(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    /** The image in a file that the model refers to. */
    public @Nullable Texture find(String reference, ModelSource source) {
        byte[] bytes = source.find(reference);
        return bytes == null
                ? without(reference, ModelSource.whyAbsent(reference))
                : decode(reference, ByteBuffer.wrap(bytes));
    }

    /** The image in some bytes. */
    public @Nullable Texture decode(String name, ByteBuffer bytes) {
        ByteBuffer file = memAlloc(bytes.remaining() + 1).put(bytes.duplicate()).flip();
        try {
            return decodeNative(name, file);
        } finally {
            memFree(file);
        }
    }

    private @Nullable Texture decodeNative(String name, ByteBuffer file) {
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
