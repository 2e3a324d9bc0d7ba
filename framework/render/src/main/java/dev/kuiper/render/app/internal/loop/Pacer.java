package dev.kuiper.render.app.internal.loop;

import java.util.function.LongSupplier;

/** Fits fixed simulation steps to the clock. When the machine cannot keep up, simulated time slows down. */
final class Pacer {
    private static final long STEP_NANOS = 1_000_000_000L / Simulation.STEPS_PER_SECOND;
    private static final int MOST_STEPS = 4;

    private final LongSupplier clock;
    private long last;

    /** Time that has passed and has not been simulated. It starts as one step, so that the first frame has one. */
    private long owed = STEP_NANOS;

    Pacer(LongSupplier nanoClock) {
        clock = nanoClock;
        last = clock.getAsLong();
    }

    /** Runs the steps that are due, and returns how far the clock is into the next one, from 0 to 1. */
    double advance(Runnable step) {
        long start = clock.getAsLong();
        owed += start - last;
        last = start;
        for (int done = 1; owed >= STEP_NANOS; done++) {
            step.run();
            owed -= STEP_NANOS;
            // Steps that take longer than they simulate can never catch up; more of them would only delay the frame.
            if (done == MOST_STEPS || clock.getAsLong() - start > done * STEP_NANOS) {
                owed %= STEP_NANOS;
            }
        }
        return (double) owed / STEP_NANOS;
    }
}
