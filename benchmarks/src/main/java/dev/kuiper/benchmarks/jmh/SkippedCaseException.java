package dev.kuiper.benchmarks.jmh;

/** Thrown by a set-up to leave its case out of the results without failing the run. */
public final class SkippedCaseException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The reports print {@code reason} after the case's name. */
    public SkippedCaseException(String reason) {
        super(reason, null, false, false);
    }
}
