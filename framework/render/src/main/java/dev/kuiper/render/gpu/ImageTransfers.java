package dev.kuiper.render.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdBlitImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBufferToImage;
import static org.lwjgl.vulkan.VK10.vkCmdCopyImageToBuffer;

import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkImageBlit;

/** Copies between buffers and images, and the making of mip levels. */
final class ImageTransfers {
    private ImageTransfers() {}

    static void upload(Commands commands, Image image, byte[] pixels) {
        Slice staging = commands.scratch(pixels.length);
        staging.bytes().put(pixels);
        commands.discard(image, Use.TRANSFER_WRITE);
        try (MemoryStack stack = stackPush()) {
            vkCmdCopyBufferToImage(
                    commands.handle(),
                    staging.buffer(),
                    image.handle(),
                    Use.TRANSFER_WRITE.layout,
                    topLevel(stack, image).bufferOffset(staging.offset()));
        }
        // Each level, once written, becomes the source of the next.
        for (int level = 0; level < image.shape().levels(); level++) {
            if (level > 0) {
                halve(commands, image, level);
            }
            commands.transition(image, level, 1, Use.TRANSFER_WRITE, Use.TRANSFER_WRITE.layout, Use.TRANSFER_READ);
        }
        image.lastUse = Use.TRANSFER_READ;
        commands.transition(image, Use.READ);
    }

    private static void halve(Commands commands, Image image, int level) {
        int width = image.shape().width();
        int height = image.shape().height();
        try (MemoryStack stack = stackPush()) {
            VkImageBlit.Buffer blit = VkImageBlit.calloc(1, stack);
            blit.srcSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, level - 1, 0, 1);
            blit.srcOffsets(1).set(Math.max(1, width >> (level - 1)), Math.max(1, height >> (level - 1)), 1);
            blit.dstSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, level, 0, 1);
            blit.dstOffsets(1).set(Math.max(1, width >> level), Math.max(1, height >> level), 1);
            vkCmdBlitImage(
                    commands.handle(),
                    image.handle(),
                    Use.TRANSFER_READ.layout,
                    image.handle(),
                    Use.TRANSFER_WRITE.layout,
                    blit,
                    VK_FILTER_LINEAR);
        }
    }

    static void download(Commands commands, Image image, Buffer destination) {
        commands.transition(image, Use.TRANSFER_READ);
        try (MemoryStack stack = stackPush()) {
            vkCmdCopyImageToBuffer(
                    commands.handle(),
                    image.handle(),
                    Use.TRANSFER_READ.layout,
                    destination.handle(),
                    topLevel(stack, image));
        }
        commands.barrier(Use.TRANSFER_WRITE, Use.HOST_READ);
    }

    private static VkBufferImageCopy.Buffer topLevel(MemoryStack stack, Image image) {
        VkBufferImageCopy.Buffer region = VkBufferImageCopy.calloc(1, stack);
        region.imageSubresource().set(image.shape().aspect(), 0, 0, 1);
        region.imageExtent().set(image.shape().width(), image.shape().height(), 1);
        return region;
    }
}
