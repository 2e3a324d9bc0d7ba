package dev.kuiper.render.app.internal.platform;

import static org.lwjgl.glfw.GLFWNativeWayland.glfwGetWaylandWindow;
import static org.lwjgl.system.APIUtil.apiCreateCIF;
import static org.lwjgl.system.APIUtil.apiCreateLibrary;
import static org.lwjgl.system.APIUtil.apiGetFunctionAddress;
import static org.lwjgl.system.JNI.invokePPPI;
import static org.lwjgl.system.JNI.invokePPPP;
import static org.lwjgl.system.JNI.invokePV;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAllocPointer;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.Pointer.POINTER_SIZE;
import static org.lwjgl.system.libffi.LibFFI.ffi_type_pointer;
import static org.lwjgl.system.libffi.LibFFI.ffi_type_uint32;
import static org.lwjgl.system.libffi.LibFFI.ffi_type_void;

import dev.kuiper.render.gpu.Resource;
import java.lang.invoke.MethodHandles;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Callback;
import org.lwjgl.system.CallbackI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.SharedLibrary;

/**
 * Wayland's {@code wl_surface.frame}, which GLFW does not offer: the compositor's word that it wants another frame. A
 * hidden window gets none, and is told nothing else. With FIFO, Mesa waits for that word inside {@code
 * vkQueuePresentKHR}, which has no timeout. So we ask for it too, and present only once it has come.
 */
final class FrameCallback implements Resource {
    private static final int WL_SURFACE_FRAME = 3;

    private final SharedLibrary wayland = apiCreateLibrary("libwayland-client.so.0");
    private final long marshal = apiGetFunctionAddress(wayland, "wl_proxy_marshal_array_constructor");
    private final long addListener = apiGetFunctionAddress(wayland, "wl_proxy_add_listener");
    private final long destroy = apiGetFunctionAddress(wayland, "wl_proxy_destroy");
    private final long callbackInterface = apiGetFunctionAddress(wayland, "wl_callback_interface");
    private final PointerBuffer listener = memAllocPointer(1);
    private final long surface;
    private long pending = NULL;

    /** {@code wl_callback_listener.done}. LWJGL needs it to be public. */
    @FunctionalInterface
    public interface Done extends CallbackI {
        Callback.Descriptor DESCRIPTOR = new Callback.Descriptor(
                Done.class,
                MethodHandles.lookup(),
                apiCreateCIF(ffi_type_void, ffi_type_pointer, ffi_type_pointer, ffi_type_uint32));

        void invoke(long data, long callback, int millis);

        @Override
        default Callback.Descriptor getDescriptor() {
            return DESCRIPTOR;
        }

        @Override
        default void callback(long result, long arguments) {
            invoke(
                    memGetAddress(memGetAddress(arguments)),
                    memGetAddress(memGetAddress(arguments + POINTER_SIZE)),
                    memGetInt(memGetAddress(arguments + 2L * POINTER_SIZE)));
        }
    }

    FrameCallback(long glfwWindow) {
        surface = glfwGetWaylandWindow(glfwWindow);
        Done done = (data, callback, millis) -> forget();
        listener.put(0, done.address());
    }

    /** Asks for the callback of the frame that is presented next. GLFW's event processing takes it in. */
    void request() {
        forget();
        try (MemoryStack stack = stackPush()) {
            pending = invokePPPP(
                    surface, WL_SURFACE_FRAME, stack.ncalloc(Long.BYTES, 1, Long.BYTES), callbackInterface, marshal);
        }
        invokePPPI(pending, listener.address(), NULL, addListener);
    }

    boolean isPending() {
        return pending != NULL;
    }

    /** Stops waiting for the callback. */
    void forget() {
        if (pending != NULL) {
            invokePV(pending, destroy);
            pending = NULL;
        }
    }

    @Override
    public void close() {
        forget();
        Callback.free(listener.get(0));
        memFree(listener);
        wayland.free();
    }
}
