package dev.kuiper.render.model.internal.isolation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kuiper.render.model.internal.source.ParseGuard;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Ends the process if the Draco decoder, which cannot be interrupted, takes far more time or memory than a mesh's size explains. */
final class Watchdog implements ParseGuard {
    /** The exit status after too much processor time. */
    static final int TOO_SLOW = 70;

    /** The exit status after too much memory. */
    static final int TOO_LARGE = 71;

    private static final long BASE_MILLIS = 10_000;
    private static final long MILLIS_PER_MIB = 2_000;
    private static final long BASE_BYTES = 1L << 30;
    private static final long BYTES_PER_BYTE = 200;
    private static final long MOST_BYTES = 8L << 30;
    private static final long POLL_MILLIS = 50;
    private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s*(\\d+) kB");

    private volatile long mostMillis = Long.MAX_VALUE;
    private volatile long mostBytes = Long.MAX_VALUE;

    @Override
    public void arm(long fileBytes) {
        mostMillis = usedMillis() + BASE_MILLIS + MILLIS_PER_MIB * fileBytes / (1 << 20);
        mostBytes = usedBytes() + Math.min(MOST_BYTES, BASE_BYTES + BYTES_PER_BYTE * fileBytes);
    }

    @Override
    public void disarm() {
        mostMillis = Long.MAX_VALUE;
        mostBytes = Long.MAX_VALUE;
    }

    /** Watches until the worker ends, or until nobody waits for it. */
    void watch(Thread worker) throws InterruptedException {
        Optional<ProcessHandle> parent = ProcessHandle.current().parent();
        while (worker.isAlive() && parent.map(ProcessHandle::isAlive).orElse(true)) {
            if (usedMillis() > mostMillis) {
                Runtime.getRuntime().halt(TOO_SLOW);
            }
            if (usedBytes() > mostBytes) {
                Runtime.getRuntime().halt(TOO_LARGE);
            }
            worker.join(POLL_MILLIS);
        }
    }

    /** Processor time, so that a busy machine refuses nothing. */
    private static long usedMillis() {
        return ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .orElse(Duration.ZERO)
                .toMillis();
    }

    private static long usedBytes() {
        try {
            Matcher resident = RESIDENT.matcher(Files.readString(Path.of("/proc/self/status"), ISO_8859_1));
            return resident.find() ? Long.parseLong(resident.group(1)) << 10 : 0;
        } catch (IOException notLinux) {
            return 0;
        }
    }
}
