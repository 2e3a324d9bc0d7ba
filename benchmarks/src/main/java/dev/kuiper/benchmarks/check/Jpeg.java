package dev.kuiper.benchmarks.check;

import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_load_from_memory;
import static org.lwjgl.stb.STBImageWrite.stbi_write_jpg_to_func;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.MemoryUtil.memGetByte;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.internal.output.Picture;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Optional;
import org.lwjgl.stb.STBIWriteCallback;

/**
 * Pictures as JPEG, through stb, since the bundle's runtime has no ImageIO. It is a quarter of PNG's size, and keeps the mean
 * colour of each 8x8 tile, which is all that a reference is compared by.
 */
final class Jpeg {
    /** Up to 90, stb halves the resolution of the colours. */
    private static final int QUALITY = 91;

    private Jpeg() {}

    static byte[] encode(Picture picture) {
        ByteBuffer rows = memAlloc(3 * picture.width() * picture.height());
        for (int y = 0; y < picture.height(); y++) {
            for (int x = 0; x < picture.width(); x++) {
                int rgb = picture.rgb(x, y);
                rows.put((byte) (rgb >> 16)).put((byte) (rgb >> 8)).put((byte) rgb);
            }
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (STBIWriteCallback sink = STBIWriteCallback.create((context, data, size) -> {
            for (int i = 0; i < size; i++) {
                file.write(memGetByte(data + i));
            }
        })) {
            if (stbi_write_jpg_to_func(sink, NULL, picture.width(), picture.height(), 3, rows.flip(), QUALITY) == 0) {
                throw Failure.ofRun("cannot encode a JPEG of " + picture.width() + "x" + picture.height());
            }
        } finally {
            memFree(rows);
        }
        return file.toByteArray();
    }

    /** Empty if the file is damaged. */
    static Optional<Picture> decode(byte[] file) {
        ByteBuffer bytes = memAlloc(file.length + 1).put(file).flip();
        int[] width = {0};
        int[] height = {0};
        ByteBuffer rgba = stbi_load_from_memory(bytes, width, height, new int[1], 4);
        memFree(bytes);
        if (rgba == null) {
            return Optional.empty();
        }
        int[] pixels = new int[width[0] * height[0]];
        IntBuffer words = rgba.order(ByteOrder.BIG_ENDIAN).asIntBuffer();
        Arrays.setAll(pixels, i -> words.get(i) >>> 8);
        stbi_image_free(rgba);
        return Optional.of(new Picture(width[0], height[0], pixels));
    }
}
