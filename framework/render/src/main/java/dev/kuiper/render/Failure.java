package dev.kuiper.render;

/** A failure that the user can act on. Its message gives the cause and the remedy, and is shown with no stack trace. */
public class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int exitStatus;

    /** A failure that ends the program with the given status. */
    protected Failure(int exitStatus, String message) {
        super(message);
        this.exitStatus = exitStatus;
    }

    /** The run, or one of its checks, failed: exit status 1. */
    public static Failure ofRun(String message) {
        return new Failure(1, message);
    }

    /** A bad argument or file: exit status 2. */
    public static Failure ofInput(String message) {
        return new Failure(2, message);
    }

    /** No usable Vulkan device: exit status 3. */
    public static Failure ofDevice(String message) {
        return new Failure(3, message);
    }

    /** Keeps the underlying exception, which {@code --debug} shows. */
    public Failure causedBy(Throwable cause) {
        initCause(cause);
        return this;
    }

    /** The status that the program should exit with. */
    public int exitStatus() {
        return exitStatus;
    }
}
