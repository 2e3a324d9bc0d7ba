package dev.kuiper.render.app;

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
    void aFailedWriteLeavesNothingBehind() {
        Refusals.assertRefused(1, () -> OutputFile.write(folder.resolve("n".repeat(300)), "text"), "cannot write");
        assertThat(folder).isEmptyDirectory();
    }
}
