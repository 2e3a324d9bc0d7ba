package dev.kuiper.benchmarks.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kuiper.render.Failure;
import dev.kuiper.render.app.internal.output.OutputFile;
import dev.kuiper.render.gpu.Resource;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sends requests to a {@link DeviceWorker}, and starts another when one has crashed, hung or lost its device. */
final class DeviceProcess implements DeviceLink, Resource {
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    /** Ctrl-C reaches the worker too, which may die of it before this JVM has heard. */
    private static final long SIGNAL_DELAY_MILLIS = 300;

    private static final int LINES_KEPT = 100;
    private static final int LINES_QUOTED = 5;

    /** What the JVM prints about a crash: the signal, and the library and place that it came from. */
    private static final Pattern CRASH = Pattern.compile("#\\s+(SIG|EXCEPTION_|Internal Error|[CVJjv]\\s).*");

    private final ObjectMapper json = new ObjectMapper();
    private final Class<?> main;
    private final @Nullable String device;
    private final Duration patience;
    private final BooleanSupplier stopped;
    private final Path folder;
    private @Nullable Worker worker;

    /**
     * A running JVM, and the lines that it prints. An empty one marks their end.
     *
     * @param findsLayers whether its first request was for validation. On macOS only then does it take the Vulkan loader.
     */
    private record Worker(Process process, BlockingQueue<Optional<String>> output, boolean findsLayers) {}

    /**
     * Starts nothing yet.
     *
     * @param main the class that calls {@link DeviceWorker#serve}
     * @param patience how long a request may take
     * @param stopped once this is true, a request throws a {@link CancellationException}
     */
    DeviceProcess(Class<?> main, @Nullable String device, Duration patience, BooleanSupplier stopped) {
        this.main = main;
        this.device = device;
        this.patience = patience;
        this.stopped = stopped;
        try {
            folder = Files.createTempDirectory("kuiper-check");
        } catch (IOException e) {
            throw Failure.ofRun("cannot make a temporary folder: " + OutputFile.reason(e))
                    .causedBy(e);
        }
    }

    @Override
    public <T> T ask(DeviceRequest request, Class<T> type) {
        try {
            requireNotStopped();
            if (worker == null || (request.validate() && !worker.findsLayers())) {
                kill();
                worker = start(request.validate());
            }
            send(worker.process(), json.writeValueAsString(request));
            awaitAnswer(worker);
            DeviceWorker.Answer answer = json.readValue(Files.readAllBytes(answerFile()), DeviceWorker.Answer.class);
            if (answer.fatal()) {
                kill();
            }
            if (answer.status() != 0) {
                throw new RequestFailure(answer.status(), answer.failure(), false);
            }
            return json.treeToValue(answer.value(), type);
        } catch (IOException e) {
            kill();
            throw new RequestFailure(1, "cannot talk to a second JVM: " + OutputFile.reason(e), false);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private void requireNotStopped() {
        if (stopped.getAsBoolean()) {
            throw new CancellationException();
        }
    }

    private Path answerFile() {
        return folder.resolve("answer.json");
    }

    private static void send(Process process, String line) {
        try {
            process.getOutputStream().write((line + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException alreadyDead) {
            // The wait for its answer finds out why.
        }
    }

    private void awaitAnswer(Worker asked) throws InterruptedException {
        Deque<String> printed = new ArrayDeque<>();
        for (long left = patience.toNanos(); left > 0; ) {
            requireNotStopped();
            long start = System.nanoTime();
            Optional<String> line = asked.output().poll(POLL_NANOS, TimeUnit.NANOSECONDS);
            // No poll counts for longer than it should take, so that a laptop's sleep is no hang.
            left -= Math.min(System.nanoTime() - start, POLL_NANOS);
            if (line == null) {
                continue;
            }
            if (line.isEmpty()) {
                throw died(asked.process(), List.copyOf(printed));
            } else if (line.get().contains(DeviceWorker.ANSWERED)) {
                return;
            } else {
                printed.add(line.get());
                if (printed.size() > LINES_KEPT) {
                    printed.remove();
                }
            }
        }
        kill();
        throw new RequestFailure(1, "it hung: there was no answer in " + patience.toSeconds() + " s", true);
    }

    private RequestFailure died(Process process, List<String> printed) throws InterruptedException {
        Thread.sleep(SIGNAL_DELAY_MILLIS);
        requireNotStopped();
        String status = process.isAlive() ? "" : " with status " + process.exitValue();
        kill();
        List<String> quoted = printed.stream()
                .filter(line -> CRASH.matcher(line).matches() || line.startsWith("Validation:"))
                .map(line -> line.replaceAll("^#\\s+|, pid=.*", ""))
                .toList();
        if (quoted.isEmpty()) {
            quoted = printed.subList(Math.max(0, printed.size() - LINES_QUOTED), printed.size());
        }
        return new RequestFailure(1, ("it crashed" + status + "\n" + String.join("\n", quoted)).strip(), false);
    }

    private Worker start(boolean findsLayers) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command()).redirectErrorStream(true);
        // What these held is among this JVM's arguments.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        Process process = builder.start();
        BlockingQueue<Optional<String>> output = new LinkedBlockingQueue<>();
        Thread reader = new Thread(
                () -> {
                    try (BufferedReader lines = process.inputReader()) {
                        lines.lines().map(Optional::of).forEach(output::add);
                    } catch (IOException | UncheckedIOException killed) {
                        // That is the end of its output too.
                    }
                    output.add(Optional.empty());
                },
                "worker's output");
        reader.setDaemon(true);
        reader.start();
        return new Worker(process, output, findsLayers);
    }

    /** This JVM's flags, so that the worker finds the same loader and shaders. */
    private List<String> command() {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(flag -> !flag.startsWith("-agentlib:jdwp"))
                .forEach(command::add);
        if (ModuleFinder.ofSystem().find("jdk.incubator.vector").isPresent()) {
            command.add("--add-modules=jdk.incubator.vector");
        }
        // A crash's log lists the environment's variables, so it is not left where it could be attached by mistake.
        command.addAll(List.of("-XX:ErrorFile=" + folder.resolve("crash.log"), "-XX:-CreateCoredumpOnCrash"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        // A URI is ASCII, so the name arrives whole in any locale.
        command.add(answerFile().toUri().toASCIIString());
        if (device != null) {
            command.add("--device=" + device);
        }
        return command;
    }

    private void kill() {
        if (worker != null) {
            // A process that is stuck in the kernel's driver may never end, so the wait is bounded.
            worker.process()
                    .destroyForcibly()
                    .onExit()
                    .completeOnTimeout(null, 5, TimeUnit.SECONDS)
                    .join();
            worker = null;
        }
    }

    @Override
    public void close() {
        kill();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
            Files.delete(folder);
        } catch (IOException inUse) {
            // It is in the system's temporary folder, and no reason to fail a check.
        }
    }
}
