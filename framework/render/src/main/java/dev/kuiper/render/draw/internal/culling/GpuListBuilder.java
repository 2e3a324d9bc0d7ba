package dev.kuiper.render.draw.internal.culling;

import static org.lwjgl.system.MemoryUtil.memAddress0;
import static org.lwjgl.system.MemoryUtil.memCopy;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;
import static org.lwjgl.vulkan.VK10.vkCmdDispatchIndirect;

import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.resources.Packing;
import dev.kuiper.render.draw.internal.scene.FieldModel;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.view.View;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorLayout;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.gpu.Slice;
import dev.kuiper.render.gpu.Use;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector4d;
import org.lwjgl.BufferUtils;

/** Turns what compute shaders keep into id lists, with two more dispatches. {@code shaders/culling/lists.glsl} tells how. */
final class GpuListBuilder implements Resource {
    /** The {@code Culling} block of {@code shaders/culling/keep.glsl}, up to its models. */
    private static final int HEADER_BYTES = 176;

    private static final int GROUP = 64;

    private final Scope scope = new Scope();
    private final Device device;
    private final Bindings bindings;
    private final DescriptorLayout testLayout;
    private final DescriptorLayout listLayout;
    private final Pipeline place;
    private final Pipeline scatter;
    private final List<GpuLists> tested = new ArrayList<>();

    /** Filled here and copied whole, since a new view of mapped memory for every test would be garbage. */
    private final ByteBuffer description =
            BufferUtils.createByteBuffer(HEADER_BYTES + Field.MOST_MODELS * FieldModel.BYTES);

    private final Vector4d plane = new Vector4d();

    GpuListBuilder(Device device, Bindings bindings) {
        this.device = device;
        this.bindings = bindings;
        int storage = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
        try {
            testLayout = scope.own(new DescriptorLayout(device, "culling test", storage, storage, storage));
            listLayout = scope.own(new DescriptorLayout(device, "culling lists", storage, storage, storage, storage));
            place = scope.own(new PipelineBuilder(device, "culling/place.comp")
                    .sets(listLayout)
                    .build());
            scatter = scope.own(new PipelineBuilder(device, "culling/scatter.comp")
                    .sets(listLayout)
                    .build());
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    PipelineBuilder pipeline(String shader) {
        return new PipelineBuilder(device, shader).sets(testLayout, bindings.field);
    }

    /** Buffers for one view of a field. They close with the field. */
    GpuLists createLists(Commands commands, InstanceField field) {
        return field.own(new GpuLists(device, commands, field));
    }

    /** Records a technique's test of every instance. The lists can be drawn after {@link #finish}. */
    void test(Commands commands, Pipeline pipeline, DrawBatch batch, View view, GpuLists lists) {
        if (tested.isEmpty()) {
            // The last frame may still be drawing from the buffers that are about to be written.
            commands.barrier(Use.READ, Use.COMPUTE);
            commands.barrier(Use.COMPUTE, Use.COMPUTE);
        }
        tested.add(lists);
        DescriptorSet set = commands.descriptors(testLayout)
                .with(0, lists.table.whole())
                .with(1, lists.survivors.whole())
                .with(2, describe(commands, batch.field(), view));
        commands.bind(pipeline);
        commands.bind(pipeline, 0, set);
        commands.bind(pipeline, Bindings.FIELD_SET, batch.fieldSet());
        vkCmdDispatch(commands.handle(), DepthPyramid.divideUp(batch.field().count(), GROUP), 1, 1);
    }

    private Slice describe(Commands commands, InstanceField field, View view) {
        Slice block = commands.scratch(HEADER_BYTES + (long) field.models.length * FieldModel.BYTES);
        ByteBuffer out = description.clear();
        Packing.put(out, view.viewProjection());
        for (int i = 0; i < 6; i++) {
            view.frustum().plane(i, plane);
            // A frustum without a far plane puts it infinitely far away, and shaders need not handle infinities.
            out.putFloat((float) plane.x)
                    .putFloat((float) plane.y)
                    .putFloat((float) plane.z)
                    .putFloat((float) Math.min(plane.w, 1e30));
        }
        out.putInt(field.count());
        for (int model = 0; model < field.models.length; model++) {
            field.models[model].write(out.position(HEADER_BYTES + model * FieldModel.BYTES));
        }
        memCopy(memAddress0(description), block.mapped(), block.size());
        return block;
    }

    /** Records the two steps that turn what has been tested into lists. All fields share each barrier. */
    void finish(Commands commands) {
        if (tested.isEmpty()) {
            return;
        }
        commands.barrier(Use.COMPUTE, Use.COMPUTE);
        commands.bind(place);
        for (GpuLists lists : tested) {
            commands.bind(place, 0, listSet(commands, lists, lists.draws.whole(), lists.expectLengths(commands)));
            vkCmdDispatch(commands.handle(), 1, 1, 1);
        }
        commands.barrier(Use.COMPUTE, Use.COMPUTE);
        commands.bind(scatter);
        for (GpuLists lists : tested) {
            commands.bind(scatter, 0, listSet(commands, lists, lists.ids(), lists.ids()));
            vkCmdDispatchIndirect(commands.handle(), lists.table.handle(), 0);
        }
        commands.barrier(Use.COMPUTE, Use.READ);
        commands.barrier(Use.COMPUTE, Use.HOST_READ);
        tested.clear();
    }

    private DescriptorSet listSet(Commands commands, GpuLists lists, Slice third, Slice fourth) {
        return commands.descriptors(listLayout)
                .with(0, lists.table.whole())
                .with(1, lists.survivors.whole())
                .with(2, third)
                .with(3, fourth);
    }

    @Override
    public void close() {
        scope.close();
    }
}
