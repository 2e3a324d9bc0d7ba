package dev.kuiper.render.app.internal.platform;

import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_COCOA;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WAYLAND;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WIN32;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.lwjgl.system.Platform;

/** GLFW's platforms. Left to itself, GLFW tries only the session's own, or else does not say why each one failed. */
enum WindowSystem {
    WAYLAND("Wayland", GLFW_PLATFORM_WAYLAND),
    X11("X11", GLFW_PLATFORM_X11),
    COCOA("Cocoa", GLFW_PLATFORM_COCOA),
    WIN32("Win32", GLFW_PLATFORM_WIN32);

    final int glfwPlatform;

    private final String title;

    WindowSystem(String title, int glfwPlatform) {
        this.title = title;
        this.glfwPlatform = glfwPlatform;
    }

    /** Those to try, in order. */
    static List<WindowSystem> candidates() {
        if (Platform.get() == Platform.MACOSX) {
            return List.of(COCOA);
        }
        if (Platform.get() == Platform.WINDOWS) {
            return List.of(WIN32);
        }
        List<WindowSystem> named = new ArrayList<>();
        if (!variable("WAYLAND_DISPLAY").isEmpty()) {
            named.add(WAYLAND);
        }
        if (!variable("DISPLAY").isEmpty()) {
            named.add(variable("XDG_SESSION_TYPE").equals("x11") ? 0 : named.size(), X11);
        }
        return named;
    }

    private static String variable(String name) {
        return Objects.requireNonNullElse(System.getenv(name), "");
    }

    /** A message with this system's name before it, as most of GLFW's have already. */
    String label(String message) {
        return message.startsWith(title) ? message : title + ": " + message;
    }

    /** Whether it measures windows in points. The others do in pixels. */
    boolean measuresInPoints() {
        return this == WAYLAND || this == COCOA;
    }
}
