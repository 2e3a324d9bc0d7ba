package dev.kuiper.spatial;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;

/** Measures what code allocates once the JIT has compiled it. */
public final class Allocations {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final int CALLS = 200;

    private Allocations() {}

    /** Repeats rounds of calls until one allocates nothing or patience ends, and returns the last round's bytes. */
    public static long onceWarm(Runnable action) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long start = System.nanoTime();
        long bytes;
        do {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int call = 0; call < CALLS; call++) {
                action.run();
            }
            bytes = threads.getCurrentThreadAllocatedBytes() - before;
        } while (bytes > 0 && System.nanoTime() - start < PATIENCE.toNanos());
        return bytes;
    }
}
