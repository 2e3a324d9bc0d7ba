package dev.kuiper.render.draw.internal.culling;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;
import static org.lwjgl.vulkan.VK10.vkCmdDispatchIndirect;

import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.resources.CullingBlock;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.scene.InstanceGroups;
import dev.kuiper.render.draw.internal.view.View;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorLayout;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.gpu.Use;
import java.util.ArrayList;
import java.util.List;

/** Turns what compute shaders keep into id lists and indirect draws. {@code shaders/culling/lists.glsl} tells how. */
final class GpuListBuilder implements Resource {
    private static final int GROUP = 64;

    private final Scope scope = new Scope();
    private final Device device;
    private final Bindings bindings;
    private final DescriptorLayout testLayout;
    private final DescriptorLayout listLayout;
    private final Pipeline groupTest;
    private final Pipeline place;
    private final Pipeline fill;
    private final Pipeline scatter;
    private final CullingBlock block = new CullingBlock();
    private final List<Tested> tested = new ArrayList<>();

    private record Tested(GpuLists lists, DescriptorSet set, DescriptorSet fieldSet) {}

    GpuListBuilder(Device device, Bindings bindings) {
        this.device = device;
        this.bindings = bindings;
        int storage = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
        try {
            testLayout = scope.own(
                    new DescriptorLayout(device, "culling test", storage, storage, storage, storage, storage));
            listLayout = scope.own(
                    new DescriptorLayout(device, "culling lists", storage, storage, storage, storage, storage));
            groupTest = scope.own(pipeline("culling/groups.comp").build());
            place = listPipeline("culling/place.comp");
            fill = listPipeline("culling/fill.comp");
            scatter = listPipeline("culling/scatter.comp");
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    private Pipeline listPipeline(String shader) {
        return scope.own(new PipelineBuilder(device, shader)
                .sets(listLayout, bindings.field)
                .build());
    }

    PipelineBuilder pipeline(String shader) {
        return new PipelineBuilder(device, shader).sets(testLayout, bindings.field);
    }

    /** Buffers for one view of a field. They close with the field. */
    GpuLists createLists(Commands commands, InstanceField field) {
        return field.own(new GpuLists(device, commands, field));
    }

    /** Records a technique's test of the instances, in those groups that are in view. The lists can be drawn after {@link #finish}. */
    void test(Commands commands, Pipeline pipeline, DrawBatch batch, View view, GpuLists lists) {
        InstanceField field = batch.field();
        InstanceGroups groups = field.groups();
        lists.followPlan(commands);
        DescriptorSet set = commands.descriptors(testLayout)
                .with(0, lists.table.whole())
                .with(1, lists.survivors.whole())

                // Without groups, the binding must still hold some buffer.
                .with(2, groups == null ? field.models.table(commands) : groups.onGpu(commands))
                .with(3, block.of(commands, view, field.count(), groups == null ? 0 : groups.count()))
                .with(4, field.models.table(commands));
        if (tested.isEmpty()) {
            // The last frame may still be drawing from the buffers that are about to be written.
            commands.barrier(Use.READ, Use.COMPUTE);
            commands.barrier(Use.COMPUTE, Use.COMPUTE);
        }
        // The sets are bound through the technique's layout, so that its own stay bound too.
        commands.bind(pipeline, 0, set);
        commands.bind(pipeline, Bindings.FIELD_SET, batch.fieldSet());
        if (groups == null) {
            commands.bind(pipeline);
            dispatch(commands, field.count());
        } else {
            commands.bind(groupTest);
            dispatch(commands, groups.count());
            commands.barrier(Use.COMPUTE, Use.COMPUTE);
            commands.bind(pipeline);
            vkCmdDispatchIndirect(commands.handle(), lists.table.handle(), GpuLists.GROUPS_OFFSET);
        }

        DescriptorSet listSet = commands.descriptors(listLayout)
                .with(0, lists.table.whole())
                .with(1, lists.survivors.whole())
                .with(2, lists.expectLengths(commands))
                .with(3, lists.draws.whole())
                .with(4, lists.ids());
        tested.add(new Tested(lists, listSet, batch.fieldSet()));
    }

    /** Records the three steps that turn what has been tested into lists. All fields share each barrier. */
    void finish(Commands commands) {
        if (tested.isEmpty()) {
            return;
        }
        commands.barrier(Use.COMPUTE, Use.COMPUTE);
        for (Tested each : tested) {
            bind(commands, place, each);
            dispatch(commands, each.lists().field.models.count());
        }
        commands.barrier(Use.COMPUTE, Use.COMPUTE);
        for (Tested each : tested) {
            bind(commands, fill, each);
            dispatch(commands, each.lists().drawCount());
        }

        commands.barrier(Use.COMPUTE, Use.COMPUTE);
        for (Tested each : tested) {
            bind(commands, scatter, each);
            vkCmdDispatchIndirect(commands.handle(), each.lists().table.handle(), 0);
        }
        commands.barrier(Use.COMPUTE, Use.READ);
        commands.barrier(Use.COMPUTE, Use.HOST_READ);
        tested.clear();
    }

    private static void bind(Commands commands, Pipeline pipeline, Tested each) {
        commands.bind(pipeline);
        commands.bind(pipeline, 0, each.set());
        commands.bind(pipeline, Bindings.FIELD_SET, each.fieldSet());
    }

    private static void dispatch(Commands commands, int threads) {
        vkCmdDispatch(commands.handle(), DepthPyramid.divideUp(threads, GROUP), 1, 1);
    }

    @Override
    public void close() {
        scope.close();
    }
}
