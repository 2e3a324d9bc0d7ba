package dev.kuiper.render.app.internal.output;

import dev.kuiper.render.Failure;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Finds out whether what was printed has arrived, since {@link System#out} swallows its errors. */
public final class StandardOutput {
    static final Path DEVICE = Path.of("/dev/stdout");

    private static final int S_IFMT = 0xF000;
    private static final int S_IFIFO = 0x1000;
    private static final int S_IFSOCK = 0xC000;

    private StandardOutput() {}

    /** Whether a file's name stands for standard output. */
    public static boolean isNamedBy(Path file) {
        return file.toString().equals("-") || file.equals(DEVICE);
    }

    /** Empty unless a write has failed. A pipe whose reader has seen enough, as in {@code | head}, is no failure. */
    public static Optional<Failure> failure() {
        return System.out.checkError() && !isPipe()
                ? Optional.of(Failure.ofRun("cannot write to standard output: " + reason()))
                : Optional.empty();
    }

    /** An exception tells a broken pipe only in words, and those are in the system's language. */
    private static boolean isPipe() {
        try {
            int type = (Integer) Files.getAttribute(DEVICE, "unix:mode") & S_IFMT;
            return type == S_IFIFO || type == S_IFSOCK;
        } catch (IOException | UnsupportedOperationException notUnix) {
            return false;
        }
    }

    /** The first exception is gone, so this provokes another. */
    private static String reason() {
        try {
            new FileOutputStream(FileDescriptor.out).write('\n');
            return "a part of the result was lost";
        } catch (IOException e) {
            return OutputFile.reason(e);
        }
    }
}
