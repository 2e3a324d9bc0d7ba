package dev.kuiper.benchmarks.check;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Judges the GPU's timestamps, from which {@code compare} takes the times of passes. */
final class TimestampChecks {
    static final String CLOCK = "timestamps/clock";
    static final String FRAMES = "timestamps/frames";
    static final String ABSENT = "the device's queue has no timestamps";

    /** The share of the wall clock's time that the GPU may report for work which keeps it busy throughout. */
    private static final double LEAST_SHARE = 0.5;

    private static final double MOST_SHARE = 1.1;

    private TimestampChecks() {}

    static Check clock(TimestampProbe.Reading reading) {
        if (reading.bits() == 0) {
            return Check.skipped(CLOCK, ABSENT);
        }
        List<Long> ticks = reading.ticks();
        for (int i = 1; i < ticks.size(); i++) {
            // The counter may wrap, so the difference takes its sign from the highest valid bit.
            if ((ticks.get(i) - ticks.get(i - 1)) << (Long.SIZE - reading.bits()) < 0) {
                return Check.failed(CLOCK, "a timestamp is earlier than the one before it: " + ticks);
            }
        }
        double share = reading.gpuMs() / reading.wallMs();
        String detail = String.format(
                Locale.ROOT,
                "%d timestamps in order span %.1f ms of work that took %.1f ms by the wall clock (%.0f%%; %.0f%% to %.0f%% is allowed)",
                ticks.size(),
                reading.gpuMs(),
                reading.wallMs(),
                100 * share,
                100 * LEAST_SHARE,
                100 * MOST_SHARE);
        return Check.of(CLOCK, share >= LEAST_SHARE && share <= MOST_SHARE, detail);
    }

    /** What is wrong with a frame's times, on a queue that has timestamps. */
    static Optional<String> fault(Rendering.DrawnFrame frame) {
        double gpuMs =
                frame.passMs().values().stream().mapToDouble(pass -> pass).sum();
        if (gpuMs <= 0) {
            return Optional.of("its passes have no times");
        }
        return gpuMs <= MOST_SHARE * frame.wallMs()
                ? Optional.empty()
                : Optional.of(String.format(
                        Locale.ROOT, "its passes took %.2f ms, in a frame of %.2f ms", gpuMs, frame.wallMs()));
    }

    /** Sums up some frames, of which those in {@code faults} were wrong. */
    static Check frames(int frames, List<String> faults) {
        if (frames == 0) {
            return Check.skipped(FRAMES, "no frame was drawn");
        }
        return faults.isEmpty()
                ? Check.passed(
                        FRAMES,
                        "each of " + frames
                                + " frames has times for its passes, which fit in its time by the wall clock")
                : Check.failed(
                        FRAMES,
                        faults.size() + " of " + frames + " frames are wrong. The first is of " + faults.get(0));
    }
}
