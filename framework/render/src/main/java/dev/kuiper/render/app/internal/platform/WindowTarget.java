package dev.kuiper.render.app.internal.platform;

import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.FrameSlot;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.internal.Swapchain;
import org.jspecify.annotations.Nullable;

/** A window's swapchain. */
final class WindowTarget implements Target {
    private static final long PATIENCE_NANOS = 100_000_000;

    private final Window window;
    private final Swapchain swapchain;
    private final @Nullable FrameCallback callback;
    private @Nullable Image acquired;

    WindowTarget(Device device, Window window, long surface, boolean vsync) {
        this.window = window;
        swapchain = new Swapchain(device, surface, vsync);
        callback = swapchain.waitsForDisplay() ? window.frameCallback() : null;
    }

    @Override
    public int format() {
        return swapchain.format();
    }

    @Override
    public String presentMode() {
        return swapchain.presentMode();
    }

    @Override
    public @Nullable Image acquire() {
        if (acquired == null && !window.isMinimized() && awaitCallback()) {
            acquired = swapchain.acquire(window.pixelWidth(), window.pixelHeight());
        }
        return acquired;
    }

    /** Whether presenting would not block. It waits a little for that. */
    private boolean awaitCallback() {
        long start = System.nanoTime();
        while (callback != null && callback.isPending()) {
            if (System.nanoTime() - start > PATIENCE_NANOS) {
                return false;
            }
            window.poll(true);
        }
        return true;
    }

    @Override
    public void submit(FrameSlot slot) {
        acquired = null;
        if (callback != null) {
            callback.request();
        }
        if (!swapchain.submitAndPresent(slot) && callback != null) {
            // The request only goes out with a frame.
            callback.forget();
        }
    }

    @Override
    public void close() {
        if (callback != null) {
            callback.close();
        }
        swapchain.close();
    }
}
