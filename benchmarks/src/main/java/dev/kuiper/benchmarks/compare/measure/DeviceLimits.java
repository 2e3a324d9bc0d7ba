package dev.kuiper.benchmarks.compare.measure;

import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.gpu.Adapter;
import java.util.Locale;
import java.util.Optional;

/** Decides which configurations a device cannot run, or should not be asked to. */
final class DeviceLimits {
    // Drivers reset a GPU after about two seconds in one frame. These are a second or less on a slow one of its kind.
    private static final long MOST_TRIANGLES_DISCRETE = 1_000_000_000;
    private static final long MOST_TRIANGLES_INTEGRATED = 200_000_000;

    /** A software driver has no watchdog, but this many take it over ten seconds. */
    private static final long MOST_TRIANGLES_SOFTWARE = 100_000_000;

    private DeviceLimits() {}

    static Optional<String> lack(Display display, CullingTechnique technique) {
        return display.lacking(technique).map(lack -> "the device lacks " + lack);
    }

    static Optional<String> excess(Adapter.Kind kind, long triangles) {
        long most =
                switch (kind) {
                    case DISCRETE -> MOST_TRIANGLES_DISCRETE;
                    case SOFTWARE -> MOST_TRIANGLES_SOFTWARE;
                    case INTEGRATED, VIRTUAL, OTHER -> MOST_TRIANGLES_INTEGRATED;
                };
        String risk = kind == Adapter.Kind.SOFTWARE
                ? "would take a software driver too long"
                : "could trip the driver's watchdog";
        return triangles <= most
                ? Optional.empty()
                : Optional.of(String.format(Locale.ROOT, "a frame of %,d triangles %s", triangles, risk));
    }
}
