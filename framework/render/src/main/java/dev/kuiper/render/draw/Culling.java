package dev.kuiper.render.draw;

import dev.kuiper.render.gpu.Adapter;
import java.util.Locale;
import java.util.Optional;

/** The ways of deciding what to draw. All give the same picture. */
public enum Culling {
    /** Everything is drawn, instanced. */
    OFF,
    /** The tutorials' way: test each object's sphere, and make one draw call for each that passes. */
    NAIVE,
    /** A spatial index and SIMD find what is in view on the CPU, and it is drawn instanced. */
    CPU,
    /** A compute pass culls, picks the levels of detail and fills indirect draws. */
    GPU,
    /** Like {@link #GPU}, and what is hidden behind other instances is dropped too. */
    OCCLUSION;

    boolean isOnGpu() {
        return this == GPU || this == OCCLUSION;
    }

    /** What a device lacks for this mode, at a number of samples a pixel; empty if nothing. */
    public Optional<String> lackedBy(Adapter adapter, int samples) {
        if (isOnGpu() && !adapter.features().drawIndirectFirstInstance()) {
            return Optional.of("drawIndirectFirstInstance");
        }
        if (isOnGpu()
                && Integer.compareUnsigned(
                                adapter.limits().maxPerStageDescriptorStorageBuffers(), GpuCulling.STORAGE_BUFFERS)
                        < 0) {
            return Optional.of(GpuCulling.STORAGE_BUFFERS + " storage buffers in a shader");
        }
        if (this == OCCLUSION && (adapter.limits().sampledImageDepthSampleCounts() & samples) == 0) {
            return Optional.of("the reading of depth with " + samples + " samples");
        }
        return Optional.empty();
    }

    /** The name that the command line and reports use. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
