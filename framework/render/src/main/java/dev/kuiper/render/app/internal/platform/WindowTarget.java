package dev.kuiper.render.app.internal.platform;

import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.FrameSlot;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.internal.Swapchain;
import org.jspecify.annotations.Nullable;

/** A window's swapchain. */
final class WindowTarget implements Target {
    private final Window window;
    private final Swapchain swapchain;
    private @Nullable Image acquired;

    WindowTarget(Device device, Window window, long surface, boolean vsync) {
        this.window = window;
        swapchain = new Swapchain(device, surface, vsync);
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
        if (acquired == null && !window.isMinimized()) {
            acquired = swapchain.acquire(window.pixelWidth(), window.pixelHeight());
        }
        return acquired;
    }

    @Override
    public void submit(FrameSlot slot) {
        acquired = null;
        swapchain.submitAndPresent(slot);
    }

    @Override
    public void close() {
        swapchain.close();
    }
}
