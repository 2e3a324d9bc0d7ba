package dev.kuiper.samples.kit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A JVM of its own, for what a window, the environment or a library's loading decides. Closing it ends the process. */
public final class Fork implements AutoCloseable {
    private final Process process;
    private final Path out;
    private final Path err;

    /**
     * Starts a class of the test's class path in a folder. It has no display unless the environment names one.
     *
     * @param flags for the JVM
     */
    public Fork(Path folder, Map<String, String> environment, List<String> flags, Class<?> main, Object... words)
            throws IOException {
        this(folder, environment, flags, main.getName(), words);
    }

    /** The same for a class's name, or for a source file. */
    public Fork(Path folder, Map<String, String> environment, List<String> flags, String main, Object... words)
            throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("--enable-native-access=ALL-UNNAMED", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
        if (Runtime.version().feature() >= 23) {
            command.add("--sun-misc-unsafe-memory-access=allow");
        }
        command.addAll(flags);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main));
        Stream.of(words).map(String::valueOf).forEach(command::add);

        out = Files.createTempFile(folder, "out", ".txt");
        err = Files.createTempFile(folder, "err", ".txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        // The JVM announces these three on standard error.
        builder.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        builder.environment().keySet().removeAll(Set.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE"));
        builder.environment().put("XDG_RUNTIME_DIR", folder.toString());
        builder.environment().putAll(environment);
        process = builder.start();
    }

    /** Waits for a condition, and fails at once, with what the program said, if the program ends first. */
    public void await(String what, BooleanSupplier condition) {
        Await.until(what, () -> {
            if (!process.isAlive()) {
                throw new AssertionError("the program ended before " + what + ": " + outcome());
            }
            return condition.getAsBoolean();
        });
    }

    /** What the program has written to standard error so far. */
    public String errors() {
        try {
            return Files.readString(err);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Asks the program to end. A background job's children ignore Ctrl-C; SIGTERM takes the same way through the JVM. */
    public void interrupt() {
        process.destroy();
    }

    /** Waits for the program to end. */
    public Outcome outcome() {
        return outcome(Await.PATIENCE);
    }

    /** The same for a program that takes long. */
    public Outcome outcome(Duration patience) {
        Await.until("the program ends", patience, () -> !process.isAlive());
        try {
            return new Outcome(process.exitValue(), Files.readString(out), errors());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
