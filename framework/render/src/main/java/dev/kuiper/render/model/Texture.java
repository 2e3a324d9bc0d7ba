package dev.kuiper.render.model;

/** An image of 8-bit RGBA pixels, in rows from the top. It keeps the array that it is given, which must not change. */
public final class Texture {
    private final String name;
    private final int width;
    private final int height;
    private final byte[] pixels;
    private final Sampling sampling;
    private final boolean secondUvs;

    /** How a texture goes on past its edges, along one axis. */
    public enum Wrap {
        REPEAT,
        MIRROR,
        /** The edge's texels go on. It suits an atlas, and a software driver samples it fastest. */
        CLAMP
    }

    /**
     * How a texture is read.
     *
     * @param across the wrap along u
     * @param down the wrap along v
     * @param smooth whether magnified texels blend, or show as squares
     */
    public record Sampling(Wrap across, Wrap down, boolean smooth) {
        /** That of a new texture. */
        public static final Sampling REPEATED = new Sampling(Wrap.REPEAT, Wrap.REPEAT, true);

        /** Smooth, and clamped both ways. */
        public static final Sampling CLAMPED = new Sampling(Wrap.CLAMP, Wrap.CLAMP, true);
    }

    /** A texture of {@code width * height * 4} bytes. */
    public Texture(String name, int width, int height, byte[] pixels) {
        this(name, width, height, pixels, Sampling.REPEATED, false);
    }

    private Texture(String name, int width, int height, byte[] pixels, Sampling sampling, boolean secondUvs) {
        if (width < 1 || height < 1 || pixels.length != 4L * width * height) {
            throw new IllegalArgumentException(
                    name + ": " + pixels.length + " bytes are not " + width + "x" + height + " RGBA pixels");
        }
        this.name = name;
        this.width = width;
        this.height = height;
        this.pixels = pixels;
        this.sampling = sampling;
        this.secondUvs = secondUvs;
    }

    /** The same pixels, read in another way. Both share one image on the GPU. */
    public Texture withSampling(Sampling sampling) {
        return sampling.equals(this.sampling) ? this : new Texture(name, width, height, pixels, sampling, secondUvs);
    }

    /** How it is read. */
    public Sampling sampling() {
        return sampling;
    }

    /** The same pixels, laid on by a mesh's {@link Mesh#secondUvs() second coordinates}. A base colour always takes the first. */
    public Texture onSecondUvs() {
        return new Texture(name, width, height, pixels, sampling, true);
    }

    /** Whether it is laid on by a mesh's second coordinates. */
    public boolean usesSecondUvs() {
        return secondUvs;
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
