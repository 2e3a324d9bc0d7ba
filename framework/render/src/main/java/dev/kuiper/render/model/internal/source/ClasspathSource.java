package dev.kuiper.render.model.internal.source;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A model under {@code assets/} on the class path. */
public record ClasspathSource(String path) implements ModelSource {
    @Override
    public String name() {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    @Override
    public byte[] read() {
        byte[] bytes = find(name());
        if (bytes == null) {
            throw new BadModelException("there is no such asset on the class path.");
        }
        return bytes;
    }

    @Override
    public byte @Nullable [] find(String reference) {
        String folder = "assets/" + path.substring(0, path.lastIndexOf('/') + 1);
        String relative = ModelText.percentDecoded(reference).replaceFirst("^(\\.[/\\\\])+", "");
        try (InputStream in = open(folder + relative)) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException e) {
            throw new BadModelException(reference + " cannot be read: " + e.getMessage());
        }
    }

    /** The context class loader is asked first, since that of a user's program knows the files beside its source. */
    private static @Nullable InputStream open(String resource) {
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        InputStream own = context == null ? null : context.getResourceAsStream(resource);
        return own != null ? own : ClasspathSource.class.getResourceAsStream("/" + resource);
    }
}
