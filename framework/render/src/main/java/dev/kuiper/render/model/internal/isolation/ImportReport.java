package dev.kuiper.render.model.internal.isolation;

import dev.kuiper.render.Failure;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ImportedFile;
import dev.kuiper.render.model.internal.source.Purpose;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** Words an import's refusal and warnings for the user: each is one line that names the file. */
public final class ImportReport {
    private ImportReport() {}

    /** Reads a user's file in a child JVM. */
    public static ImportedFile read(Path file, Purpose purpose, Consumer<String> warnings) {
        return named(file.toString(), warnings, own -> ImportProcess.read(file, purpose, own));
    }

    /** Runs a reader. Its warnings are passed on only if it succeeds, each once. */
    public static <T> T named(String file, Consumer<String> warnings, Function<Consumer<String>, T> reader) {
        Set<String> lines = new LinkedHashSet<>();
        T result;
        try {
            result = reader.apply(lines::add);
        } catch (BadModelException refusal) {
            throw Failure.ofInput(oneLine(file + ": " + refusal.getMessage())).causedBy(refusal);
        } catch (OutOfMemoryError e) {
            throw Failure.ofInput(oneLine(
                            file + ": " + BadModelException.outOfMemory().getMessage()))
                    .causedBy(e);
        }
        lines.forEach(line -> warnings.accept(oneLine(file + ": " + line)));
        return result;
    }

    /** Whether a file was refused as a model for a limit that is higher for a level. */
    public static boolean fitsLevel(Failure failure) {
        return failure.getCause() instanceof BadModelException refusal && refusal.fitsLevel();
    }

    /** Messages quote from files, which may hold line breaks and a terminal's escape codes. */
    public static String oneLine(String text) {
        return text.replaceAll("[\\p{Cc}\\u2028\\u2029]+", " ").strip();
    }
}
