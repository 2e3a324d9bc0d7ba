package dev.kuiper.render.app;

import java.util.EnumSet;
import java.util.Set;

/** The keys and the mouse during one step. A sample cannot tell a person from a script. */
public final class Input {
    private final Set<Key> held = EnumSet.noneOf(Key.class);
    private final Set<Key> heldBefore = EnumSet.noneOf(Key.class);
    private double mouseX;
    private double mouseY;

    Input() {}

    /** Whether a key is down. */
    public boolean held(Key key) {
        return held.contains(key);
    }

    /** Whether a key went down in this step. */
    public boolean pressed(Key key) {
        return held.contains(key) && !heldBefore.contains(key);
    }

    /** 1 while the first key is down, -1 while the second is, and 0 for both or neither. */
    public int axis(Key positive, Key negative) {
        return (held(positive) ? 1 : 0) - (held(negative) ? 1 : 0);
    }

    /** Like {@link #axis(Key, Key)}, with a second pair of keys that does the same. */
    public int axis(Key positive, Key negative, Key otherPositive, Key otherNegative) {
        return (held(positive) || held(otherPositive) ? 1 : 0) - (held(negative) || held(otherNegative) ? 1 : 0);
    }

    /** The pixels that the mouse moved to the right in this step, while it was dragged or captured. */
    public double mouseX() {
        return mouseX;
    }

    /** The pixels that the mouse moved down in this step, while it was dragged or captured. */
    public double mouseY() {
        return mouseY;
    }

    void beginStep() {
        heldBefore.clear();
        heldBefore.addAll(held);
        held.clear();
        mouseX = 0;
        mouseY = 0;
    }

    boolean heldBefore(Key key) {
        return heldBefore.contains(key);
    }

    void hold(Key key) {
        held.add(key);
    }

    void moveMouse(double x, double y) {
        mouseX += x;
        mouseY += y;
    }
}
