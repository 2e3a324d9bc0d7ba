package dev.kuiper.render.model.internal.source;

import java.util.Locale;

/** The most that a model may have of each thing. */
public enum ModelLimit {
    FILE_BYTES(1L << 30, "bytes in one file"),
    TRIANGLES(10_000_000, "triangles"),
    VERTICES(30_000_000, "vertices"),
    NODES(100_000, "nodes"),
    PARTS(100_000, "parts"),
    DEPTH(1_000, "levels of nesting");

    public final long most;
    private final String unit;

    ModelLimit(long most, String unit) {
        this.most = most;
        this.unit = unit;
    }

    /** Throws a {@link BadModelException} if a count is over this limit. */
    public void check(long count) {
        if (count > most) {
            throw refusal();
        }
    }

    /** The exception for a model that is over this limit. */
    public BadModelException refusal() {
        return new BadModelException(
                String.format(Locale.ROOT, "the model is over the limit of %,d %s. Export a simpler one.", most, unit));
    }
}
