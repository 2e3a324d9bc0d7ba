package dev.kuiper.render.app.internal.platform;

import static org.lwjgl.glfw.GLFW.GLFW_CURSOR;
import static org.lwjgl.glfw.GLFW.GLFW_CURSOR_DISABLED;
import static org.lwjgl.glfw.GLFW.GLFW_CURSOR_NORMAL;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_TAB;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UNKNOWN;
import static org.lwjgl.glfw.GLFW.GLFW_MOD_ALT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_RAW_MOUSE_MOTION;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwGetCursorPos;
import static org.lwjgl.glfw.GLFW.glfwRawMouseMotionSupported;
import static org.lwjgl.glfw.GLFW.glfwSetCursorPosCallback;
import static org.lwjgl.glfw.GLFW.glfwSetInputMode;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetMouseButtonCallback;

import dev.kuiper.render.app.Key;
import dev.kuiper.render.app.internal.input.StepInput;
import dev.kuiper.render.overlay.internal.Overlay;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers a window's events between steps, so that none is lost however slow the frames are. */
public final class LiveInput {
    /** The other keys are the window's. A step must leave their presses for {@link #take}. */
    private static final Set<Key> SAMPLE_KEYS =
            EnumSet.complementOf(EnumSet.of(Key.ESCAPE, Key.TAB, Key.F1, Key.F11, Key.F12));

    private final long window;
    private final Map<Integer, Key> byCode = new HashMap<>();
    private final Set<Key> down = EnumSet.noneOf(Key.class);

    /** Presses that no step has seen yet. */
    private final List<Key> presses = new ArrayList<>();

    private @Nullable Overlay overlay;
    private double pixelsPerUnit = 1;
    private boolean overOverlay;
    private boolean capturesOnClick;
    private boolean captured;
    private double cursorX;
    private double cursorY;
    private double movedX;
    private double movedY;

    LiveInput(long window) {
        this.window = window;
        for (Key key : Key.values()) {
            byCode.put(key.glfwCode(), key);
        }
        // Alt+Tab is the desktop's.
        glfwSetKeyCallback(
                window,
                (source, code, scancode, action, modifiers) -> onKey(
                        code == GLFW_KEY_TAB && (modifiers & GLFW_MOD_ALT) != 0 ? GLFW_KEY_UNKNOWN : code, action));
        glfwSetMouseButtonCallback(window, (source, button, action, modifiers) -> onButton(button, action));
        glfwSetCursorPosCallback(window, (source, x, y) -> onCursor(x, y));
    }

    /** Gives the overlay the pointer, and the clicks that land on it. */
    public void shareWith(Overlay overlay) {
        this.overlay = overlay;
    }

    /** Sets the framebuffer's pixels for each unit of the cursor's position, which differ on dense screens. */
    void pixelsPerUnit(double ratio) {
        pixelsPerUnit = ratio;
    }

    public void captureOnClick(boolean captures) {
        capturesOnClick = captures;
        releaseMouse();
    }

    /** Lets the cursor go, and says whether it was captured. */
    public boolean releaseMouse() {
        boolean was = captured;
        capture(false);
        return was;
    }

    private void capture(boolean capture) {
        captured = capture;
        glfwSetInputMode(window, GLFW_CURSOR, capture ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
        if (glfwRawMouseMotionSupported()) {
            glfwSetInputMode(window, GLFW_RAW_MOUSE_MOTION, capture ? GLFW_TRUE : GLFW_FALSE);
        }
        // The cursor can jump when its mode changes, and that is no motion.
        cursorX = Double.NaN;
        if (capture) {
            double[] x = {0};
            double[] y = {0};
            glfwGetCursorPos(window, x, y);
            onCursor(x[0], y[0]);
        }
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

    private void onButton(int button, int action) {
        boolean press = action == GLFW_PRESS;
        if (overlay != null && button == GLFW_MOUSE_BUTTON_LEFT && (overOverlay || !press)) {
            overlay.click(press);
        }
        if (!press || !overOverlay) {
            onKey(button, action);
        }
        if (press && !overOverlay && capturesOnClick && !captured) {
            capture(true);
        }
    }

    private void onCursor(double x, double y) {
        boolean dragging = down.contains(Key.MOUSE_BUTTON_LEFT) || down.contains(Key.MOUSE_BUTTON_RIGHT);
        if ((captured || dragging) && !Double.isNaN(cursorX)) {
            movedX += x - cursorX;
            movedY += y - cursorY;
        }
        cursorX = x;
        cursorY = y;
        overOverlay = overlay != null
                && (captured ? overlay.point(-1, -1) : overlay.point(x * pixelsPerUnit, y * pixelsPerUnit));
    }

    /** Takes one press of a key that is meant for the window and not for the sample. */
    public boolean take(Key key) {
        return presses.remove(key);
    }

    /** Adds what has happened since the last step. */
    public void feed(StepInput input) {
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
