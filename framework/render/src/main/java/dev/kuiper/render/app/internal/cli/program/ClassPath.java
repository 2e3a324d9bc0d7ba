package dev.kuiper.render.app.internal.cli.program;

import dev.kuiper.render.Failure;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Reads a class path as {@code java} does, but refuses an entry that is not there. */
final class ClassPath {
    private ClassPath() {}

    /** The folders and jars. {@code DIR/*} stands for the jars in a folder. */
    static List<Path> parse(String text) {
        return Stream.of(text.split(File.pathSeparator))
                .filter(entry -> !entry.isBlank())
                .flatMap(entry -> expand(new File(entry)))
                .map(File::toPath)
                .toList();
    }

    private static Stream<File> expand(File entry) {
        if (entry.getName().equals("*")) {
            File[] jars = entry.getAbsoluteFile()
                    .getParentFile()
                    .listFiles((folder, name) -> name.toLowerCase(Locale.ROOT).endsWith(".jar"));
            if (jars != null) {
                return Stream.of(jars).sorted();
            }
        } else if (entry.exists()) {
            return Stream.of(entry);
        }
        throw Failure.ofInput(
                "--class-path names " + entry + ", which does not exist. Build the program first, and put '"
                        + File.pathSeparator + "' between the entries.");
    }
}
