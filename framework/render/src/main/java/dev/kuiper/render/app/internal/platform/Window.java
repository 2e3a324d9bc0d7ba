package dev.kuiper.render.app.internal.platform;

import static org.lwjgl.glfw.GLFW.GLFW_CLIENT_API;
import static org.lwjgl.glfw.GLFW.GLFW_DONT_CARE;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_ICONIFIED;
import static org.lwjgl.glfw.GLFW.GLFW_NO_API;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_SCALE_FRAMEBUFFER;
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
import static org.lwjgl.glfw.GLFW.glfwInitHint;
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
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.Callbacks;
import org.lwjgl.glfw.GLFWVidMode;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK;

/** A GLFW window. There is one at a time, and it belongs to the thread that opened it. */
public final class Window implements Resource {
    private final WindowSystem system;
    private final long handle;
    private final DisplayOptions options;
    private final LiveInput input;
    private final int[] width = {0};
    private final int[] height = {0};

    /** Where the window goes back to from full screen, in screen units. Null if it has never been anywhere else. */
    private @Nullable Place windowed;

    private record Place(int x, int y, int width, int height) {}

    private Window(WindowSystem system, long handle, DisplayOptions options) {
        this.system = system;
        this.handle = handle;
        this.options = options;
        input = new LiveInput(handle);
        glfwGetFramebufferSize(handle, width, height);
    }

    /** Opens a window, or returns null where there is no display. It tells {@code log} of each display that it passes over. */
    static @Nullable Window open(DisplayOptions options, Consumer<String> log) {
        for (Iterator<WindowSystem> systems = WindowSystem.candidates().iterator(); systems.hasNext(); ) {
            WindowSystem system = systems.next();
            Vulkan.requireLoader();
            // GLFW must use the library that LWJGL found, which on macOS may be the bundled MoltenVK.
            glfwInitVulkanLoader(VK.getFunctionProvider().getFunctionAddress("vkGetInstanceProcAddr"));
            glfwInitHint(GLFW_PLATFORM, system.glfwPlatform);
            if (!glfwInit()) {
                log.accept("Warning: " + system.label(lastError()) + ".");
                continue;
            }
            try {
                return create(system, options);
            } catch (Failure e) {
                glfwTerminate();
                if (!systems.hasNext()) {
                    throw e;
                }
                log.accept("Warning: " + system.label(String.valueOf(e.getMessage())));
            }
        }
        return null;
    }

    private static Window create(WindowSystem system, DisplayOptions options) {
        if (glfwGetRequiredInstanceExtensions() == null) {
            throw Failure.ofDevice(
                    "no Vulkan driver can draw to this display. Install your GPU's Vulkan driver or Mesa's software one, or try --headless.");
        }
        long monitor = options.fullscreen() ? glfwGetPrimaryMonitor() : NULL;
        GLFWVidMode mode = monitor == NULL ? null : glfwGetVideoMode(monitor);
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        // A size is in pixels, so a desktop that measures in points gets one pixel a point, and enlarges the picture.
        // Asking for fewer points would miss odd sizes, and Wayland tells a window's scale only after its first frame.
        glfwWindowHint(GLFW_SCALE_FRAMEBUFFER, mode == null ? GLFW_FALSE : GLFW_TRUE);
        long handle = mode == null
                ? glfwCreateWindow(options.width(), options.height(), "Kuiper", NULL, NULL)
                : glfwCreateWindow(mode.width(), mode.height(), "Kuiper", monitor, NULL);
        if (handle == NULL) {
            throw Failure.ofRun("cannot open a window: " + lastError() + ". Try --headless.");
        }
        return new Window(system, handle, options);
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
        PointerBuffer names = Objects.requireNonNull(glfwGetRequiredInstanceExtensions());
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
        input.pixelsPerUnit(pixelsPerUnit());
    }

    private float pixelsPerUnit() {
        int[] units = {0};
        glfwGetWindowSize(handle, units, null);
        return (float) width[0] / Math.max(1, units[0]);
    }

    /** The framebuffer's pixels for each point: 1 on an ordinary screen, and up to 2 or so on a dense one. */
    public float density() {
        if (system.measuresInPoints()) {
            // macOS gives the screen's content scale even for a framebuffer that does not follow it.
            return Math.max(1, pixelsPerUnit());
        }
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
            Place place = Objects.requireNonNullElseGet(windowed, this::firstPlace);
            glfwSetWindowMonitor(handle, NULL, place.x, place.y, place.width, place.height, GLFW_DONT_CARE);
            return;
        }
        long monitor = glfwGetPrimaryMonitor();
        GLFWVidMode mode = monitor == NULL ? null : glfwGetVideoMode(monitor);
        if (mode != null) {
            windowed = place();
            glfwSetWindowMonitor(handle, monitor, 0, 0, mode.width(), mode.height(), mode.refreshRate());
        }
    }

    private Place firstPlace() {
        double scale = Math.max(1, pixelsPerUnit());
        return new Place(80, 80, (int) Math.ceil(options.width() / scale), (int) Math.ceil(options.height() / scale));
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

    /** A new callback, which the caller closes. Only Wayland has them. */
    @Nullable
    FrameCallback frameCallback() {
        return system == WindowSystem.WAYLAND ? new FrameCallback(handle) : null;
    }

    /** Wayland never says so. */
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
