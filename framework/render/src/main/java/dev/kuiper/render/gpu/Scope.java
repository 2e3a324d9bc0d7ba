package dev.kuiper.render.gpu;

import java.util.ArrayDeque;
import java.util.Deque;

/** Owns resources and closes them in reverse order, so that each outlives those that were built on it. */
public final class Scope implements Resource {
    private final Deque<Resource> owned = new ArrayDeque<>();

    /** An empty scope. */
    public Scope() {}

    /** Takes ownership of a resource and returns it. */
    public <T extends Resource> T own(T resource) {
        owned.push(resource);
        return resource;
    }

    /** Closes what is owned when a constructor fails half way, and returns the exception for it to throw. */
    public RuntimeException abandon(RuntimeException cause) {
        try {
            close();
        } catch (RuntimeException second) {
            cause.addSuppressed(second);
        }
        return cause;
    }

    /** Closes everything, even if one of them throws. The scope can then be filled again. */
    @Override
    public void close() {
        while (!owned.isEmpty()) {
            try {
                owned.pop().close();
            } catch (RuntimeException e) {
                throw abandon(e);
            }
        }
    }
}
