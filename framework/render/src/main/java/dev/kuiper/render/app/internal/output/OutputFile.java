package dev.kuiper.render.app.internal.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.kuiper.render.Failure;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes files whole or not at all: into a temporary file beside the target, which is then renamed over it. */
public final class OutputFile {
    private OutputFile() {}

    /** Fails now, with exit status 2, unless all the outputs can be written, and none is another of them or an input. */
    public static void requireWritable(List<Path> outputs, List<Path> inputs) {
        Set<Path> seen = inputs.stream().map(OutputFile::identity).collect(Collectors.toCollection(HashSet::new));
        for (Path output : outputs) {
            if (!seen.add(identity(output))) {
                throw Failure.ofInput(output + " is named by two options, so one would overwrite the other");
            }
        }
        outputs.forEach(OutputFile::requireWritable);
    }

    /** Fails now, with exit status 2, if the file could not be written later. It leaves nothing behind. */
    public static void requireWritable(Path file) {
        if (StandardOutput.isNamedBy(file)) {
            return;
        }
        try {
            if (Files.isDirectory(file)) {
                throw new IOException("it is a folder");
            }
            try {
                file.getFileSystem().provider().checkAccess(file, AccessMode.WRITE);
            } catch (NoSuchFileException e) {
                // A new file is fine. A read-only one, or a name that is too long, fails in another way.
            }
            if (!isStream(file)) {
                // The folders on the way are made when the file is written, so try the nearest one that exists.
                Path folder = folderOf(destination(file));
                while (!Files.exists(folder)) {
                    folder = folderOf(folder);
                }
                Path probe = temporaryIn(folder);
                Files.delete(Files.createFile(probe));
            }
        } catch (IOException e) {
            throw Failure.ofInput("cannot write " + file + ": " + reason(e)).causedBy(e);
        }
    }

    /** Writes text as UTF-8. */
    public static void write(Path file, String text) {
        write(file, text.getBytes(UTF_8));
    }

    /** Writes bytes, making the folders on the way. If it fails, an earlier file of that name is left as it was. */
    public static void write(Path file, byte[] bytes) {
        try {
            if (StandardOutput.isNamedBy(file)) {
                System.out.write(bytes);
                System.out.flush();
            } else if (isStream(file)) {
                Files.write(file, bytes, StandardOpenOption.APPEND);
            } else {
                replace(destination(file), bytes);
            }
        } catch (IOException e) {
            throw Failure.ofRun("cannot write " + file + ": " + reason(e)).causedBy(e);
        }
    }

    private static void replace(Path file, byte[] bytes) throws IOException {
        if (!Files.isDirectory(folderOf(file))) {
            Files.createDirectories(folderOf(file));
        }
        Path temporary = temporaryIn(folderOf(file));
        Interruption held = new Interruption();
        try {
            try (FileChannel channel =
                    FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                keepPermissions(file, temporary);
                for (ByteBuffer rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
                    channel.write(rest);
                }
                channel.force(false);
            }
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            try (held) {
                Files.deleteIfExists(temporary);
            }
        }
    }

    private static void keepPermissions(Path earlier, Path replacement) throws IOException {
        if (Files.exists(earlier)
                && earlier.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            var permissions = Files.getPosixFilePermissions(earlier);
            // File systems that cannot change permissions give all files the same.
            if (!permissions.equals(Files.getPosixFilePermissions(replacement))) {
                Files.setPosixFilePermissions(replacement, permissions);
            }
        }
    }

    /** A path that is equal for all names of one file, through links too. */
    static Path identity(Path name) {
        Path file = StandardOutput.isNamedBy(name) ? StandardOutput.DEVICE : name;
        try {
            return destination(file).normalize();
        } catch (IOException e) {
            // A pipe has no real path.
            return file.toAbsolutePath().normalize();
        }
    }

    /** A pipe or a device, such as {@code /dev/null}, must be written to and not replaced. */
    private static boolean isStream(Path file) {
        return Files.exists(file) && (!Files.isRegularFile(file) || file.startsWith("/dev/fd"));
    }

    /** A link stays a link: it is its target that is replaced. */
    private static Path destination(Path file) throws IOException {
        return Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    }

    private static Path folderOf(Path absolute) {
        return requireNonNull(absolute.getParent());
    }

    private static Path temporaryIn(Path folder) {
        return folder.resolve(".kuiper-" + ProcessHandle.current().pid() + "-" + System.nanoTime() + ".tmp");
    }

    /** Why a file operation failed, in words; the exceptions' own messages are often just the path. */
    public static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = e instanceof FileSystemException named ? named.getReason() : e.getMessage();
        return reason == null ? e.getClass().getSimpleName() : reason.toLowerCase(Locale.ROOT);
    }
}
