package dev.kuiper.render.app.internal.platform;

import dev.kuiper.render.gpu.FrameSlot;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Resource;
import org.jspecify.annotations.Nullable;

/** What frames are drawn into: a window or an offscreen image. */
public interface Target extends Resource {
    /** The {@code VkFormat} of its images. */
    int format();

    /** {@code headless}, or the swapchain's present mode. */
    String presentMode();

    /** The image for the next frame, or null when there is none for now. It stays the same until it is submitted. */
    @Nullable
    Image acquire();

    /** Submits the slot's commands, and shows the image if there is anywhere to show it. */
    void submit(FrameSlot slot);
}
