package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.gpu.Adapter;
import dev.kuiper.render.gpu.Capability;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;

/** The built-in techniques, and what any technique lacks on a device. */
public final class Techniques {
    private static final int STORAGE_BUFFERS = 11;

    /** What the lists that compute shaders fill need of a device. */
    static final Capability INDIRECT_DRAWS = Capability.NONE
            .withFeatures(VkPhysicalDeviceFeatures.class, "drawIndirectFirstInstance")
            .withLimit(
                    STORAGE_BUFFERS + " storage buffers in a shader",
                    limits -> Integer.compareUnsigned(limits.maxPerStageDescriptorStorageBuffers(), STORAGE_BUFFERS)
                            >= 0);

    /** Those of {@link Culling} in its order, and then those that have no constant there. */
    public static final List<CullingTechnique> BUILT_IN = List.of(
            new NoCulling(),
            new NaiveCulling(),
            new CpuCulling(),
            new GpuCulling(),
            new OcclusionCulling(),
            new CpuOcclusionCulling());

    private static final List<Culling> MODES = List.of(Culling.values());

    private Techniques() {}

    public static CullingTechnique of(Culling mode) {
        return BUILT_IN.get(MODES.indexOf(mode));
    }

    /** The mode of a built-in technique. */
    public static Optional<Culling> modeOf(CullingTechnique technique) {
        int index = BUILT_IN.indexOf(technique);
        return index < 0 || index >= MODES.size() ? Optional.empty() : Optional.of(MODES.get(index));
    }

    /** What an adapter lacks for a technique, at a number of samples a pixel; empty if nothing. */
    public static Optional<String> lacking(CullingTechnique technique, Adapter adapter, int samples) {
        List<String> lacks = new ArrayList<>(technique.needs().lackedBy(adapter));
        if (technique.readsDepth() && (adapter.limits().sampledImageDepthSampleCounts() & samples) == 0) {
            lacks.add("the reading of depth with " + samples + " samples");
        }
        return lacks.isEmpty() ? Optional.empty() : Optional.of(String.join(" and ", lacks));
    }
}
