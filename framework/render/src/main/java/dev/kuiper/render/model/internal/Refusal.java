package dev.kuiper.render.model.internal;

/** Why a model cannot be loaded. The loader puts the file's name in front. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refusal(String cause) {
        super(cause);
    }

    static Refusal truncated(String evidence) {
        return new Refusal("the file is truncated or damaged (" + evidence + "). Copy or export it again.");
    }

    static Refusal noTriangles() {
        return new Refusal("the file has no triangles. Points, lines and curves are not drawn: export a mesh.");
    }

    static Refusal notFinite(String what) {
        return new Refusal(what + " not finite (NaN, infinite or beyond 1e18). Mend the model and export it again.");
    }

    /** For a heap that ran out. */
    public static Refusal outOfMemory() {
        return new Refusal("there is not enough memory for the model. Give Java more (KUIPER_JAVA_OPTS=-Xmx8g).");
    }
}
