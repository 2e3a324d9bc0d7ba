package dev.kuiper.render.app.internal.platform;

import dev.kuiper.render.app.Key;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.FrameSlot;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.overlay.internal.ProgressOverlay;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a display's window alive during a load, and shows a bar in it. With no window it does nothing. If a frame has
 * acquired an image, the bar takes that one, so the frame must acquire again afterwards.
 */
public final class LoadingScreen implements Resource {
    /** A shorter load leaves the window as it is, since a bar would only flash. */
    private static final double DELAY_SECONDS = 0.5;

    private final Scope scope = new Scope();
    private final Display display;
    private @Nullable Drawing drawing;

    private record Drawing(ProgressOverlay bar, FrameSlot slot) {}

    public LoadingScreen(Display display) {
        this.display = display;
    }

    /** Takes in the window's events, and says whether the user has pressed Esc or closed it. */
    public boolean pollCancelled() {
        Window window = display.window();
        if (window == null) {
            return false;
        }
        window.poll(false);
        return window.input().take(Key.ESCAPE) || window.shouldClose();
    }

    /** Draws a frame, so many seconds after the load began. {@code done} is a share, or NaN if it is unknown. */
    public void show(String title, String status, double done, double seconds) {
        Window window = display.window();
        if (window == null || seconds < DELAY_SECONDS) {
            return;
        }
        Device device = display.device();
        Target target = display.target();
        if (drawing == null) {
            window.input().releaseMouse();
            drawing = new Drawing(
                    scope.own(new ProgressOverlay(device, target.format())),
                    scope.own(new FrameSlot(device, "loading screen")));
            // The swapchain's semaphores only suffice for the loop's own frames in flight.
            device.waitIdle();
        }
        Image image = target.acquire();
        if (image != null) {
            drawing.bar.draw(drawing.slot.begin(), image, window.density(), title, status, done, seconds);
            target.submit(drawing.slot);
            drawing.slot.await();
        }
    }

    @Override
    public void close() {
        scope.close();
    }
}
