package dev.kuiper.render.model.internal.isolation;

import dev.kuiper.render.Failure;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Lets a thread be interrupted while it waits for work that cannot be, such as a pipe or native code. */
public final class Background {
    private Background() {}

    /** Does the work on a thread of its own. After an interrupt, which stays set, the caller must make it stop. */
    public static <T> T await(Supplier<T> work) {
        FutureTask<T> task = new FutureTask<>(work::get);
        Thread thread = new Thread(task, "model loader");
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Failure.ofRun("the loading was cancelled.").causedBy(e);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
    }
}
