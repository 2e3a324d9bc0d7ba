package dev.kuiper.render.gpu;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memPutAddress;
import static org.lwjgl.vulkan.EXTDebugUtils.vkCmdBeginDebugUtilsLabelEXT;
import static org.lwjgl.vulkan.EXTDebugUtils.vkCmdEndDebugUtilsLabelEXT;
import static org.lwjgl.vulkan.KHRDynamicRendering.vkCmdBeginRenderingKHR;
import static org.lwjgl.vulkan.KHRDynamicRendering.vkCmdEndRenderingKHR;
import static org.lwjgl.vulkan.KHRSynchronization2.vkCmdPipelineBarrier2KHR;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_QUEUE_FAMILY_IGNORED;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_ALL;
import static org.lwjgl.vulkan.VK10.VK_WHOLE_SIZE;
import static org.lwjgl.vulkan.VK10.vkCmdBindDescriptorSets;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdBindVertexBuffers;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdFillBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdPushConstants;
import static org.lwjgl.vulkan.VK10.vkCmdSetScissor;
import static org.lwjgl.vulkan.VK10.vkCmdSetViewport;
import static org.lwjgl.vulkan.VK13.vkCmdBeginRendering;
import static org.lwjgl.vulkan.VK13.vkCmdEndRendering;
import static org.lwjgl.vulkan.VK13.vkCmdPipelineBarrier2;

import dev.kuiper.render.Failure;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkBufferMemoryBarrier2;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDebugUtilsLabelEXT;
import org.lwjgl.vulkan.VkDependencyInfo;
import org.lwjgl.vulkan.VkExtent2D;
import org.lwjgl.vulkan.VkImageMemoryBarrier2;
import org.lwjgl.vulkan.VkMemoryBarrier2;
import org.lwjgl.vulkan.VkRect2D;
import org.lwjgl.vulkan.VkRenderingInfo;
import org.lwjgl.vulkan.VkViewport;

/**
 * A command buffer that is being recorded, with the memory and descriptor sets that last as long as it does. These
 * methods cover the calls that take many structs; for the rest, pass {@link #handle()} to the {@code vkCmd} functions.
 */
public final class Commands {
    private final Device device;
    private final VkCommandBuffer handle;
    private final Scratch scratch;
    private final Scratch readback;
    private final DescriptorPool descriptors;
    private final GpuTimer timer;
    // A frame has tens of barriers. Structs that are kept and refilled spare it the garbage of new ones.
    private final VkMemoryBarrier2 memoryBarrier = VkMemoryBarrier2.create().sType$Default();
    private final VkDependencyInfo onMemory = VkDependencyInfo.create()
            .sType$Default()
            .pMemoryBarriers(VkMemoryBarrier2.create(memoryBarrier.address(), 1));
    private final VkBufferMemoryBarrier2 bufferBarrier = VkBufferMemoryBarrier2.create()
            .sType$Default()
            .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
            .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED);
    private final VkDependencyInfo onBuffer = VkDependencyInfo.create()
            .sType$Default()
            .pBufferMemoryBarriers(VkBufferMemoryBarrier2.create(bufferBarrier.address(), 1));
    private final VkImageMemoryBarrier2 imageBarrier =
            VkImageMemoryBarrier2.create().sType$Default();
    private final VkDependencyInfo onImage = VkDependencyInfo.create()
            .sType$Default()
            .pImageMemoryBarriers(VkImageMemoryBarrier2.create(imageBarrier.address(), 1));
    private final long[] one = new long[1];
    private final long[] oneOffset = new long[1];
    private final VkDebugUtilsLabelEXT label = VkDebugUtilsLabelEXT.create().sType$Default();

    /** The named pass that is being recorded. */
    private @Nullable String openPass;

    private boolean rendering;

    Commands(
            Device device,
            VkCommandBuffer handle,
            Scratch scratch,
            Scratch readback,
            DescriptorPool descriptors,
            GpuTimer timer) {
        this.device = device;
        this.handle = handle;
        this.scratch = scratch;
        this.readback = readback;
        this.descriptors = descriptors;
        this.timer = timer;
    }

    /** The raw command buffer. */
    public VkCommandBuffer handle() {
        return handle;
    }

    /** Mapped memory to fill now, for these commands to read as uniforms, storage, vertices, indices, draws or a copy's source. */
    public Slice scratch(long bytes) {
        return scratch.take(bytes);
    }

    /**
     * Mapped memory for these commands to write, followed by a barrier to {@link Use#HOST_READ}. The CPU may read it once they
     * have finished, until their slot begins again.
     */
    public Slice readback(long bytes) {
        return readback.take(bytes);
    }

    /** A descriptor set for these commands alone. */
    public DescriptorSet descriptors(DescriptorLayout layout) {
        return descriptors.allocate(layout);
    }

    /**
     * Records a named pass. It is labelled for debuggers, and its GPU time is filed under its name. The time of a pass
     * inside another does not count for the outer one. Call it outside {@link #begin} and {@link #end}.
     */
    public void pass(String name, Consumer<Commands> work) {
        if (rendering) {
            throw new IllegalStateException("the pass '" + name + "' starts between begin and end");
        }
        String outer = openPass;
        if (outer != null) {
            lap(outer);
        }
        boolean labelled = device.handle().getCapabilitiesInstance().VK_EXT_debug_utils;
        if (labelled) {
            try (MemoryStack stack = stackPush()) {
                stack.nUTF8(name, true);
                memPutAddress(label.address() + VkDebugUtilsLabelEXT.PLABELNAME, stack.getPointerAddress());
                vkCmdBeginDebugUtilsLabelEXT(handle, label);
            }
        }
        openPass = name;
        try {
            work.accept(this);
            if (rendering) {
                throw new IllegalStateException("the pass '" + name + "' called begin, and not end");
            }
        } finally {
            openPass = outer;
            rendering = false;
        }
        if (labelled) {
            vkCmdEndDebugUtilsLabelEXT(handle);
        }
        if (timer.isFull()) {
            throw Failure.ofRun("the pass '" + name + "' is one more than a frame can time. Merge some passes.");
        }
        lap(name);
    }

    /** Files the GPU time since the last lap under the name of a pass. */
    public void lap(String pass) {
        timer.lap(handle, pass);
    }

    /**
     * Lets a software driver rasterise what has been drawn while it transforms what follows. Left alone, lavapipe runs a whole
     * pass's vertices on one core before any pixel. Call it after a draw of thousands of triangles. It does nothing on a GPU.
     */
    public void flushDraws() {
        if (device.adapter().isSoftware()) {
            timer.flush(handle);
        }
    }

    /** Makes later uses of any buffer wait for earlier ones, and see what those wrote. */
    public void barrier(Use earlier, Use later) {
        memoryBarrier
                .srcStageMask(earlier.stages)
                .srcAccessMask(earlier.accesses)
                .dstStageMask(later.stages)
                .dstAccessMask(later.accesses);
        pipelineBarrier(onMemory);
    }

    /** The same for one range of one buffer. */
    public void barrier(Slice range, Use earlier, Use later) {
        bufferBarrier
                .srcStageMask(earlier.stages)
                .srcAccessMask(earlier.accesses)
                .dstStageMask(later.stages)
                .dstAccessMask(later.accesses)
                .buffer(range.buffer())
                .offset(range.offset())
                .size(range.size());
        pipelineBarrier(onBuffer);
    }

    /** Takes an image from its last use to the next, keeping its contents. */
    public void transition(Image image, Use next) {
        transition(image, 0, image.shape().levels(), image.lastUse, image.lastUse.layout, next);
        image.lastUse = next;
    }

    /** Takes an image to a use that overwrites it, so that the driver need not keep its contents. */
    public void discard(Image image, Use next) {
        transition(image, 0, image.shape().levels(), image.lastUse, VK_IMAGE_LAYOUT_UNDEFINED, next);
        image.lastUse = next;
    }

    void transition(Image image, int firstLevel, int levels, Use last, int oldLayout, Use next) {
        imageBarrier
                .srcStageMask(last.stages)
                .srcAccessMask(last.accesses)
                .oldLayout(oldLayout)
                .dstStageMask(next.stages)
                .dstAccessMask(next.accesses)
                .newLayout(next.layout)
                .srcQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
                .dstQueueFamilyIndex(VK_QUEUE_FAMILY_IGNORED)
                .image(image.handle());
        imageBarrier.subresourceRange().set(image.shape().aspect(), firstLevel, levels, 0, 1);
        pipelineBarrier(onImage);
    }

    private void pipelineBarrier(VkDependencyInfo dependency) {
        if (device.isCore13()) {
            vkCmdPipelineBarrier2(handle, dependency);
        } else {
            vkCmdPipelineBarrier2KHR(handle, dependency);
        }
    }

    /** Copies one range of a buffer into another that is at least as long. Barriers are the caller's. */
    public void copy(Slice from, Slice to) {
        try (MemoryStack stack = stackPush()) {
            var region = VkBufferCopy.calloc(1, stack)
                    .srcOffset(from.offset())
                    .dstOffset(to.offset())
                    .size(from.size());
            vkCmdCopyBuffer(handle, from.buffer(), to.buffer(), region);
        }
    }

    /**
     * Records a staged upload, between the barriers that order it after earlier reads and before later ones.
     *
     * @return the staging memory, to be filled before these commands are submitted
     */
    public ByteBuffer upload(Slice destination) {
        Slice staging = scratch(destination.size());
        barrier(destination, Use.READ, Use.TRANSFER_WRITE);
        copy(staging, destination);
        finishWrite(destination);
        return staging.bytes();
    }

    /** Records the filling of a new buffer with zeros, and the barriers that order it before later uses. */
    public void zero(Buffer buffer) {
        vkCmdFillBuffer(handle, buffer.handle(), 0, VK_WHOLE_SIZE, 0);
        finishWrite(buffer.whole());
    }

    private void finishWrite(Slice range) {
        barrier(range, Use.TRANSFER_WRITE, Use.READ);
        barrier(range, Use.TRANSFER_WRITE, Use.COMPUTE);
    }

    /** Records a staged upload of tightly packed pixels, fills the other mip levels, and leaves the image readable. */
    public void upload(Image image, byte[] pixels) {
        ImageTransfers.upload(this, image, pixels);
    }

    /** Copies an image into a buffer, tightly packed, for the CPU to read once these commands have finished. */
    public void download(Image image, Buffer destination) {
        ImageTransfers.download(this, image, destination);
    }

    /** Starts drawing into a pass's attachments, with a viewport that covers them. */
    public void begin(Pass pass) {
        begin(pass, null);
    }

    /** The same, and at its end the first sample of its multisampled depth is copied into {@code depthResolve}, if that is given. */
    public void begin(Pass pass, @Nullable Image depthResolve) {
        rendering = true;
        try (MemoryStack stack = stackPush()) {
            VkRenderingInfo info = pass.prepare(this, stack, depthResolve);
            if (device.isCore13()) {
                vkCmdBeginRendering(handle, info);
            } else {
                vkCmdBeginRenderingKHR(handle, info);
            }
            VkExtent2D size = info.renderArea().extent();
            vkCmdSetViewport(
                    handle,
                    0,
                    VkViewport.calloc(1, stack)
                            .width(size.width())
                            .height(size.height())
                            .maxDepth(1));
            vkCmdSetScissor(handle, 0, VkRect2D.calloc(1, stack).extent(size));
        }
    }

    /** Ends the pass. */
    public void end() {
        rendering = false;
        if (device.isCore13()) {
            vkCmdEndRendering(handle);
        } else {
            vkCmdEndRenderingKHR(handle);
        }
    }

    /** Binds a pipeline. */
    public void bind(Pipeline pipeline) {
        vkCmdBindPipeline(handle, pipeline.bindPoint(), pipeline.handle());
    }

    /** Binds a descriptor set at {@code index}, for this pipeline and for those whose layouts agree up to there. */
    public void bind(Pipeline pipeline, int index, DescriptorSet set) {
        one[0] = set.handle();
        vkCmdBindDescriptorSets(handle, pipeline.bindPoint(), pipeline.layout(), index, one, null);
    }

    /** Binds a vertex buffer. */
    public void bindVertices(int binding, Slice slice) {
        one[0] = slice.buffer();
        oneOffset[0] = slice.offset();
        vkCmdBindVertexBuffers(handle, binding, one, oneOffset);
    }

    /** Sets the push constants from the remaining bytes of a direct buffer. */
    public void push(Pipeline pipeline, ByteBuffer constants) {
        vkCmdPushConstants(handle, pipeline.layout(), VK_SHADER_STAGE_ALL, 0, constants);
    }
}
