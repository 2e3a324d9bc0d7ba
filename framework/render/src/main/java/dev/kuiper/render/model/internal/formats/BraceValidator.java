package dev.kuiper.render.model.internal.formats;

import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelLimit;
import dev.kuiper.render.model.internal.source.ModelText;

/** Checks the blocks of a text FBX or .x file. Assimp takes a file that stops halfway for a smaller model. */
final class BraceValidator {
    private BraceValidator() {}

    /** The file as plain text, given the characters that begin a comment. */
    static byte[] checked(byte[] file, String commentMarks) {
        byte[] text = ModelText.plain(file);
        int depth = 0;
        boolean quoted = false;
        boolean comment = false;
        for (int i = 0; i < text.length; i++) {
            int c = text[i];
            if (c == '\n') {
                quoted = false;
                comment = false;
            } else if (c == '"') {
                quoted = !quoted;
            } else if (!quoted && !comment) {
                // Inside a name, these marks are only letters.
                comment = commentMarks.indexOf(c) >= 0 && (i == 0 || !Character.isLetterOrDigit(text[i - 1]));
                depth += c == '{' ? 1 : c == '}' ? -1 : 0;
                ModelLimit.DEPTH.check(depth);
            }
        }
        if (depth > 0) {
            throw BadModelException.truncated("it ends inside a block");
        }
        return text;
    }
}
