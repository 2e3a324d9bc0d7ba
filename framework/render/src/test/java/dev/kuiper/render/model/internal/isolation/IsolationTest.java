package dev.kuiper.render.model.internal.isolation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kuiper.render.Failure;
import dev.kuiper.render.model.ModelLoader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No file is known to crash the readers or to run away with memory, so a stand-in does each. */
class IsolationTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"kill -SEGV $$, the reader stopped on it", "exit 70, far too long", "exit 71, far too much memory"})
    void aChildThatDiesBecomesARefusalThatNamesTheFile(String ending, String cause) throws IOException {
        Path model = Files.writeString(folder.resolve("odd.obj"), "v 0 0 0\n");
        Path java = Files.createDirectory(folder.resolve("bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\nprintf '\\0kuiper model\\0'\n" + ending + "\n");
        Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));
        String home = System.setProperty("java.home", folder.toString());
        try {
            assertThatThrownBy(() -> ModelLoader.load(model, warning -> {}))
                    .isInstanceOfSatisfying(Failure.class, failure -> assertThat(failure.exitStatus())
                            .isEqualTo(2))
                    .hasMessageContainingAll("odd.obj", cause);
        } finally {
            System.setProperty("java.home", home);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theWatchdogEndsAParserThatEatsMemory() throws IOException, InterruptedException {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:MaxDirectMemorySize=2g",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Glutton.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();

        assertThat(child.waitFor()).isEqualTo(Watchdog.TOO_LARGE);
    }

    static final class Glutton {
        public static void main(String[] arguments) throws InterruptedException {
            Watchdog watchdog = new Watchdog();
            watchdog.arm(0);
            Thread parser = new Thread(() -> {
                ByteBuffer memory = ByteBuffer.allocateDirect(1200 << 20);
                LockSupport.parkNanos(2_000_000_000L);
                memory.clear();
            });
            parser.start();
            watchdog.watch(parser);
        }
    }
}
