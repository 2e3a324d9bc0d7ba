package dev.kuiper.render.app.internal.output;

import static org.lwjgl.stb.STBImageWrite.stbi_write_png_to_func;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memByteBuffer;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SRGB;

import dev.kuiper.render.Failure;
import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.lwjgl.stb.STBIWriteCallback;

/** A rendered image on the CPU: opaque sRGB pixels, in rows from the top. */
public final class Picture {
    private final int width;
    private final int height;
    private final int[] pixels;

    /** A picture that keeps the given {@code 0xRRGGBB} pixels. */
    public Picture(int width, int height, int[] pixels) {
        if (pixels.length != (long) width * height) {
            throw new IllegalArgumentException(pixels.length + " pixels are not " + width + "x" + height);
        }
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /** Copies a target of 8-bit colour back from the GPU, and waits for it. */
    public static Picture read(Device device, Image image) {
        Image.Shape shape = image.shape();
        int[] pixels = new int[shape.width() * shape.height()];
        try (Buffer copy = new Buffer(device, "screenshot", 4L * pixels.length, 0, Buffer.Memory.READBACK)) {
            device.runNow(commands -> commands.download(image, copy));
            copy.read().asIntBuffer().get(pixels);
        }
        boolean redFirst = shape.format() == VK_FORMAT_R8G8B8A8_SRGB;
        Arrays.setAll(pixels, i -> redFirst ? Integer.reverseBytes(pixels[i]) >>> 8 : pixels[i] & 0xFFFFFF);
        return new Picture(shape.width(), shape.height(), pixels);
    }

    /** Its width in pixels. */
    public int width() {
        return width;
    }

    /** Its height in pixels. */
    public int height() {
        return height;
    }

    /** A pixel, as {@code 0xRRGGBB}. */
    public int rgb(int x, int y) {
        return pixels[y * width + x];
    }

    /** The picture as a PNG file. */
    public byte[] png() {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ByteBuffer rows = memAlloc(3 * pixels.length);
        try (STBIWriteCallback sink = STBIWriteCallback.create((context, data, size) -> {
            byte[] chunk = new byte[size];
            memByteBuffer(data, size).get(chunk);
            file.writeBytes(chunk);
        })) {
            for (int pixel : pixels) {
                rows.put((byte) (pixel >> 16)).put((byte) (pixel >> 8)).put((byte) pixel);
            }
            if (!stbi_write_png_to_func(sink, NULL, width, height, 3, rows.flip(), 3 * width)) {
                throw Failure.ofRun("there is not enough memory to encode a PNG of " + width + "x" + height);
            }
            return file.toByteArray();
        } finally {
            memFree(rows);
        }
    }
}
