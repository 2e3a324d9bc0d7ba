package dev.kuiper.benchmarks.check;

import dev.kuiper.render.Failure;

/** A {@link DeviceRequest} that got no answer, or a failure for one. */
final class RequestFailure extends Failure {
    private static final long serialVersionUID = 1;

    private final boolean hang;

    RequestFailure(int exitStatus, String message, boolean hang) {
        super(exitStatus, message);
        this.hang = hang;
    }

    boolean isHang() {
        return hang;
    }

    /** Whether the validation layer had its say, be it before an exception or before a crash. */
    boolean quotesTheLayer() {
        return detail().contains("Validation:") || detail().contains("the validation layer reported");
    }

    String detail() {
        return String.valueOf(getMessage());
    }
}
