package dev.kuiper.render.gpu;

import static dev.kuiper.render.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMMAND_POOL_CREATE_TRANSIENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_COMMAND_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_COMMAND_POOL;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_FENCE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT;
import static org.lwjgl.vulkan.VK10.vkAllocateCommandBuffers;
import static org.lwjgl.vulkan.VK10.vkBeginCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkCreateCommandPool;
import static org.lwjgl.vulkan.VK10.vkCreateFence;
import static org.lwjgl.vulkan.VK10.vkDestroyCommandPool;
import static org.lwjgl.vulkan.VK10.vkDestroyFence;
import static org.lwjgl.vulkan.VK10.vkEndCommandBuffer;
import static org.lwjgl.vulkan.VK10.vkQueueSubmit;
import static org.lwjgl.vulkan.VK10.vkResetCommandPool;
import static org.lwjgl.vulkan.VK10.vkResetFences;
import static org.lwjgl.vulkan.VK10.vkWaitForFences;

import java.nio.LongBuffer;
import java.util.Map;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkSubmitInfo;

/**
 * All that one frame in flight owns: a command buffer, its scratch memory, descriptor sets and timestamps, and the fence
 * that says when they may be used again. With two slots, the CPU records one frame while the GPU draws the other.
 */
public final class FrameSlot implements Resource {
    /** How many slots the frame loop takes turns with. */
    public static final int IN_FLIGHT = 2;

    private final Scope scope = new Scope();
    private final Device device;
    private final long pool;
    private final long fence;
    private final Scratch scratch;
    private final Scratch readback;
    private final DescriptorPool descriptors;
    private final GpuTimer timer;
    private final Commands commands;
    private boolean submitted;

    /** A slot that is ready to begin. */
    public FrameSlot(Device device, String name) {
        this.device = device;
        VkDevice vk = device.handle();
        try (MemoryStack stack = stackPush()) {
            LongBuffer out = stack.mallocLong(1);
            VkCommandPoolCreateInfo poolInfo = VkCommandPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK_COMMAND_POOL_CREATE_TRANSIENT_BIT)
                    .queueFamilyIndex(device.queueFamily());
            check(vkCreateCommandPool(vk, poolInfo, null, out), "vkCreateCommandPool");
            long commandPool = device.name(VK_OBJECT_TYPE_COMMAND_POOL, out.get(0), name);
            scope.own(() -> vkDestroyCommandPool(vk, commandPool, null));
            pool = commandPool;

            check(vkCreateFence(vk, VkFenceCreateInfo.calloc(stack).sType$Default(), null, out), "vkCreateFence");
            long finished = device.name(VK_OBJECT_TYPE_FENCE, out.get(0), name);
            scope.own(() -> vkDestroyFence(vk, finished, null));
            fence = finished;

            PointerBuffer buffer = stack.mallocPointer(1);
            var bufferInfo = VkCommandBufferAllocateInfo.calloc(stack)
                    .sType$Default()
                    .commandPool(pool)
                    .commandBufferCount(1);
            check(vkAllocateCommandBuffers(vk, bufferInfo, buffer), "vkAllocateCommandBuffers");
            device.name(VK_OBJECT_TYPE_COMMAND_BUFFER, buffer.get(0), name);

            scratch = scope.own(new Scratch(device, Buffer.Memory.UPLOAD));
            readback = scope.own(new Scratch(device, Buffer.Memory.READBACK));
            descriptors = scope.own(new DescriptorPool(device, name));
            timer = scope.own(new GpuTimer(device, name));
            commands =
                    new Commands(device, new VkCommandBuffer(buffer.get(0), vk), scratch, readback, descriptors, timer);
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    /** Waits until the GPU has finished what this slot last submitted. */
    public void await() {
        if (submitted) {
            check(vkWaitForFences(device.handle(), fence, true, Long.MAX_VALUE), "vkWaitForFences");
            check(vkResetFences(device.handle(), fence), "vkResetFences");
            readback.invalidate();
            submitted = false;
        }
    }

    /** Waits for the last submission and gives the GPU milliseconds of its passes; empty without timestamps. */
    public Map<String, Double> passMillis() {
        await();
        return timer.read();
    }

    /** Waits for the last submission, takes back what it used, and starts recording. */
    public Commands begin() {
        await();
        scratch.reset();
        readback.reset();
        descriptors.reset();
        check(vkResetCommandPool(device.handle(), pool, 0), "vkResetCommandPool");
        try (MemoryStack stack = stackPush()) {
            var info = VkCommandBufferBeginInfo.calloc(stack)
                    .sType$Default()
                    .flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
            check(vkBeginCommandBuffer(commands.handle(), info), "vkBeginCommandBuffer");
        }
        timer.start(commands.handle());
        return commands;
    }

    /** Ends recording and submits, for a frame that is not presented. */
    public void submit() {
        submit(VK_NULL_HANDLE, VK_NULL_HANDLE);
    }

    /** Ends recording and submits. Writing colour waits for one raw {@code VkSemaphore}, and the end signals the other. */
    public void submit(long waitFor, long signal) {
        check(vkEndCommandBuffer(commands.handle()), "vkEndCommandBuffer");
        scratch.flush();
        try (MemoryStack stack = stackPush()) {
            VkSubmitInfo info =
                    VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands.handle()));
            if (waitFor != VK_NULL_HANDLE) {
                info.waitSemaphoreCount(1)
                        .pWaitSemaphores(stack.longs(waitFor))
                        .pWaitDstStageMask(stack.ints(VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT))
                        .pSignalSemaphores(stack.longs(signal));
            }
            check(vkQueueSubmit(device.queue(), info, fence), "vkQueueSubmit");
        }
        submitted = true;
    }

    /** The commands that {@link #begin} started. */
    public Commands commands() {
        return commands;
    }

    /** The raw {@code VkCommandPool}. */
    public long commandPool() {
        return pool;
    }

    /** The raw {@code VkFence}, which its submissions signal. */
    public long fence() {
        return fence;
    }

    /** The raw {@code VkQueryPool} of its timestamps. */
    public long queryPool() {
        return timer.handle();
    }

    @Override
    public void close() {
        scope.close();
    }
}
