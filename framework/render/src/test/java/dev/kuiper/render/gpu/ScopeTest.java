package dev.kuiper.render.gpu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScopeTest {
    private final Scope scope = new Scope();
    private final List<String> closed = new ArrayList<>();

    private void own(String name, boolean fails) {
        scope.own(() -> {
            closed.add(name);
            if (fails) {
                throw new IllegalStateException(name);
            }
        });
    }

    @Test
    void closesInReverseOrderOnceAndCanBeFilledAgain() {
        own("a", false);
        own("b", false);
        scope.close();
        own("c", false);
        scope.close();
        assertThat(closed).containsExactly("b", "a", "c");
    }

    @Test
    void closesEverythingAndThrowsTheFirstFailure() {
        own("a", false);
        own("b", true);
        own("c", true);
        assertThatThrownBy(scope::close).hasMessage("c").hasSuppressedException(new IllegalStateException("b"));
        assertThat(closed).containsExactly("c", "b", "a");
    }

    @Test
    void abandoningKeepsTheCause() {
        own("a", true);
        RuntimeException cause = new RuntimeException("cause");
        assertThat(scope.abandon(cause)).isSameAs(cause).hasSuppressedException(new IllegalStateException("a"));
    }
}
