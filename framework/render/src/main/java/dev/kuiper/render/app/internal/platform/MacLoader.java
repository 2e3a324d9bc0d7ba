package dev.kuiper.render.app.internal.platform;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;

/** On macOS LWJGL calls the bundled MoltenVK directly. Layers are a loader's work, so validation needs an installed one. */
final class MacLoader {
    /** Those of the Vulkan SDK, Homebrew and MacPorts. {@code dlopen} searches none of them by itself. */
    private static final List<Path> PREFIXES =
            List.of(Path.of("/usr/local"), Path.of("/opt/homebrew"), Path.of("/opt/local"));

    private MacLoader() {}

    /** Has LWJGL take an installed loader, unless the user named a library. It has no effect once Vulkan has been used. */
    static void prefer() {
        if (Platform.get() == Platform.MACOSX && Configuration.VULKAN_LIBRARY_NAME.get() == null) {
            find(System.getenv("VULKAN_SDK"), PREFIXES)
                    .ifPresent(loader -> Configuration.VULKAN_LIBRARY_NAME.set(loader.toString()));
        }
    }

    /** The loader of the SDK if one is named, or else the first under the prefixes. */
    static Optional<Path> find(@Nullable String sdk, List<Path> prefixes) {
        return Stream.concat(
                        Stream.ofNullable(sdk).filter(name -> !name.isEmpty()).map(Path::of), prefixes.stream())
                .map(prefix -> prefix.resolve("lib/libvulkan.1.dylib").toAbsolutePath())
                .filter(Files::isRegularFile)
                .findFirst();
    }
}
