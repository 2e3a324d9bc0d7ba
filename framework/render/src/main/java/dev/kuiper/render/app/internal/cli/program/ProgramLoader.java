package dev.kuiper.render.app.internal.cli.program;

import dev.kuiper.render.app.SampleEntry;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Loads a user's classes, shaders and assets. It is the thread's context class loader while the command runs, which is
 * where shaders and assets are looked for. Classes are Kuiper's first, so that a program's own copy of the library is
 * never loaded. Shader and asset files are the user's first.
 */
final class ProgramLoader extends URLClassLoader {
    /** Marks the user's frames in a stack trace. */
    static final String NAME = "program";

    private static final String SHADERS = "shaders/";
    private static final String ASSETS = "assets/";

    private final Map<String, byte[]> compiled;
    private final List<Path> classPath;
    private final @Nullable Path sourceFolder;
    private final Consumer<String> warnings;
    private final Set<String> checked = ConcurrentHashMap.newKeySet();

    /** What the program gave to {@code Kuiper.launch}. */
    volatile @Nullable SampleEntry launched;

    /** Shaders and assets may lie directly in {@code sourceFolder}, as well as under their folders on the class path. */
    ProgramLoader(
            Map<String, byte[]> compiled,
            List<Path> classPath,
            @Nullable Path sourceFolder,
            Consumer<String> warnings) {
        super(
                NAME,
                classPath.stream().map(entry -> url(entry.toFile())).toArray(URL[]::new),
                ProgramLoader.class.getClassLoader());
        this.compiled = compiled;
        this.classPath = classPath;
        this.sourceFolder = sourceFolder;
        this.warnings = warnings;
    }

    /** A class of the source file wins over any of the same name, such as that of a built-in sample that was copied. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] code = compiled.get(name);
        if (code == null) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }

    @Override
    public @Nullable URL getResource(String name) {
        return ownFile(name).orElseGet(() -> super.getResource(name));
    }

    @Override
    public @Nullable URL findResource(String name) {
        return ownFile(name).orElseGet(() -> super.findResource(name));
    }

    private Optional<URL> ownFile(String name) {
        if (!name.startsWith(SHADERS) && !name.startsWith(ASSETS)) {
            return Optional.empty();
        }
        String bare = name.substring(name.indexOf('/') + 1);
        Optional<File> found = Stream.concat(
                        Stream.ofNullable(sourceFolder).map(folder -> new File(folder.toFile(), bare)),
                        classPath.stream().map(folder -> new File(folder.toFile(), name)))
                .filter(File::isFile)
                .findFirst();
        if (found.isPresent() && name.startsWith(SHADERS) && checked.add(name) && replaces(found.get(), name)) {
            warnings.accept(found.get() + " replaces Kuiper's own " + bare
                    + ", in Kuiper's passes too. Rename it unless you mean that.");
        }
        return found.map(ProgramLoader::url);
    }

    private boolean replaces(File file, String name) {
        try (InputStream kuipers = getParent().getResourceAsStream(name)) {
            return kuipers != null && !Arrays.equals(kuipers.readAllBytes(), Files.readAllBytes(file.toPath()));
        } catch (IOException e) {
            // Whoever asked for the shader is about to read it, and reports this.
            return false;
        }
    }

    private static URL url(File file) {
        try {
            return file.toURI().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }
}
