package dev.kuiper.render.draw.internal.scene;

import dev.kuiper.render.Refusals;
import org.junit.jupiter.api.Test;

class FieldLimitsTest {
    @Test
    void aCountBeyondTheLimitOrTheDevicesMemoryIsABadArgument() {
        FieldLimits.require(4_000_000, 1L << 30, "a big GPU");
        Refusals.assertRefused(2, () -> FieldLimits.require(4_000_001, 1L << 40, "a big GPU"), "4,000,000", "--count");
        Refusals.assertRefused(
                2,
                () -> FieldLimits.require(4_000_000, 128 << 20, "a small GPU"),
                "a small GPU has 128 MiB",
                "--count");
    }
}
