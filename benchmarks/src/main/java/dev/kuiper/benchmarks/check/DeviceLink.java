package dev.kuiper.benchmarks.check;

/** The way from the checks to the device. */
interface DeviceLink {
    /** The answer to a request, or else a {@link RequestFailure}. */
    <T> T ask(DeviceRequest request, Class<T> type);
}
