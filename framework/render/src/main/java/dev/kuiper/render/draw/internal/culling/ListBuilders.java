package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** What all techniques share to turn their answers into lists. The GPU's side is made when one first needs it. */
final class ListBuilders implements CullingTechnique.Setup, Resource {

    final ModelOccluders occluders = new ModelOccluders();
    final BitSet seenIds = new BitSet();

    private final Device device;
    private final Bindings bindings;
    private final int samples;
    private @Nullable GpuListBuilder gpu;

    ListBuilders(Device device, Bindings bindings, int samples) {
        this.samples = samples;
        this.device = device;
        this.bindings = bindings;
    }

    GpuListBuilder gpu() {
        if (gpu == null) {
            gpu = new GpuListBuilder(device, bindings);
        }
        return gpu;
    }

    /** Records what is left to do before the lists can be drawn. */
    void finish(Commands commands) {
        if (gpu != null) {
            gpu.finish(commands);
        }
    }

    @Override
    public Device device() {
        return device;
    }

    @Override
    public int samples() {
        return samples;
    }

    @Override
    public PipelineBuilder pipeline(String computeShader) {
        return gpu().pipeline(computeShader);
    }

    @Override
    public void close() {
        if (gpu != null) {
            gpu.close();
        }
    }
}
