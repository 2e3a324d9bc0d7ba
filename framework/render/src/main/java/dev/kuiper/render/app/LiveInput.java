package dev.kuiper.render.app;

import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.glfwSetCursorPosCallback;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetMouseButtonCallback;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers a window's events between steps, so that none is lost however slow the frames are. */
final class LiveInput {
    /** Escape is the window's. A step must leave its presses for {@link #take}. */
    private static final Set<Key> SAMPLE_KEYS = EnumSet.complementOf(EnumSet.of(Key.ESCAPE));

    private final Map<Integer, Key> byCode = new HashMap<>();
    private final Set<Key> down = EnumSet.noneOf(Key.class);

    /** Presses that no step has seen yet. */
    private final List<Key> presses = new ArrayList<>();

    private double cursorX;
    private double cursorY;
    private double movedX;
    private double movedY;

    LiveInput(long window) {
        for (Key key : Key.values()) {
            byCode.put(key.glfwCode(), key);
        }
        glfwSetKeyCallback(window, (source, code, scancode, action, modifiers) -> onKey(code, action));
        glfwSetMouseButtonCallback(window, (source, button, action, modifiers) -> onKey(button, action));
        glfwSetCursorPosCallback(window, (source, x, y) -> onCursor(x, y));
    }

    private void onKey(int code, int action) {
        Key key = byCode.get(code);
        if (key != null && action == GLFW_PRESS) {
            down.add(key);
            presses.add(key);
        } else if (key != null && action == GLFW_RELEASE) {
            down.remove(key);
        }
    }

    private void onCursor(double x, double y) {
        if (down.contains(Key.MOUSE_BUTTON_LEFT) || down.contains(Key.MOUSE_BUTTON_RIGHT)) {
            movedX += x - cursorX;
            movedY += y - cursorY;
        }
        cursorX = x;
        cursorY = y;
    }

    /** Takes one press of a key that is meant for the window and not for the sample. */
    boolean take(Key key) {
        down.remove(key);
        return presses.remove(key);
    }

    /** Adds what has happened since the last step. */
    void feed(Input input) {
        for (Key key : SAMPLE_KEYS) {
            // A second press waits for a step with the key up, or the two would read as one.
            if (presses.contains(key) ? !input.heldBefore(key) && presses.remove(key) : down.contains(key)) {
                input.hold(key);
            }
        }
        input.moveMouse(movedX, movedY);
        movedX = 0;
        movedY = 0;
    }
}
