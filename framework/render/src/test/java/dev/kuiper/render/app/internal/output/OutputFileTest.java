package dev.kuiper.render.app.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.Refusals;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
    @TempDir
    Path folder;

    @Test
    void checkingLeavesNothingAndWritingMakesTheFolders() {
        Path file = folder.resolve("a/b/c.txt");
        OutputFile.requireWritable(file);
        assertThat(folder).isEmptyDirectory();

        OutputFile.write(file, "a longer first text");
        OutputFile.write(file, "second");
        assertThat(file).hasContent("second");
        assertThat(file.getParent().toFile().list()).containsExactly("c.txt");
    }

    @Test
    void aLinkStaysALink() throws IOException {
        Path target = Files.writeString(folder.resolve("target"), "old");
        Path link = Files.createSymbolicLink(folder.resolve("link"), target);
        OutputFile.write(link, "new");
        assertThat(link).isSymbolicLink();
        assertThat(target).hasContent("new");
    }

    @Test
    void aReplacedFileKeepsItsPermissions() throws IOException {
        Path file = Files.createFile(folder.resolve("private"));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        OutputFile.write(file, "new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void whatCannotBeWrittenIsRefusedBeforehand() throws IOException {
        Path file = Files.createFile(folder.resolve("file"));
        Refusals.assertRefused(2, () -> OutputFile.requireWritable(folder), "it is a folder");
        Refusals.assertRefused(2, () -> OutputFile.requireWritable(file.resolve("a/b")), "cannot write");
        Refusals.assertRefused(2, () -> OutputFile.requireWritable(folder.resolve("n".repeat(300))), "cannot write");
    }

    @Test
    void aDiskThatFillsHalfWayKeepsTheEarlierFile() throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("report"), "earlier");
        // A limit on the size of files fails a write as a full disk does, and needs no privileges.
        Process writer = new ProcessBuilder(
                        "sh",
                        "-c",
                        "ulimit -f 64; exec \"$@\"",
                        "sh",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:-UsePerfData",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Megabyte.class.getName(),
                        file.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(writer.inputReader(UTF_8).lines()).anyMatch(line -> line.contains("cannot write " + file));
        assertThat(writer.waitFor()).isNotZero();
        assertThat(file).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("report");
    }

    static final class Megabyte {
        public static void main(String[] arguments) {
            OutputFile.write(Path.of(arguments[0]), new byte[1 << 20]);
        }
    }

    @Test
    void aFailedWriteLeavesNothingBehind() {
        Refusals.assertRefused(1, () -> OutputFile.write(folder.resolve("n".repeat(300)), "text"), "cannot write");
        assertThat(folder).isEmptyDirectory();
    }
}
