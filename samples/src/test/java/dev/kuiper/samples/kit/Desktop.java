package dev.kuiper.samples.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.gpu.Scope;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** A private X display with a window manager: Xvfb and Openbox, driven by xdotool. */
public final class Desktop implements AutoCloseable {
    private final Scope scope = new Scope();
    private final Path folder;
    private final String display;

    /** Starts the display, which keeps its files in a folder, and waits until it manages windows. */
    public Desktop(Path folder) throws IOException {
        this.folder = folder;
        try {
            // With -displayfd the server picks a free number, and prints it once it is ready.
            Process server = own(new ProcessBuilder(
                            "Xvfb",
                            "-displayfd",
                            "1",
                            "-nolisten",
                            "tcp",
                            "-noreset",
                            "-nocursor",
                            "-screen",
                            "0",
                            "800x600x24",
                            "-fbdir",
                            folder.toString())
                    .redirectError(ProcessBuilder.Redirect.DISCARD));
            String number = server.inputReader(UTF_8).readLine();
            assertThat(number).as("the display that Xvfb opened").isNotNull();
            display = ":" + number;
            Path ready = folder.resolve("ready");
            own(client("openbox", "--sm-disable", "--startup", "touch ready")
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD));
            Await.until("Openbox has started", () -> Files.exists(ready));
        } catch (IOException | RuntimeException | AssertionError e) {
            scope.close();
            throw e;
        }
    }

    private Process own(ProcessBuilder builder) throws IOException {
        Process process = builder.start();
        scope.own(() -> {
            process.destroy();
            process.onExit().join();
        });
        return process;
    }

    private ProcessBuilder client(String... command) {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment()
                .putAll(Map.of("DISPLAY", display, "HOME", folder.toString(), "XDG_CONFIG_HOME", folder.toString()));
        return builder;
    }

    /** Its name, for {@code DISPLAY}. */
    public String name() {
        return display;
    }

    /** Starts a program on this display, and waits until its window has the keyboard. */
    public Fork open(Class<?> main, Object... words) throws IOException {
        return open(List.of(), main, words);
    }

    /** The same, with flags for the JVM. */
    public Fork open(List<String> flags, Class<?> main, Object... words) throws IOException {
        Fork program = start(flags, main, words);
        program.await(
                "its window is active",
                () -> attempt("getactivewindow getwindowname").out().startsWith("Kuiper: "));
        return program;
    }

    /** Starts a program on this display, and does not wait. */
    public Fork start(List<String> flags, Class<?> main, Object... words) throws IOException {
        Fork program = new Fork(folder, Map.of("DISPLAY", display), flags, main, words);
        scope.own(program::close);
        return program;
    }

    /** Runs xdotool with some words, and returns what it printed. */
    public String xdotool(String words) {
        Outcome outcome = attempt(words);
        assertThat(outcome.status()).as("xdotool %s: %s", words, outcome.out()).isZero();
        return outcome.out().strip();
    }

    private Outcome attempt(String words) {
        try {
            Process process = own(client(("xdotool " + words).split(" ", -1)));
            int status = process.onExit()
                    .orTimeout(Await.PATIENCE.toSeconds(), TimeUnit.SECONDS)
                    .join()
                    .exitValue();
            return new Outcome(status, new String(process.getInputStream().readAllBytes(), UTF_8), "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What is on the screen now. Xvfb keeps it in a file, in the format of xwd. */
    public Picture screen() {
        try {
            ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("Xvfb_screen0")));
            int width = file.getInt(16);
            int height = file.getInt(20);
            int headerAndColorMap = file.getInt(0) + 12 * file.getInt(76);
            file.order(file.getInt(28) == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
            int[] pixels = new int[width * height];
            Arrays.setAll(pixels, i -> file.getInt(headerAndColorMap + 4 * i) & 0xFFFFFF);
            return new Picture(width, height, pixels);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        scope.close();
    }
}
