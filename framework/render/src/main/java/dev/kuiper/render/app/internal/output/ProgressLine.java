package dev.kuiper.render.app.internal.output;

import dev.kuiper.render.gpu.Resource;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells of work that turns out to be long. A terminal gets one line, rewritten and at last erased; a log, a few. */
public final class ProgressLine implements Resource {
    private static final double TERMINAL_DELAY_SECONDS = 1;
    private static final double TERMINAL_PERIOD_SECONDS = 0.1;
    private static final double LOG_DELAY_SECONDS = 3;
    private static final double LOG_PERIOD_SECONDS = 10;

    /** A line that wraps cannot be rewritten. */
    private static final int WIDTH = 79;

    private final PrintStream out;
    private final boolean terminal;
    private double dueSeconds;
    private int written;

    /** On standard error. */
    public ProgressLine() {
        this(System.err, isTerminal());
    }

    ProgressLine(PrintStream out, boolean terminal) {
        this.out = out;
        this.terminal = terminal;
        dueSeconds = terminal ? TERMINAL_DELAY_SECONDS : LOG_DELAY_SECONDS;
    }

    /** Whether standard error is a terminal. Only Linux tells; elsewhere it is taken to go where the output goes. */
    @SuppressWarnings("SystemConsoleNull")
    public static boolean isTerminal() {
        try {
            String file = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
            return file.startsWith("/dev/pts/") || file.startsWith("/dev/tty");
        } catch (IOException | UnsupportedOperationException notLinux) {
            // Java 22 to 24 have a console even when the output is redirected.
            int java = Runtime.version().feature();
            return System.console() != null && (java < 22 || java > 24);
        }
    }

    /** Shows a text if one is due, so many seconds after the work began. */
    public void show(String text, double seconds) {
        if (seconds < dueSeconds) {
            return;
        }
        dueSeconds = seconds + (terminal ? TERMINAL_PERIOD_SECONDS : LOG_PERIOD_SECONDS);
        if (terminal) {
            rewrite(text.length() <= WIDTH ? text : "..." + text.substring(text.length() - WIDTH + 3));
        } else {
            out.println(text);
        }
    }

    private void rewrite(String text) {
        out.print("\r" + text + " ".repeat(Math.max(0, written - text.length())) + (text.isEmpty() ? "\r" : ""));
        out.flush();
        written = text.length();
    }

    @Override
    public void close() {
        if (written > 0) {
            rewrite("");
        }
    }
}
