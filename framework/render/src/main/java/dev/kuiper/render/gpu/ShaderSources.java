package dev.kuiper.render.gpu;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds GLSL by name: among the files of a user's program, then in a checkout's {@code shaders} folder, and otherwise
 * under {@code shaders/} on the class path. Files of the first two kinds are watched, so that edits show at once.
 */
final class ShaderSources {
    private final @Nullable Path folder;
    private final @Nullable URLClassLoader program;
    private final Map<Path, FileTime> timesRead = new HashMap<>();

    ShaderSources() {
        String checkout = System.getProperty("kuiper.checkout");
        folder = checkout == null ? null : Path.of(checkout, "shaders");
        // The command line makes the loader of a user's program the context class loader.
        program = Thread.currentThread().getContextClassLoader() instanceof URLClassLoader loader ? loader : null;
    }

    String read(String name) throws IOException {
        URL own = program == null ? null : program.findResource("shaders/" + name);
        if (own != null && own.getProtocol().equals("file")) {
            return readAndWatch(Path.of(URI.create(own.toString())));
        }
        if (folder != null && Files.isRegularFile(folder.resolve(name))) {
            return readAndWatch(folder.resolve(name));
        }
        // Kuiper's come before those in a program's jars, since one of these may be another version of Kuiper.
        if (program == null || ShaderSources.class.getResource("/shaders/" + name) != null) {
            return readBuiltIn(name);
        }
        if (own == null) {
            throw new IOException("there is no " + name + " beside the sample's source, and no shaders/" + name
                    + " on the class path");
        }
        try (InputStream in = own.openStream()) {
            return decode(in.readAllBytes());
        }
    }

    static String readBuiltIn(String name) throws IOException {
        try (InputStream in = ShaderSources.class.getResourceAsStream("/shaders/" + name)) {
            if (in == null) {
                throw new IOException("there is no shaders/" + name + " on the class path");
            }
            return decode(in.readAllBytes());
        }
    }

    private String readAndWatch(Path file) throws IOException {
        timesRead.put(file, Files.getLastModifiedTime(file));
        return decode(Files.readAllBytes(file));
    }

    /** Some editors put a byte-order mark first, which GLSL does not allow. */
    private static String decode(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** Whether a file was saved since it was read, or since this last returned true. */
    boolean changed() {
        boolean changed = false;
        for (Map.Entry<Path, FileTime> entry : timesRead.entrySet()) {
            // Editors save by replacing, so a file can be missing for a moment; that reads as time 0.
            long now = entry.getKey().toFile().lastModified();
            if (now != 0 && now != entry.getValue().toMillis()) {
                entry.setValue(FileTime.fromMillis(now));
                changed = true;
            }
        }
        return changed;
    }
}
