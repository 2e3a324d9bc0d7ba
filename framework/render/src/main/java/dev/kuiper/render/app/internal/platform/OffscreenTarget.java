package dev.kuiper.render.app.internal.platform;

import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;

import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.FrameSlot;
import dev.kuiper.render.gpu.Image;

/** One image that every frame is drawn into. Barriers keep the frames in flight in order. */
public final class OffscreenTarget implements Target {
    private final Image image;

    public OffscreenTarget(Device device, Image.Shape shape) {
        image = new Image(
                device, "offscreen", shape, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT);
    }

    public Image image() {
        return image;
    }

    @Override
    public int format() {
        return image.shape().format();
    }

    @Override
    public String presentMode() {
        return "headless";
    }

    @Override
    public Image acquire() {
        return image;
    }

    @Override
    public void submit(FrameSlot slot) {
        slot.submit();
    }

    @Override
    public void close() {
        image.close();
    }
}
