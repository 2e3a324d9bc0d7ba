package dev.kuiper.render.gpu;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds GLSL by name: in a checkout's {@code shaders} folder when there is one, so that edits show at once, and
 * otherwise under {@code shaders/} on the class path.
 */
final class ShaderSources {
    private final @Nullable Path folder;
    private final Map<Path, FileTime> timesRead = new HashMap<>();

    ShaderSources() {
        String checkout = System.getProperty("kuiper.checkout");
        folder = checkout == null ? null : Path.of(checkout, "shaders");
    }

    String read(String name) throws IOException {
        if (folder != null && Files.isRegularFile(folder.resolve(name))) {
            Path file = folder.resolve(name);
            timesRead.put(file, Files.getLastModifiedTime(file));
            return decode(Files.readAllBytes(file));
        }
        return readBuiltIn(name);
    }

    static String readBuiltIn(String name) throws IOException {
        try (InputStream in = ShaderSources.class.getResourceAsStream("/shaders/" + name)) {
            if (in == null) {
                throw new IOException("there is no shaders/" + name + " on the class path");
            }
            return decode(in.readAllBytes());
        }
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
