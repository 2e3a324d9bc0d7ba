package dev.kuiper.render.model.internal.source;

import dev.kuiper.render.model.Scene;
import java.util.Locale;

/** The most that a model, and that a level, may have of each thing. */
public enum ModelLimit {
    FILE_BYTES(1L << 30, "bytes in one file"),
    TRIANGLES(10_000_000, "triangles"),
    VERTICES(30_000_000, "vertices"),
    DIFFERENT_TRIANGLES(10_000_000, "triangles in different meshes"),
    DIFFERENT_VERTICES(30_000_000, "vertices in different meshes"),
    MORPHED_VERTICES(200_000_000, "vertices in the morph targets of one mesh"),
    NODES(100_000, Scene.MOST_OBJECTS, "nodes"),
    PARTS(100_000, Scene.MOST_OBJECTS, "parts"),
    OBJECTS(Scene.MOST_OBJECTS, "objects"),
    MESHES(Scene.MOST_MODELS, "different meshes"),
    DEPTH(1_000, "levels of nesting");

    /** The most in a model. */
    public final long most;

    private final long mostInLevel;
    private final String unit;

    ModelLimit(long most, String unit) {
        this(most, most, unit);
    }

    ModelLimit(long most, long mostInLevel, String unit) {
        this.most = most;
        this.mostInLevel = mostInLevel;
        this.unit = unit;
    }

    /** Throws a {@link BadModelException} if a count is over this limit. */
    public void check(long count) {
        check(count, Purpose.MODEL);
    }

    /** Throws a {@link BadModelException} if a count is over this limit for a purpose. */
    public void check(long count, Purpose purpose) {
        if (purpose == Purpose.MODEL && count > most) {
            throw refusal(count <= mostInLevel);
        }
        if (count > mostInLevel) {
            throw new BadModelException(String.format(
                    Locale.ROOT, "the level is over the limit of %,d %s. Export a part of it.", mostInLevel, unit));
        }
    }

    /** The exception for a model that is over this limit, and that may be within a level's. */
    public BadModelException refusal(boolean fitsLevel) {
        return new BadModelException(
                String.format(Locale.ROOT, "the model is over the limit of %,d %s. Export a simpler one.", most, unit),
                fitsLevel);
    }
}
