package dev.kuiper.samples.kit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** The second driver and validation layer, which {@code scripts/test} installs. */
public final class NewerMesa {
    private NewerMesa() {}

    /** The environment that chooses them. The test is skipped where they are not installed. */
    public static Map<String, String> environment() throws IOException {
        String prefix = Objects.requireNonNullElse(System.getenv("KUIPER_NEWER_MESA"), "");
        Assumptions.assumeFalse(prefix.isEmpty(), "KUIPER_NEWER_MESA is set");
        try (Stream<Path> drivers = Files.list(Path.of(prefix, "share/vulkan/icd.d"))) {
            return Map.of(
                    "VK_ICD_FILENAMES",
                    drivers.findFirst().orElseThrow().toString(),
                    "VK_LAYER_PATH",
                    prefix + "/share/vulkan/explicit_layer.d",
                    "LD_LIBRARY_PATH",
                    prefix + "/lib");
        }
    }
}
