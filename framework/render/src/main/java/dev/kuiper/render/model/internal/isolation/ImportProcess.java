package dev.kuiper.render.model.internal.isolation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kuiper.render.Failure;
import dev.kuiper.render.model.internal.formats.ModelFormat;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.FileSource;
import dev.kuiper.render.model.internal.source.ImportedFile;
import dev.kuiper.render.model.internal.source.ModelText;
import dev.kuiper.render.model.internal.source.Purpose;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a model in a JVM of its own. The decoders of images, Draco and meshopt are native code, and a damaged file can
 * make them crash, hang or eat all memory. No check beforehand finds them all; here, each ends only the child.
 */
public final class ImportProcess {
    private static final long MOST_MINUTES = 10;

    /** The readers recurse over a file's nesting. */
    private static final long STACK_BYTES = 64L << 20;

    /** Native libraries may print on standard output, so the child writes this as it starts, and before its answer. */
    private static final byte[] MARK = "\0kuiper model\0".getBytes(ISO_8859_1);

    private static final int MODEL = 0;
    private static final int REFUSED = 1;
    private static final int CANNOT_RUN = 2;
    private static final int FITS_LEVEL = 3;

    private ImportProcess() {}

    /** Reads a file in a child, and waits for it. An interrupt kills the child. */
    public static ImportedFile read(Path file, Purpose purpose, Consumer<String> warnings) {
        FileSource.check(file);
        ModelFormat.of(file.toString());
        ProcessBuilder builder =
                new ProcessBuilder(command(file, purpose)).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        Process child;
        try {
            child = builder.start();
        } catch (IOException e) {
            throw cannotRun(e.toString());
        }
        CompletableFuture<Process> ended = child.onExit().orTimeout(MOST_MINUTES, TimeUnit.MINUTES);
        CompletableFuture<Process> unused = ended.exceptionally(late -> child.destroyForcibly());
        try {
            return Background.await(() -> {
                try (DataInputStream in = new DataInputStream(new BufferedInputStream(child.getInputStream()))) {
                    return receive(in, warnings);
                } catch (IOException died) {
                    throw explain(
                            ended.handle((process, late) -> late == null ? process.exitValue() : Watchdog.TOO_SLOW)
                                    .join());
                }
            });
        } finally {
            child.destroyForcibly();
        }
    }

    private static RuntimeException explain(int exitStatus) {
        return switch (exitStatus) {
            case Watchdog.TOO_SLOW -> BadModelException.truncated("reading it took far too long for its size");
            case Watchdog.TOO_LARGE -> BadModelException.truncated("reading it took far too much memory for its size");
            default -> BadModelException.truncated("the reader stopped on it");
        };
    }

    private static Failure cannotRun(String cause) {
        return Failure.ofRun("the model reader cannot run: " + cause);
    }

    private static List<String> command(Path file, Purpose purpose) {
        List<String> command = new ArrayList<>();
        if (File.separatorChar == '/' && Files.isExecutable(Path.of("/bin/sh"))) {
            // The JVM's own flag does not cover an abort in the C library.
            command.addAll(List.of("/bin/sh", "-c", "ulimit -c 0; exec \"$@\"", "sh"));
        }
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + Math.max(Runtime.getRuntime().maxMemory(), 4L << 30) / 1024 + "k",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-XX:+SuppressFatalErrorMessage",
                "-XX:-CreateCoredumpOnCrash",
                // The check takes a quarter of a small load, and can only print a warning that nobody would see.
                "-Dorg.lwjgl.util.NoHashChecks=true",
                "--enable-native-access=ALL-UNNAMED"));
        System.getProperties().stringPropertyNames().stream()
                .filter(name -> name.matches("org\\.lwjgl\\..*|java\\.io\\.tmpdir|java\\.library\\.path"))
                .forEach(name -> command.add("-D" + name + "=" + System.getProperty(name)));
        // A URI is ASCII, so the name arrives whole in any locale.
        command.addAll(List.of(
                "-cp", classPath(), ImportProcess.class.getName(), file.toUri().toASCIIString(), purpose.name()));
        return command;
    }

    private static String classPath() {
        if (!(ImportProcess.class.getClassLoader() instanceof URLClassLoader loader)) {
            return System.getProperty("java.class.path");
        }
        return Stream.of(loader.getURLs())
                .map(url -> ModelText.percentDecoded(url.getPath()))
                .collect(Collectors.joining(File.pathSeparator));
    }

    private static ImportedFile receive(DataInputStream in, Consumer<String> warnings) throws IOException {
        if (!skipPastMark(in)) {
            throw cannotRun("a second JVM does not start with this class path.");
        }
        if (!skipPastMark(in)) {
            throw new EOFException();
        }
        ModelDecoder decoder = new ModelDecoder(in);
        int kind = in.readInt();
        List<String> lines = decoder.strings();
        if (kind != MODEL) {
            throw kind == CANNOT_RUN
                    ? cannotRun(lines.get(0))
                    : new BadModelException(lines.get(0), kind == FITS_LEVEL);
        }
        lines.forEach(warnings);
        return decoder.file();
    }

    private static boolean skipPastMark(InputStream in) throws IOException {
        for (int matched = 0; matched < MARK.length; ) {
            int next = in.read();
            if (next < 0) {
                return false;
            }
            matched = next == MARK[matched] ? matched + 1 : next == MARK[0] ? 1 : 0;
        }
        return true;
    }

    /** The child: reads the file at a URI for a purpose, and writes the answer to standard output. */
    public static void main(String[] arguments) throws InterruptedException {
        System.out.write(MARK, 0, MARK.length);
        System.out.flush();
        Watchdog watchdog = new Watchdog();
        Thread worker = new Thread(
                null,
                () -> serve(Path.of(URI.create(arguments[0])), Purpose.valueOf(arguments[1]), watchdog),
                "import",
                STACK_BYTES);
        worker.start();
        watchdog.watch(worker);
        Runtime.getRuntime().halt(0);
    }

    private static void serve(Path file, Purpose purpose, Watchdog watchdog) {
        List<String> warnings = new ArrayList<>();
        try {
            answer(MODEL, warnings, ModelFormat.read(new FileSource(file), purpose, warnings::add, watchdog));
        } catch (BadModelException refusal) {
            answer(refusal.fitsLevel() ? FITS_LEVEL : REFUSED, List.of(String.valueOf(refusal.getMessage())), null);
        } catch (OutOfMemoryError e) {
            answer(
                    REFUSED,
                    List.of(String.valueOf(BadModelException.outOfMemory().getMessage())),
                    null);
        } catch (RuntimeException | StackOverflowError e) {
            answer(
                    REFUSED,
                    List.of(String.valueOf(
                            BadModelException.truncated(e.toString()).getMessage())),
                    null);
        } catch (LinkageError e) {
            answer(CANNOT_RUN, List.of(e.toString()), null);
        }
    }

    private static void answer(int kind, List<String> lines, @Nullable ImportedFile file) {
        try (DataOutputStream out =
                new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)))) {
            out.write(MARK);
            out.writeInt(kind);
            ModelEncoder encoder = new ModelEncoder(out);
            encoder.strings(lines);
            if (file != null) {
                encoder.file(file);
            }
        } catch (IOException nobodyListens) {
            Runtime.getRuntime().halt(0);
        }
    }
}
