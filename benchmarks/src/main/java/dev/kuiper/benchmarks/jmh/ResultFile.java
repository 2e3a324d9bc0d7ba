package dev.kuiper.benchmarks.jmh;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;

/** The file {@code jmh.json} in a folder, written whole or not at all. */
final class ResultFile {
    private final Path file;
    private final Path draft;

    /** Makes the folder and proves that it can be written, or throws {@link IllegalArgumentException}. */
    ResultFile(Path folder) {
        file = folder.resolve("jmh.json");
        draft = folder.resolve(".jmh.json." + ProcessHandle.current().pid());
        if (Files.isDirectory(file)) {
            throw new IllegalArgumentException(refusal("it is a folder"));
        }
        try {
            Files.createDirectories(folder.toAbsolutePath());
            Files.delete(Files.write(draft, new byte[0]));
        } catch (IOException e) {
            throw new IllegalArgumentException(refusal(reason(e)), e);
        }
    }

    void write(Collection<RunResult> results) throws IOException {
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        ResultFormatFactory.getInstance(ResultFormatType.JSON, new PrintStream(json, true, UTF_8))
                .writeOut(results);
        try {
            Files.move(Files.write(draft, json.toByteArray()), file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private String refusal(String reason) {
        return "Cannot write " + file + ": " + reason + ". Give --out a folder that you can write to.";
    }

    private static String reason(IOException e) {
        if (e instanceof FileAlreadyExistsException exists) {
            return exists.getFile() + " is not a folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        return e instanceof FileSystemException failure && failure.getReason() != null
                ? failure.getReason()
                : "no file can be made there";
    }
}
