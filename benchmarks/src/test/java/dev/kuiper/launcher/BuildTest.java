package dev.kuiper.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kuiper.launcher.FakeMachine.Launch;
import dev.kuiper.launcher.FakeMachine.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When the launcher builds, and which build it runs. */
@EnabledOnOs(OS.LINUX)
final class BuildTest {
    private FakeMachine machine;

    @BeforeEach
    void makeMachine(@TempDir Path folder) throws IOException {
        machine = new FakeMachine(folder);
    }

    @Test
    void buildsOnceQuietlyAndWithoutLinters() throws Exception {
        Result first = machine.kuiper("list");
        Result second = machine.kuiper("list");

        assertThat(first.err()).contains("Building").doesNotContain("chatter");
        assertThat(first.out()).contains("source A").isEqualTo(second.out());
        assertThat(second.err()).isEmpty();
        assertThat(machine.calls("mvn")).singleElement().asString().doesNotContain("lint");
    }

    @ParameterizedTest
    @CsvSource({
        "pom.xml, 2",
        "framework/render/pom.xml, 2",
        "framework/render/src/main/java/B.java, 2",
        ".mvn/jvm.config, 2",
        "shaders/sky.frag, 2",
        "assets/my ship.gltf, 2",
        "README.md, 1",
        "samples/src/test/ATest.java, 1",
        "samples/src/main/.A.java.swp, 1",
        "samples/target/lint/A.class, 1"
    })
    void rebuildsForAChangedInputWhateverItsDate(String name, int builds) throws Exception {
        Path file = machine.checkout.resolve(name);
        FakeMachine.write(file, "before");
        machine.kuiper("list");
        FakeMachine.write(file, "after!");
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        machine.kuiper("list");

        assertThat(machine.calls("mvn")).hasSize(builds);
    }

    @Test
    void aDeletedSourceLeavesTheBuild() throws Exception {
        Path source = machine.checkout.resolve("samples/src/main/B.java");
        FakeMachine.write(source, "source B\n");
        assertThat(machine.kuiper("list").out()).contains("source B");
        Files.delete(source);

        assertThat(machine.kuiper("list").out()).contains("source A").doesNotContain("source B");
        try (Stream<Path> left = Files.list(machine.checkout.resolve("target/launcher"))) {
            assertThat(left).hasSize(1);
        }
    }

    @Test
    void aFailedBuildShowsMavensOutputAndIsTriedAgain() throws Exception {
        machine.kuiper("list");
        Path source = machine.checkout.resolve("samples/src/main/A.java");
        FakeMachine.write(source, "edited\n");
        machine.environment.put("BUILD_FAILS", "1");
        Result failed = machine.kuiper("list");

        assertThat(failed.status()).isEqualTo(1);
        assertThat(failed.out()).isEmpty();
        assertThat(failed.err()).contains(source + ": broken", "jdk 99.0.1", "The build failed");
        machine.environment.remove("BUILD_FAILS");
        assertThat(machine.kuiper("list").out()).contains("edited");
    }

    @Test
    void launchesAtOnceShareOneBuild() throws Exception {
        machine.environment.put("BUILD_SECONDS", "1");
        Path kuiper = machine.checkout.resolve("kuiper");
        for (Launch launch : List.of(machine.start(kuiper, "list"), machine.start(kuiper, "list"))) {
            assertThat(launch.finish().out()).contains("source A");
        }
        assertThat(machine.calls("mvn")).hasSize(1);
    }

    @Test
    @Timeout(120)
    void aRebuildLeavesARunningProgramItsJars() throws Exception {
        assumeTrue(Files.exists(machine.home.resolve("bin/ps")), "needs ps");
        Launch running = machine.start(machine.checkout.resolve("kuiper"), "bench", "--linger");
        while (running.process().isAlive() && Files.notExists(machine.home.resolve("lingering"))) {
            Thread.sleep(20);
        }
        FakeMachine.write(machine.checkout.resolve("samples/src/main/A.java"), "edited\n");

        assertThat(machine.kuiper("list").out()).contains("edited");
        assertThat(running.finish().out()).contains("source A");
    }

    @Test
    void recoversFromAKilledBuild() throws Exception {
        Path builds = machine.checkout.resolve("target/launcher");
        Path leftOver = Files.createDirectories(builds.resolve("work-99999999"));
        Files.createSymbolicLink(builds.resolve("lock"), Path.of("99999999"));

        assertThat(machine.kuiper("list").out()).contains("source A");
        assertThat(leftOver).doesNotExist();
    }

    @Test
    void namesMavenWhenItIsMissing() throws Exception {
        machine.remove("mvn");
        Result result = machine.kuiper("list");

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).contains("Install Maven").hasLineCount(1);
    }
}
