package dev.kuiper.render.app.internal.loop;

import dev.kuiper.render.app.internal.output.Interruption;
import dev.kuiper.render.app.internal.output.ProgressLine;
import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.app.internal.platform.LoadingScreen;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;

/** Reads a file on a thread of its own, while the calling thread shows the progress and lets the user cancel. */
final class BackgroundLoad {
    private static final long TICK_MILLIS = 40;

    /** How long a cancelled reader gets to end its child process. One that takes longer is left to end by itself. */
    private static final long PATIENCE_MILLIS = 3_000;

    private final Display display;
    private final String name;
    private volatile Progress progress = new Progress("reading", Double.NaN);

    /** {@code done} is NaN until the reader has reported more than 0. */
    private record Progress(String task, double done) {
        String describe(double seconds) {
            return Double.isNaN(done)
                    ? String.format(Locale.ROOT, "%s, %d s", task, (int) seconds)
                    : String.format(Locale.ROOT, "%d%%, %s, %d s", (int) (100 * done), task, (int) seconds);
        }
    }

    BackgroundLoad(Display display, String name) {
        this.display = display;
        this.name = name;
    }

    /**
     * Returns what the reader returns, and throws what it throws.
     *
     * @param reader is given where to report its task and the share that is done. It must end when it is interrupted.
     * @throws LoadCancelled after Esc, Ctrl-C or the closing of the window
     */
    <T> T run(Function<ObjDoubleConsumer<String>, T> reader) {
        try (Interruption interruption = new Interruption()) {
            CompletableFuture<T> result = new CompletableFuture<>();
            Thread worker = new Thread(
                    () -> {
                        try {
                            result.complete(reader.apply(
                                    (task, done) -> progress = new Progress(task, done > 0 ? done : Double.NaN)));
                        } catch (RuntimeException | Error e) {
                            result.completeExceptionally(new CompletionException(e));
                        }
                    },
                    "load " + name);
            worker.setDaemon(true);
            worker.start();
            boolean finished;
            try {
                finished = watch(worker, interruption);
            } finally {
                worker.interrupt();
                join(worker, PATIENCE_MILLIS);
            }
            if (!finished) {
                LoadCancelled cancelled = new LoadCancelled(name);
                System.err.println("kuiper: " + cancelled.getMessage());
                throw cancelled;
            }
            return result.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }

    /** Returns false if the user cancels before the worker ends. */
    private boolean watch(Thread worker, Interruption interruption) {
        long start = System.nanoTime();
        String title = "Loading " + name;
        try (ProgressLine line = new ProgressLine();
                LoadingScreen screen = new LoadingScreen(display)) {
            while (true) {
                join(worker, TICK_MILLIS);
                // A terminal's Ctrl-C ends the child process too, and that must not pass for a damaged file.
                if (interruption.isRequested() || Thread.currentThread().isInterrupted() || screen.pollCancelled()) {
                    return false;
                }
                if (!worker.isAlive()) {
                    return true;
                }
                double seconds = (System.nanoTime() - start) / 1e9;
                Progress now = progress;
                String status = now.describe(seconds);
                line.show(title + ": " + status, seconds);
                screen.show(title, status, now.done(), seconds);
            }
        }
    }

    private static void join(Thread worker, long millis) {
        try {
            worker.join(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
