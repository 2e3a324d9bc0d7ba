package dev.kuiper.render.app.internal.loop;

import dev.kuiper.render.Failure;

/** The user has cancelled a load. That is already on standard error, since after Ctrl-C the JVM may end at any moment. */
public final class LoadCancelled extends Failure {
    private static final long serialVersionUID = 1;

    LoadCancelled(String name) {
        super(1, "cancelled loading " + name);
    }
}
