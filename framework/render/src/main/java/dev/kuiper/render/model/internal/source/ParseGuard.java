package dev.kuiper.render.model.internal.source;

/** Is told when the native Draco decoder starts and stops, so that it can limit the time and memory spent between. */
public interface ParseGuard {
    /** Limits nothing, for files that are known to be sound. */
    ParseGuard NONE = new ParseGuard() {
        @Override
        public void arm(long fileBytes) {}

        @Override
        public void disarm() {}
    };

    /** The decoder is about to read one mesh, wrapped in a GLB of so many bytes. */
    void arm(long fileBytes);

    /** The decoder has returned or thrown. */
    void disarm();
}
