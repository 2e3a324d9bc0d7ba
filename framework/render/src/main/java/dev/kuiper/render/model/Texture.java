package dev.kuiper.render.model;

/** An image of 8-bit RGBA pixels, in rows from the top. It keeps the array that it is given, which must not change. */
public final class Texture {
    private final String name;
    private final int width;
    private final int height;
    private final byte[] pixels;

    /** A texture of {@code width * height * 4} bytes. */
    public Texture(String name, int width, int height, byte[] pixels) {
        if (width < 1 || height < 1 || pixels.length != 4L * width * height) {
            throw new IllegalArgumentException(
                    name + ": " + pixels.length + " bytes are not " + width + "x" + height + " RGBA pixels");
        }
        this.name = name;
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /** What messages and debuggers call it. */
    public String name() {
        return name;
    }

    /** Its width in pixels. */
    public int width() {
        return width;
    }

    /** Its height in pixels. */
    public int height() {
        return height;
    }

    /** The pixels themselves, not a copy. */
    public byte[] pixels() {
        return pixels;
    }
}
