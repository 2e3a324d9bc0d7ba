package dev.kuiper.render.model.internal;

import java.util.Locale;

/** The most that a model may have of each thing. */
enum Limit {
    FILE_BYTES(1L << 30, "bytes in one file"),
    TRIANGLES(10_000_000, "triangles"),
    VERTICES(30_000_000, "vertices"),
    NODES(100_000, "nodes"),
    PARTS(100_000, "parts"),
    DEPTH(1_000, "levels of nesting");

    final long most;
    private final String unit;

    Limit(long most, String unit) {
        this.most = most;
        this.unit = unit;
    }

    void check(long count) {
        if (count > most) {
            throw refusal();
        }
    }

    Refusal refusal() {
        return new Refusal(
                String.format(Locale.ROOT, "the model is over the limit of %,d %s. Export a simpler one.", most, unit));
    }
}
