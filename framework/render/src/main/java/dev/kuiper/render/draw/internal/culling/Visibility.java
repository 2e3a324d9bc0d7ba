package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.resources.FieldBlock;
import dev.kuiper.render.draw.internal.scene.FrameContents;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.view.View;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Slice;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Decides what a frame draws, in whichever culling mode. It keeps the answers until the next frame. */
public final class Visibility implements Resource {
    /** What the camera sees. With occlusion culling, it is what was visible in the last frame. */
    public final List<DrawBatch> seen = new ArrayList<>();

    /** With occlusion culling, what the camera sees besides. */
    public final List<DrawBatch> appeared = new ArrayList<>();

    /** What casts shadows. */
    public final List<DrawBatch> casters = new ArrayList<>();

    private final Device device;
    private final Bindings bindings;
    private final CpuListBuilder cpu = new CpuListBuilder();
    private @Nullable GpuListBuilder gpu;

    public Visibility(Device device, Bindings bindings) {
        this.device = device;
        this.bindings = bindings;
    }

    /** Culls every field for the camera, and for the sun if there are shadows. */
    public void cull(
            Commands commands, FrameContents frame, Vector3dc anchor, View camera, @Nullable View sun, Culling mode) {
        seen.clear();
        appeared.clear();
        casters.clear();
        for (InstanceField field : frame.fields) {
            cull(commands, field, FieldBlock.of(field, anchor, frame.seconds()), camera, sun, mode);
        }
        // The CPU has just worked out a single model's sphere, and testing it is cheaper than any dispatch.
        for (InstanceField single : frame.singleFields) {
            cull(
                    commands,
                    single,
                    FieldBlock.of(single, anchor, frame.seconds()),
                    camera,
                    sun,
                    mode.isOnGpu() ? Culling.CPU : mode);
        }
        if (mode.isOnGpu()) {
            gpu().finish(commands);
            commands.lap("culling");
        }
    }

    private void cull(
            Commands commands, InstanceField field, FieldBlock block, View camera, @Nullable View sun, Culling mode) {
        Slice uniforms = commands.scratch(FieldBlock.BYTES);
        block.write(uniforms.bytes());
        DescriptorSet set =
                commands.descriptors(bindings.field).with(0, uniforms).with(1, field.buffer.whole());

        GpuListBuilder.Purpose purpose =
                mode == Culling.OCCLUSION ? GpuListBuilder.Purpose.WAS_VISIBLE : GpuListBuilder.Purpose.CAMERA;
        IdLists lists = mode.isOnGpu()
                ? gpu().test(commands, field, set, camera, purpose, null)
                : cpu.cull(commands, field, block, camera, mode);
        seen.add(new DrawBatch(field, set, lists));
        if (sun != null && field.castsShadows) {
            IdLists casting =
                    switch (mode) {
                        case OFF -> lists;
                        case NAIVE, CPU -> cpu.cull(commands, field, block, sun, mode);
                        case GPU, OCCLUSION -> gpu().test(commands, field, set, sun, GpuListBuilder.Purpose.SUN, null);
                    };
            casters.add(new DrawBatch(field, set, casting));
        }
    }

    /** The second phase of occlusion culling, once {@link #seen} has been drawn and the pyramid built from it. */
    public void findAppeared(Commands commands, View camera, DepthPyramid pyramid) {
        for (DrawBatch first : seen) {
            if (first.lists() instanceof GpuLists) {
                IdLists lists = gpu().test(
                                commands,
                                first.field(),
                                first.fieldSet(),
                                camera,
                                GpuListBuilder.Purpose.APPEARED,
                                pyramid);
                appeared.add(new DrawBatch(first.field(), first.fieldSet(), lists));
            }
        }
        gpu().finish(commands);
    }

    public long weigh(InstanceField field, FieldBlock block, View camera, Culling mode) {
        return cpu.weigh(field, block, camera, mode.isOnGpu() ? Culling.NAIVE : mode);
    }

    private GpuListBuilder gpu() {
        if (gpu == null) {
            gpu = new GpuListBuilder(device, bindings);
        }
        return gpu;
    }

    @Override
    public void close() {
        if (gpu != null) {
            gpu.close();
        }
    }
}
