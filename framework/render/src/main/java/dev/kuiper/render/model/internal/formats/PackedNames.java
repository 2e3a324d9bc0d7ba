package dev.kuiper.render.model.internal.formats;

/** Carries the names of OBJ objects and STL solids past Assimp, which cuts them at a space and confuses equal ones. */
public final class PackedNames {
    private static final char SPACE = '\u001F';
    private static final char SERIAL = '\u001E';

    private PackedNames() {}

    /** The name as one word, which no other serial number gives. */
    static String packed(String name, int serial) {
        return name.strip().replace('\t', SPACE).replace(' ', SPACE) + SERIAL + serial;
    }

    /** The name that was packed into a word. Any other word is returned as it is. */
    public static String unpacked(String word) {
        int end = word.lastIndexOf(SERIAL);
        return end < 0 ? word : word.substring(0, end).replace(SPACE, ' ');
    }
}
