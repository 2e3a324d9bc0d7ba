package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.gpu.Adapter;
import java.util.Optional;

/** What the culling modes need of a device, beyond what every usable one has. */
public final class Requirements {
    private Requirements() {}

    /** What a device lacks for a mode, at a number of samples a pixel; empty if nothing. */
    public static Optional<String> lacking(Culling mode, Adapter adapter, int samples) {
        if (mode.isOnGpu() && !adapter.features().drawIndirectFirstInstance()) {
            return Optional.of("drawIndirectFirstInstance");
        }
        if (mode.isOnGpu()
                && Integer.compareUnsigned(
                                adapter.limits().maxPerStageDescriptorStorageBuffers(), GpuListBuilder.STORAGE_BUFFERS)
                        < 0) {
            return Optional.of(GpuListBuilder.STORAGE_BUFFERS + " storage buffers in a shader");
        }
        if (mode == Culling.OCCLUSION && (adapter.limits().sampledImageDepthSampleCounts() & samples) == 0) {
            return Optional.of("the reading of depth with " + samples + " samples");
        }
        return Optional.empty();
    }
}
