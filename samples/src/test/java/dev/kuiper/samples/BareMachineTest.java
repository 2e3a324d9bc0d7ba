package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.Fork;
import dev.kuiper.samples.kit.Outcome;
import dev.kuiper.samples.kit.Pictures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Machines that lack a loader, a driver, a layer, memory or a display. */
class BareMachineTest {
    private static final Map<String, String> NO_DRIVER =
            Map.of("VK_ICD_FILENAMES", "absent.json", "VK_DRIVER_FILES", "absent.json");

    @TempDir
    Path folder;

    private Outcome fork(Map<String, String> environment, List<String> flags, Class<?> main, Object... words)
            throws IOException {
        try (Fork fork = new Fork(folder, environment, flags, main, words)) {
            return fork.outcome();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "devices"})
    void noDriverIsOneLineAndStatus3(String command) throws IOException {
        fork(NO_DRIVER, List.of(), Cli.class, command).refused(3, "no Vulkan driver", "Install");
    }

    @Test
    void noLoaderIsOneLineAndStatus3() throws IOException {
        List<String> flags = List.of("-Dorg.lwjgl.vulkan.libname=" + folder.resolve("absent.so"));
        fork(Map.of(), flags, Cli.class, "run", "--headless").refused(3, "no Vulkan loader", "Install");
    }

    @Test
    void aCountBeyondMemoryIsOneLineAndStatus2() throws IOException {
        fork(Map.of(), List.of("-Xmx96m"), Cli.class, "run", "--headless", "--count", "4M")
                .refused(2, "memory", "--count");
    }

    @Test
    void withNoDisplayRunWritesAPictureAndPrintsItsPath() throws IOException {
        Outcome outcome = fork(Map.of(), List.of(), Cli.class, "run", "--size", "64x36", "--frames", 1)
                .succeeded();
        Path picture = folder.toRealPath().resolve("asteroids.png");
        assertThat(outcome.err()).contains("no display");
        assertThat(outcome.out().strip()).isEqualTo(picture.toString());
        assertThat(Pictures.read(picture).width()).isEqualTo(64);
    }

    @Test
    void withNoDriverTestsFailAndAreNotSkipped() throws IOException {
        assertThat(fork(NO_DRIVER, List.of(), RenderingTests.class).out())
                .matches("0 passed, 0 skipped, [1-9][0-9]* failed");
    }

    static final class RenderingTests {
        private RenderingTests() {}

        public static void main(String[] arguments) {
            var listener = new SummaryGeneratingListener();
            var request = LauncherDiscoveryRequestBuilder.request()
                    .selectors(
                            DiscoverySelectors.selectClass(ReferenceImageTest.class),
                            DiscoverySelectors.selectClass(ValidationTest.class));
            LauncherFactory.create().execute(request.build(), listener);
            var summary = listener.getSummary();
            System.out.printf(
                    Locale.ROOT,
                    "%d passed, %d skipped, %d failed",
                    summary.getTestsSucceededCount(),
                    summary.getTestsSkippedCount() + summary.getTestsAbortedCount(),
                    summary.getTestsFailedCount());
        }
    }
}
