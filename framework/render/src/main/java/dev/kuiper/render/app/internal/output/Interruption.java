package dev.kuiper.render.app.internal.output;

import dev.kuiper.render.Failure;
import dev.kuiper.render.gpu.Resource;
import java.util.concurrent.TimeUnit;

/** While one is open, Ctrl-C is only a request to stop: the JVM's exit waits until it is closed. They may be nested. */
public final class Interruption implements Resource {
    /** A driver that hangs must not make the program impossible to stop. */
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(30);

    private static final Object LOCK = new Object();
    private static int open;
    private static volatile boolean requested;

    static {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(Interruption::holdExit, "interruption"));
        } catch (IllegalStateException alreadyExiting) {
            requested = true;
        }
    }

    /** Fails if the exit can no longer be held, so that no work starts that would be cut short. */
    public Interruption() {
        synchronized (LOCK) {
            if (requested && open == 0) {
                throw Failure.ofRun("stopped early");
            }
            open++;
        }
    }

    private static void holdExit() {
        long deadline = System.nanoTime() + PATIENCE_NANOS;
        synchronized (LOCK) {
            requested = true;
            try {
                while (open > 0 && deadline - System.nanoTime() > 0) {
                    TimeUnit.NANOSECONDS.timedWait(LOCK, deadline - System.nanoTime());
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            if (open > 0) {
                System.err.println("kuiper: the work in progress did not end, so its files were not written.");
            }
        }
    }

    /** Whether the user has asked to stop. */
    public boolean isRequested() {
        return requested;
    }

    @Override
    public void close() {
        synchronized (LOCK) {
            open--;
            LOCK.notifyAll();
        }
    }
}
