package dev.kuiper.render.draw.internal.culling;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryUtil.memAddress0;
import static org.lwjgl.system.MemoryUtil.memCopy;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;
import static org.lwjgl.vulkan.VK10.vkCmdDispatchIndirect;

import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.resources.Packing;
import dev.kuiper.render.draw.internal.scene.FieldModel;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.view.View;
import dev.kuiper.render.gpu.Buffer;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;

/**
 * The modes {@code gpu} and {@code occlusion}: three compute dispatches turn a view of a field into id lists. {@code
 * shaders/culling/lists.glsl} tells how. The CPU's work does not depend on the number of instances.
 */
final class GpuListBuilder implements Resource {
    /** The {@code Culling} block of {@code shaders/culling/test.comp}, up to its kinds. */
    static final int HEADER_BYTES = 176;

    /** The most storage buffers that one of the shaders uses. */
    static final int STORAGE_BUFFERS = 6;

    private static final int GROUP = 64;

    private final Scope scope = new Scope();
    private final Device device;
    private final DescriptorLayout testLayout;
    private final DescriptorLayout listLayout;
    private final Map<Purpose, Pipeline> tests = new HashMap<>();
    private final Pipeline place;
    private final Pipeline scatter;
    private final Map<InstanceField, Buffers> fields = new HashMap<>();
    private final List<GpuLists> tested = new ArrayList<>();

    /** Filled here and copied whole, since a new view of mapped memory for every test would be garbage. */
    private final ByteBuffer description =
            BufferUtils.createByteBuffer(HEADER_BYTES + Field.MOST_MODELS * FieldModel.BYTES);

    private final Vector4d plane = new Vector4d();

    /** What a set of lists is for. Each has buffers of its own, since all are drawn in the same frame. */
    enum Purpose {
        /** All that is in the camera's frustum. */
        CAMERA(0),
        /** All that is in the sun's. */
        SUN(0),
        /** What is in the camera's frustum and was visible in the last frame. */
        WAS_VISIBLE(1),
        /** What was not, and is not hidden now. */
        APPEARED(2);

        /** The shader's {@code PHASE}. */
        final int phase;

        Purpose(int phase) {
            this.phase = phase;
        }
    }

    /** What a field keeps on the GPU from frame to frame. */
    private record Buffers(Slice wasVisible, Map<Purpose, GpuLists> lists) {}

    GpuListBuilder(Device device, Bindings bindings) {
        this.device = device;
        int storage = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
        try {
            testLayout = scope.own(
                    new DescriptorLayout(device, "culling test", storage, storage, storage, storage, storage));
            listLayout = scope.own(new DescriptorLayout(device, "culling lists", storage, storage, storage, storage));
            for (Purpose purpose : Purpose.values()) {
                PipelineBuilder test = new PipelineBuilder(device, "culling/test.comp")
                        .sets(testLayout, bindings.field)
                        .constants(purpose.phase);
                tests.put(purpose, scope.own(test.build()));
            }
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

    /**
     * Records the test of every instance. The lists can be drawn after {@link #finish}.
     *
     * @param pyramid for {@link Purpose#APPEARED}, what has been drawn so far; otherwise null
     */
    GpuLists test(
            Commands commands,
            InstanceField field,
            DescriptorSet fieldSet,
            View view,
            Purpose purpose,
            @Nullable DepthPyramid pyramid) {
        // The lambdas of computeIfAbsent would be garbage in every frame.
        Buffers buffers = fields.get(field);
        if (buffers == null) {
            buffers = createBuffers(commands, field);
            fields.put(field, buffers);
        }
        GpuLists lists = buffers.lists().get(purpose);
        if (lists == null) {
            lists = field.scope.own(new GpuLists(device, commands, field));
            buffers.lists().put(purpose, lists);
        }
        if (tested.isEmpty()) {
            // The last frame may still be drawing from the buffers that are about to be written.
            commands.barrier(Use.READ, Use.COMPUTE);
            commands.barrier(Use.COMPUTE, Use.COMPUTE);
        }
        tested.add(lists);

        DescriptorSet set = commands.descriptors(testLayout)
                .with(0, lists.table.whole())
                .with(1, lists.survivors.whole())
                .with(2, describe(commands, field, view, pyramid))
                .with(3, buffers.wasVisible())
                // A binding that a phase does not read must still hold some buffer.
                .with(4, pyramid == null ? field.buffer.whole() : pyramid.cells());
        Pipeline pipeline = requireNonNull(tests.get(purpose));
        commands.bind(pipeline);
        commands.bind(pipeline, 0, set);
        commands.bind(pipeline, Bindings.FIELD_SET, fieldSet);
        vkCmdDispatch(commands.handle(), DepthPyramid.divideUp(field.count(), GROUP), 1, 1);
        return lists;
    }

    private Buffers createBuffers(Commands commands, InstanceField field) {
        long bytes = Math.max(1L, field.count()) * Integer.BYTES;
        field.scope.own(() -> fields.remove(field));
        Buffer wasVisible = field.scope.own(
                new Buffer(device, "visibility", bytes, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer.Memory.DEVICE));
        commands.zero(wasVisible);
        return new Buffers(wasVisible.whole(), new HashMap<>());
    }

    private Slice describe(Commands commands, InstanceField field, View view, @Nullable DepthPyramid pyramid) {
        Slice block = commands.scratch(HEADER_BYTES + (long) field.kinds.length * FieldModel.BYTES);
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
        out.putInt(pyramid == null ? 0 : pyramid.width())
                .putInt(pyramid == null ? 0 : pyramid.height())
                .putInt(field.count());
        for (int model = 0; model < field.kinds.length; model++) {
            field.kinds[model].write(out.position(HEADER_BYTES + model * FieldModel.BYTES));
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
