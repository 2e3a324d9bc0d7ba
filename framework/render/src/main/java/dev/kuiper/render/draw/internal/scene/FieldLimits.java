package dev.kuiper.render.draw.internal.scene;

import dev.kuiper.render.Failure;
import dev.kuiper.render.draw.Field;
import java.util.Locale;

/** Refuses a field that cannot fit, before any time goes into making it. */
public final class FieldLimits {
    /** The instance, its staging copy, and its id in the lists of two views for two frames. */
    private static final int DEVICE_BYTES_EACH = 2 * Instances.BYTES + 4 * Integer.BYTES;

    private FieldLimits() {}

    public static void require(int count, long deviceMemory, String device) {
        if (count < 0 || count > Field.MOST_INSTANCES) {
            throw Failure.ofInput(String.format(
                    Locale.ROOT,
                    "a field holds from 0 to %,d objects, not %,d. Lower --count.",
                    Field.MOST_INSTANCES,
                    count));
        }
        long needed = (long) count * DEVICE_BYTES_EACH;
        if (needed > deviceMemory) {
            throw Failure.ofInput(String.format(
                    Locale.ROOT,
                    "%,d objects need %,d MiB, and %s has %,d MiB. Lower --count.",
                    count,
                    needed >> 20,
                    device,
                    deviceMemory >> 20));
        }
    }
}
