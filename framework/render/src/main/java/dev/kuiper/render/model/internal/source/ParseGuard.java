package dev.kuiper.render.model.internal.source;

/** Is told when Assimp's native parser starts and stops, so that it can limit the time and memory spent between. */
public interface ParseGuard {
    /** Limits nothing, for files that are known to be sound. */
    ParseGuard NONE = new ParseGuard() {
        @Override
        public void arm(long fileBytes) {}

        @Override
        public void disarm() {}
    };

    /** The parser is about to read files of so many bytes in all. */
    void arm(long fileBytes);

    /** The parser has returned or thrown. */
    void disarm();
}
