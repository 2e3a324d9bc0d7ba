package dev.kuiper.samples.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A private Wayland display: Weston, with no screen. */
public final class Compositor implements AutoCloseable {
    private static final String SOCKET = "weston";

    private final Process process;
    private final Map<String, String> environment;

    /** Starts the display, which keeps its socket in a folder, with so many pixels a point. */
    public Compositor(Path folder, int scale) throws IOException {
        environment = Map.of("XDG_RUNTIME_DIR", folder.toString(), "WAYLAND_DISPLAY", SOCKET);
        ProcessBuilder builder = new ProcessBuilder(
                        "weston",
                        "--no-config",
                        "--backend=headless-backend.so",
                        "--idle-time=0",
                        "--width=320",
                        "--height=240",
                        "--scale=" + scale,
                        "--socket=" + SOCKET)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().putAll(environment);
        process = builder.start();
        Await.until("Weston listens", () -> !process.isAlive() || Files.exists(folder.resolve(SOCKET)));
        assertThat(process.isAlive()).as("Weston runs").isTrue();
    }

    /** The variables that name this display. */
    public Map<String, String> environment() {
        return environment;
    }

    /** Stops the compositor, so that it answers nothing. */
    public void suspend() throws IOException {
        signal("STOP");
    }

    public void resume() throws IOException {
        signal("CONT");
    }

    private void signal(String name) throws IOException {
        Process kill = new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start();
        assertThat(kill.onExit().join().exitValue()).isZero();
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
    }
}
