package dev.kuiper.render.draw.internal.culling;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;

import dev.kuiper.render.draw.DepthGrid;
import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorLayout;
import dev.kuiper.render.gpu.DescriptorPool;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Sampler;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.gpu.Slice;
import dev.kuiper.render.gpu.Use;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryStack;

/**
 * The farthest depths of ever larger squares of the picture, so that a few reads tell whether a rectangle is hidden. It
 * is a buffer and not a mipmapped image, because mip levels round their sizes down and would lose the odd rows.
 */
final class DepthPyramid implements Resource {
    private static final int BASE_SQUARE = 4;
    private static final int GROUP_SIDE = 8;

    /** {@code farthestIn} reads up to this many cells each way, so it needs no smaller level. */
    private static final int TOP_SIDE = 4;

    private final Scope scope = new Scope();
    private final Image depth;
    private final Buffer buffer;
    private final DescriptorSet set;
    private final Pipeline base;
    private final Pipeline halve;
    private final List<Level> levels = new ArrayList<>();

    /** A level's size in cells, and where it starts in the buffer. The depth buffer stands in front, as level 0. */
    private record Level(int width, int height, int start) {}

    DepthPyramid(Device device, Image depth) {
        this.depth = depth;
        Level level = new Level(depth.shape().width(), depth.shape().height(), 0);
        levels.add(level);
        int cells = 0;
        do {
            int square = cells == 0 ? BASE_SQUARE : 2;
            level = new Level(divideUp(level.width, square), divideUp(level.height, square), cells);
            levels.add(level);
            cells += level.width * level.height;
        } while (Math.max(level.width, level.height) > TOP_SIDE);

        try {
            buffer = scope.own(new Buffer(
                    device,
                    "depth pyramid",
                    (long) cells * Float.BYTES,
                    VK_BUFFER_USAGE_STORAGE_BUFFER_BIT,
                    Buffer.Memory.DEVICE));
            DescriptorLayout layout = scope.own(new DescriptorLayout(
                    device,
                    "depth pyramid",
                    VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                    VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER));
            Sampler unfiltered = scope.own(new Sampler(device, "depth", info -> {}));
            set = scope.own(new DescriptorPool(device, "depth pyramid"))
                    .allocate(layout)
                    .with(0, buffer.whole())
                    .with(1, depth, unfiltered);
            int samples = depth.shape().samples();
            base = scope.own(new PipelineBuilder(device, samples == 1 ? "culling/base.comp" : "culling/base-msaa.comp")
                    .sets(layout)
                    .constants(samples)
                    .build());
            halve = scope.own(new PipelineBuilder(device, "culling/halve.comp")
                    .sets(layout)
                    .build());
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    static int divideUp(int dividend, int divisor) {
        return (dividend + divisor - 1) / divisor;
    }

    /** Records the building of every level from what the depth buffer holds now. */
    void build(Commands commands) {
        // The last frame may still be reading the cells.
        commands.barrier(Use.COMPUTE, Use.COMPUTE);
        commands.bind(base, 0, set);
        try (MemoryStack stack = stackPush()) {
            ByteBuffer push = stack.malloc(4 * Integer.BYTES);
            for (int i = 1; i < levels.size(); i++) {
                Level source = levels.get(i - 1);
                Level level = levels.get(i);
                Pipeline pipeline = i == 1 ? base : halve;
                commands.bind(pipeline);
                commands.push(
                        pipeline,
                        push.clear()
                                .putInt(source.width)
                                .putInt(source.height)
                                .putInt(source.start)
                                .putInt(level.start)
                                .flip());
                vkCmdDispatch(
                        commands.handle(), divideUp(level.width, GROUP_SIDE), divideUp(level.height, GROUP_SIDE), 1);
                commands.barrier(Use.COMPUTE, Use.COMPUTE);
            }
        }
    }

    Slice cells() {
        return buffer.whole();
    }

    /** The first level. */
    DepthGrid finest() {
        return new DepthGrid(buffer.whole(), levels.get(1).width, levels.get(1).height, BASE_SQUARE);
    }

    boolean isOf(Image image) {
        return depth == image;
    }

    @Override
    public void close() {
        scope.close();
    }
}
