package dev.kuiper.spatial.internal;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Runs the parts of a job on several threads without allocating, which the JDK's pools cannot do.
 *
 * <p>The caller works too, and threads take the next part as they come free, so a thread that wakes late delays nothing.
 * The threads are daemons that start with the first job of several parts and sleep between jobs. A caller that finds
 * them busy, as one inside a job does, runs its parts alone.
 */
public final class Workers {
    /** A thread for each processor, the caller's included, up to the 16 that saturate most memory. */
    public static final Workers SHARED =
            new Workers(Math.min(Runtime.getRuntime().availableProcessors(), 16));

    /** About what it costs to sleep and be woken. A wait spins this long first. */
    private static final long SPIN_NANOS = 50_000;

    /** Work in independent parts. Keep it in a field: a capturing lambda is an allocation. */
    @FunctionalInterface
    public interface Job {
        /**
         * Does one part.
         *
         * @param thread below {@link #threads}, and different for parts of one call that run at once: it picks scratch space
         */
        void run(int part, int thread);
    }

    private final Thread[] helpers;
    private final AtomicReference<@Nullable Thread> caller = new AtomicReference<>();
    private final AtomicInteger unclaimed = new AtomicInteger();
    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    // The caller writes these before it offers the parts, and they hold until the last part is finished.
    private @Nullable Job job;
    private int parts;
    private int started;

    Workers(int threads) {
        helpers = new Thread[threads - 1];
    }

    /** How many threads may work on a job, the caller's included. */
    public int threads() {
        return helpers.length + 1;
    }

    /**
     * Runs parts 0 to {@code parts - 1} once each, and returns when all that they wrote can be read. If a part throws, so
     * does this, once no part is running.
     */
    public void run(int parts, Job job) {
        if (parts < 2 || helpers.length == 0 || !caller.compareAndSet(null, Thread.currentThread())) {
            for (int part = 0; part < parts; part++) {
                job.run(part, 0);
            }
            return;
        }
        Throwable thrown;
        try {
            share(parts, job);
        } finally {
            this.job = null;
            thrown = failure.getAndSet(null);
            caller.set(null);
        }
        if (thrown instanceof Error error) {
            throw error;
        } else if (thrown != null) {
            throw thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
        }
    }

    private void share(int parts, Job job) {
        int wanted = Math.min(helpers.length, parts - 1);
        for (; started < wanted; started++) {
            int thread = started + 1;
            helpers[started] = new Thread(null, () -> serve(thread), "kuiper-worker-" + thread, 0, false);
            helpers[started].setDaemon(true);
            helpers[started].start();
        }
        this.job = job;
        this.parts = parts;
        unfinished.set(parts);
        unclaimed.set(parts);
        for (int i = 0; i < wanted; i++) {
            LockSupport.unpark(helpers[i]);
        }
        work(0);
        boolean interrupted = false;
        for (long since = System.nanoTime(); unfinished.get() > 0; ) {
            interrupted |= pause(since);
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void serve(int thread) {
        while (true) {
            work(thread);
            for (long since = System.nanoTime(); unclaimed.get() == 0; ) {
                pause(since);
            }
        }
    }

    private void work(int thread) {
        for (int left = unclaimed.get(); left > 0; left = unclaimed.get()) {
            if (!unclaimed.compareAndSet(left, left - 1)) {
                continue;
            }
            try {
                Objects.requireNonNull(job).run(parts - left, thread);
            } catch (Throwable thrown) {
                failure.compareAndSet(null, thrown);
            }
            if (unfinished.decrementAndGet() == 0 && thread != 0) {
                LockSupport.unpark(caller.get());
            }
        }
    }

    /** Spins or sleeps once. Returns whether it cleared an interrupt, which would keep the thread from sleeping. */
    private boolean pause(long since) {
        if (System.nanoTime() - since < SPIN_NANOS) {
            Thread.onSpinWait();
            return false;
        }
        LockSupport.park(this);
        return Thread.interrupted();
    }
}
