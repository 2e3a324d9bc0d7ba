package dev.kuiper.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

/** Assertions on failures that users see. */
public final class Refusals {
    private Refusals() {}

    public static void assertRefused(int status, Runnable action, String... words) {
        assertThatThrownBy(action::run).isInstanceOfSatisfying(Failure.class, failure -> {
            assertThat(failure.getMessage()).contains(words);
            assertThat(failure.exitStatus()).isEqualTo(status);
        });
    }
}
