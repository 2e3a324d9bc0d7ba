package dev.kuiper.render.app.internal.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MacLoaderTest {
    @TempDir
    Path folder;

    private Path install(String prefix) throws IOException {
        return Files.createFile(
                Files.createDirectories(folder.resolve(prefix + "/lib")).resolve("libvulkan.1.dylib"));
    }

    @Test
    void theNamedSdkComesBeforeTheSystemsLoader() throws IOException {
        String sdk = folder.resolve("sdk").toString();
        List<Path> prefixes = List.of(folder.resolve("local"), folder.resolve("homebrew"));
        assertThat(MacLoader.find(sdk, prefixes)).isEmpty();

        Path homebrews = install("homebrew");
        assertThat(MacLoader.find(sdk, prefixes)).contains(homebrews);

        Path sdks = install("sdk");
        assertThat(MacLoader.find(sdk, prefixes)).contains(sdks);
        assertThat(MacLoader.find(null, prefixes)).contains(homebrews);
    }
}
