package dev.kuiper.render.model.internal.source;

/** Why a model cannot be loaded. The loader puts the file's name in front. */
public final class BadModelException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean fitsLevel;

    /** {@code cause} is a sentence for the user, which starts in lower case. */
    public BadModelException(String cause) {
        this(cause, false);
    }

    /** {@code fitsLevel} says that the cause is a limit of models, which a level's limit would allow. */
    public BadModelException(String cause, boolean fitsLevel) {
        super(cause);
        this.fitsLevel = fitsLevel;
    }

    public boolean fitsLevel() {
        return fitsLevel;
    }

    /** For a damaged file. {@code evidence} says what shows the damage. */
    public static BadModelException truncated(String evidence) {
        return new BadModelException("the file is truncated or damaged (" + evidence + "). Copy or export it again.");
    }

    public static BadModelException noTriangles() {
        return new BadModelException(
                "the file has no triangles. Points, lines and curves are not drawn: export a mesh.");
    }

    /** For a bad number. {@code what} starts the sentence, as "a position is" does. */
    public static BadModelException notFinite(String what) {
        return new BadModelException(
                what + " not finite (NaN, infinite or beyond 1e18). Mend the model and export it again.");
    }

    /** For a heap that ran out. */
    public static BadModelException outOfMemory() {
        return new BadModelException(
                "there is not enough memory for the model. Give Java more (KUIPER_JAVA_OPTS=-Xmx8g).");
    }
}
