package dev.kuiper.benchmarks.check;

import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** What a {@link DeviceWorker} is asked to do. It travels as one line of JSON. */
@JsonTypeInfo(use = JsonTypeInfo.Id.MINIMAL_CLASS)
sealed interface DeviceRequest {
    /** Whether the validation layer is to be on. */
    default boolean validate() {
        return false;
    }

    /** Opens the device and closes it. The answer is the environment. */
    record Describe(boolean validate) implements DeviceRequest {}

    /** The answer is a {@link Rendering} of one frame. The scene stays open, and its next step must not be earlier. */
    record Draw(CheckScene scene, String mode, int step, boolean validate) implements DeviceRequest {}

    /** Closes the device, which is when the validation layer names what has leaked. */
    record Close() implements DeviceRequest {}

    /** The answer is a {@link TimestampProbe.Reading}. */
    record Time() implements DeviceRequest {}
}
