package dev.kuiper.render.gpu.internal;

import static dev.kuiper.render.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_SEMAPHORE;
import static org.lwjgl.vulkan.VK10.vkCreateSemaphore;
import static org.lwjgl.vulkan.VK10.vkDestroySemaphore;

import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Resource;
import java.nio.LongBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkSemaphoreCreateInfo;

/** A binary semaphore, which orders a frame's commands with the presentation of its image. */
final class Semaphore implements Resource {
    private final Device device;
    private final long handle;

    Semaphore(Device device, String name) {
        this.device = device;
        try (MemoryStack stack = stackPush()) {
            LongBuffer out = stack.mallocLong(1);
            check(
                    vkCreateSemaphore(
                            device.handle(), VkSemaphoreCreateInfo.calloc(stack).sType$Default(), null, out),
                    "vkCreateSemaphore");
            handle = device.name(VK_OBJECT_TYPE_SEMAPHORE, out.get(0), name);
        }
    }

    long handle() {
        return handle;
    }

    @Override
    public void close() {
        vkDestroySemaphore(device.handle(), handle, null);
    }
}
