package dev.kuiper.render.model.internal.source;

/** Why a model cannot be loaded. The loader puts the file's name in front. */
public final class BadModelException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final String DAMAGED = "the file is truncated or damaged (";
    private static final String COPY_AGAIN = "). Copy or export it again.";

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
        return new BadModelException(DAMAGED + evidence + COPY_AGAIN);
    }

    /** The cause with no verdict on the whole file and no advice, for a warning about a part of it. */
    public String evidence() {
        return String.valueOf(getMessage()).replace(DAMAGED, "").replace(COPY_AGAIN, "");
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
