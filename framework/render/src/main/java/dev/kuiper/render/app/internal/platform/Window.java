package dev.kuiper.render.app.internal.platform;

import static org.lwjgl.glfw.GLFW.GLFW_CLIENT_API;
import static org.lwjgl.glfw.GLFW.GLFW_DONT_CARE;
import static org.lwjgl.glfw.GLFW.GLFW_ICONIFIED;
import static org.lwjgl.glfw.GLFW.GLFW_NO_API;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwCreateWindow;
import static org.lwjgl.glfw.GLFW.glfwDestroyWindow;
import static org.lwjgl.glfw.GLFW.glfwGetError;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetPrimaryMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetVideoMode;
import static org.lwjgl.glfw.GLFW.glfwGetWindowAttrib;
import static org.lwjgl.glfw.GLFW.glfwGetWindowContentScale;
import static org.lwjgl.glfw.GLFW.glfwGetWindowMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetWindowPos;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwSetWindowMonitor;
import static org.lwjgl.glfw.GLFW.glfwSetWindowTitle;
import static org.lwjgl.glfw.GLFW.glfwTerminate;
import static org.lwjgl.glfw.GLFW.glfwWaitEventsTimeout;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.glfw.GLFW.glfwWindowShouldClose;
import static org.lwjgl.glfw.GLFWVulkan.glfwCreateWindowSurface;
import static org.lwjgl.glfw.GLFWVulkan.glfwGetRequiredInstanceExtensions;
import static org.lwjgl.glfw.GLFWVulkan.glfwInitVulkanLoader;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memUTF8Safe;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import dev.kuiper.render.Failure;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Vulkan;
import dev.kuiper.render.gpu.VulkanException;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.Platform;
import org.lwjgl.vulkan.VK;

/** A GLFW window. There is one at a time, and it belongs to the thread that opened it. */
public final class Window implements Resource {
    private final long handle;
    private final LiveInput input;
    private final int[] width = {0};
    private final int[] height = {0};

    /** Where the window goes back to from full screen, in screen units. */
    private Place windowed;

    private record Place(int x, int y, int width, int height) {}

    private Window(long handle, DisplayOptions options) {
        this.handle = handle;
        windowed = new Place(80, 80, options.width(), options.height());
        input = new LiveInput(handle);
        glfwGetFramebufferSize(handle, width, height);
    }

    /** Opens a window, or returns null where there is no display. */
    static @Nullable Window open(DisplayOptions options) {
        if (Platform.get() == Platform.LINUX && isUnset("DISPLAY") && isUnset("WAYLAND_DISPLAY")) {
            return null;
        }
        Vulkan.requireLoader();
        // GLFW must use the loader that LWJGL found, which on macOS is the bundled MoltenVK.
        glfwInitVulkanLoader(VK.getFunctionProvider().getFunctionAddress("vkGetInstanceProcAddr"));
        if (!glfwInit()) {
            return null;
        }
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        long monitor = options.fullscreen() ? glfwGetPrimaryMonitor() : NULL;
        GLFWVidMode mode = monitor == NULL ? null : glfwGetVideoMode(monitor);
        long handle = mode == null
                ? glfwCreateWindow(options.width(), options.height(), "Kuiper", NULL, NULL)
                : glfwCreateWindow(mode.width(), mode.height(), "Kuiper", monitor, NULL);
        if (handle == NULL) {
            String reason = lastError();
            glfwTerminate();
            throw Failure.ofRun("cannot open a window: " + reason + ". Try --headless.");
        }
        return new Window(handle, options);
    }

    private static boolean isUnset(String variable) {
        return Objects.requireNonNullElse(System.getenv(variable), "").isEmpty();
    }

    private static String lastError() {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer description = stack.callocPointer(1);
            glfwGetError(description);
            return Objects.requireNonNullElse(memUTF8Safe(description.get(0)), "no reason given");
        }
    }

    /** The instance extensions that a surface needs. */
    List<String> vulkanExtensions() {
        PointerBuffer names = glfwGetRequiredInstanceExtensions();
        if (names == null) {
            throw Failure.ofDevice(
                    "no Vulkan driver can draw to this display. Install your GPU's Vulkan driver or Mesa's software one, or try --headless.");
        }
        return IntStream.range(0, names.remaining())
                .mapToObj(names::getStringUTF8)
                .toList();
    }

    /** A new {@code VkSurfaceKHR}, which the caller destroys. */
    long createSurface(Vulkan vulkan) {
        long[] surface = {VK_NULL_HANDLE};
        VulkanException.check(
                glfwCreateWindowSurface(vulkan.handle(), handle, null, surface), "glfwCreateWindowSurface");
        return surface[0];
    }

    /** Takes in what has happened. When {@code idle}, it first waits a little for something to happen. */
    public void poll(boolean idle) {
        if (idle) {
            glfwWaitEventsTimeout(0.05);
        } else {
            glfwPollEvents();
        }
        glfwGetFramebufferSize(handle, width, height);
        int[] units = {0};
        glfwGetWindowSize(handle, units, null);
        input.pixelsPerUnit((double) width[0] / Math.max(1, units[0]));
    }

    /** The screen's pixels for each point: 1 on an ordinary screen, and 2 or so on a dense one. */
    public float density() {
        float[] scale = {1};
        glfwGetWindowContentScale(handle, scale, null);
        return scale[0];
    }

    public LiveInput input() {
        return input;
    }

    int pixelWidth() {
        return width[0];
    }

    int pixelHeight() {
        return height[0];
    }

    /** Fills the main screen, in the video mode that it has, or goes back. */
    public void toggleFullScreen() {
        if (glfwGetWindowMonitor(handle) != NULL) {
            glfwSetWindowMonitor(handle, NULL, windowed.x, windowed.y, windowed.width, windowed.height, GLFW_DONT_CARE);
            return;
        }
        long monitor = glfwGetPrimaryMonitor();
        GLFWVidMode mode = monitor == NULL ? null : glfwGetVideoMode(monitor);
        if (mode != null) {
            windowed = place();
            glfwSetWindowMonitor(handle, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
        }
    }

    private Place place() {
        int[] x = {0};
        int[] y = {0};
        int[] across = {0};
        int[] down = {0};
        glfwGetWindowPos(handle, x, y);
        glfwGetWindowSize(handle, across, down);
        return new Place(x[0], y[0], across[0], down[0]);
    }

    boolean isMinimized() {
        return glfwGetWindowAttrib(handle, GLFW_ICONIFIED) == GLFW_TRUE;
    }

    public boolean shouldClose() {
        return glfwWindowShouldClose(handle);
    }

    public void title(String title) {
        glfwSetWindowTitle(handle, title);
    }

    @Override
    public void close() {
        Callbacks.glfwFreeCallbacks(handle);
        glfwDestroyWindow(handle);
        glfwTerminate();
    }
}
