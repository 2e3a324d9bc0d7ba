package dev.kuiper.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a process of its own prints, and what it does when it cannot. */
@EnabledOnOs(OS.LINUX)
class StandardOutputTest {
    private static final String RUN = "run --headless --count 1 --size 16x16 --frames 1";

    @TempDir
    Path folder;

    private ProcessBuilder kuiper(String arguments, String... flags) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(List.of(flags));
        command.add(Main.class.getName());
        command.addAll(List.of(arguments.split(" ", -1)));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().keySet().removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY"));
        builder.environment().put("LC_ALL", "C.UTF-8");
        return builder;
    }

    private static List<String> failures(Process process) {
        return process.errorReader(UTF_8)
                .lines()
                .filter(line -> line.startsWith("kuiper: "))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help", "completion", "bench -lrf", RUN + " --state -"})
    void aResultThatCannotBeWrittenFails(String arguments) throws IOException, InterruptedException {
        Process process =
                kuiper(arguments).redirectOutput(new File("/dev/full")).start();

        assertThat(failures(process))
                .containsExactly("kuiper: cannot write to standard output: no space left on device");
        assertThat(process.waitFor()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"completion", RUN + " --state /dev/stdout"})
    void aReaderThatHasSeenEnoughIsNoFailure(String arguments) throws IOException, InterruptedException {
        Process process = kuiper(arguments).start();
        process.getInputStream().close();

        assertThat(failures(process)).isEmpty();
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void aDashIsStandardOutputWhichThenHoldsNothingElse() throws IOException, InterruptedException {
        Process process = kuiper(RUN.replace(" --headless", "") + " --state -").start();

        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .startsWith("{")
                .endsWith("}\n");
        assertThat(process.waitFor()).isZero();
        assertThat(folder.toFile().list()).containsExactly("asteroids.png");
    }

    /** Turkish has other capitals, and the extension asks for the digits of Arabic. */
    @Test
    void theLocaleChangesNeitherDigitsNorLetters() throws IOException, InterruptedException {
        Process process = kuiper(
                        "compare ASTEROIDS --CULLING NAIVE --count 1 --size 16x16 --frames 2",
                        "-Duser.language=tr",
                        "-Duser.extensions=u-nu-arab",
                        "-Dfile.encoding=UTF-8")
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);

        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output).contains("naive", "(0:00:0").doesNotContainPattern("[\\p{InArabic}\u0130\u0131]");
    }
}
