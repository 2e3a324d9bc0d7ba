package dev.kuiper.benchmarks.environment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommitTest {
    @TempDir
    Path folder;

    @Test
    void aCheckoutNamesItsOwnCommitAndWhetherItWasEdited() throws Exception {
        Path source = Files.writeString(folder.resolve("A.java"), "class A {}");
        git("init");
        git("add", "A.java");
        git(
                "-c",
                "user.name=Test",
                "-c",
                "user.email=test@example.invalid",
                "-c",
                "commit.gpgsign=false",
                "commit",
                "-m",
                "Start");
        String commit = git("rev-parse", "--short", "HEAD");

        assertThat(Build.commitOf(folder)).isEqualTo(commit);
        assertThat(Build.commitOf(Files.createDirectory(folder.resolve("unpacked"))))
                .isEmpty();
        Files.writeString(source, "class B {}\n");
        assertThat(Build.commitOf(folder)).isEqualTo(commit + "-dirty");
    }

    private String git(String... arguments) throws IOException, InterruptedException {
        Process git = new ProcessBuilder(
                        Stream.concat(Stream.of("git"), Stream.of(arguments)).toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String printed = new String(git.getInputStream().readAllBytes(), UTF_8).strip();
        assertThat(git.waitFor()).as(printed).isZero();
        return printed;
    }
}
