package dev.kuiper.render.model.internal.source;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A model's file, and the files that it refers to. */
public interface ModelSource {
    /** Matches what begins as a URL, other than a file's. */
    Pattern WEB_ADDRESS = Pattern.compile("(?i)^(?!file:)[a-z][a-z0-9+.-]+:[/\\\\]");
    /** The name of the model's own file, with no folder. */
    String name();

    /** The model's own file. */
    byte[] read();

    /** The file that a reference in the model means, or null if there is none. */
    byte @Nullable [] find(String reference);

    /** The words that follow a reference for which {@link #find} has no file. */
    static String whyAbsent(String reference) {
        return WEB_ADDRESS.matcher(reference).find() ? "is a URL, and only files are read" : "is missing";
    }
}
