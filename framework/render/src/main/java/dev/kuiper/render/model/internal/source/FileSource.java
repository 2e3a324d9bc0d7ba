package dev.kuiper.render.model.internal.source;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A model on disk. It finds what the model refers to, even by a path that was written on another system. Names are
 * matched against listings of folders, which works in any letter case and any locale, and cannot reach a URL or a
 * network share.
 */
public final class FileSource implements ModelSource {
    private final Path file;
    private final Path folder;
    private final Map<Path, List<Entry>> listings = new HashMap<>();

    private record Entry(Path path, String name, String folded) {}

    public FileSource(Path file) {
        check(file);
        this.file = file.toAbsolutePath();
        folder = requireNonNull(this.file.getParent());
    }

    /** Refuses what can be refused without reading the file. */
    public static void check(Path file) {
        if (!Files.exists(file)) {
            throw new BadModelException(
                    WEB_ADDRESS.matcher(file.toString()).find()
                            ? "a model is read from a file, never from a URL. Download it first."
                            : "there is no such file.");
        }
        if (!Files.isRegularFile(file)) {
            throw new BadModelException("this is a folder or a device. Name the model's file.");
        }
        try {
            ModelLimit.FILE_BYTES.check(Files.size(file));
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    @Override
    public String name() {
        return nameOf(file);
    }

    @Override
    public byte[] read() {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private static BadModelException unreadable(IOException e) {
        return new BadModelException("the file cannot be read: "
                + (e instanceof AccessDeniedException ? "permission denied" : e.getMessage()) + ".");
    }

    @Override
    public byte @Nullable [] find(String reference) {
        if (WEB_ADDRESS.matcher(reference).find()) {
            return null;
        }
        Optional<Path> found = locate(reference).or(() -> locate(ModelText.percentDecoded(reference)));
        if (found.isEmpty()) {
            return null;
        }
        try {
            ModelLimit.FILE_BYTES.check(Files.size(found.get()));
            return Files.readAllBytes(found.get());
        } catch (IOException unreadable) {
            // To the model, a file that it may not read is a missing one.
            return null;
        }
    }

    /** Tries the path as written, then ever shorter ends of it, then the usual folders for textures. */
    private Optional<Path> locate(String reference) {
        String path = reference.strip().replace("\"", "").replace('\\', '/').replaceFirst("(?i)^file:/*", "/");
        List<String> steps = Stream.of(path.split("/"))
                .filter(step -> !step.isEmpty() && !step.equals("."))
                .toList();
        if (steps.isEmpty()) {
            return Optional.empty();
        }
        Optional<Path> found = Optional.empty();
        if (path.startsWith("/") || steps.get(0).endsWith(":")) {
            found = walk(requireNonNull(folder.getRoot()), steps.subList(path.startsWith("/") ? 0 : 1, steps.size()));
        }
        for (int first = 0; found.isEmpty() && first < steps.size(); first++) {
            found = walk(folder, steps.subList(first, steps.size()));
        }
        String name = steps.get(steps.size() - 1);
        return found.or(() -> walk(folder, List.of("textures", name)))
                .or(() -> walk(folder, List.of("..", "textures", name)));
    }

    private Optional<Path> walk(Path start, List<String> steps) {
        Optional<Path> at = Optional.of(start);
        for (String step : steps) {
            at = at.flatMap(parent -> step.equals("..") ? Optional.of(parent.resolve("..")) : child(parent, step));
        }
        return at.filter(Files::isRegularFile);
    }

    private Optional<Path> child(Path parent, String name) {
        List<Entry> entries = listings.computeIfAbsent(parent, FileSource::list);
        String folded = fold(name);
        return Stream.concat(
                        entries.stream().filter(entry -> entry.name().equals(name)),
                        entries.stream().filter(entry -> entry.folded().equals(folded)))
                .map(Entry::path)
                .findFirst();
    }

    private static List<Entry> list(Path folder) {
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.sorted()
                    .map(path -> {
                        String name = nameOf(path);
                        return new Entry(path, name, fold(name));
                    })
                    .toList();
        } catch (IOException | UncheckedIOException notAFolder) {
            return List.of();
        }
    }

    /** A URI keeps the bytes of a name, which {@code toString} loses in an ASCII locale. */
    private static String nameOf(Path path) {
        String whole = path.toUri().getPath().replaceFirst("/$", "");
        return whole.substring(whole.lastIndexOf('/') + 1);
    }

    /** macOS writes accents as separate characters, and Windows ignores letter case. */
    private static String fold(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }
}
