package dev.kuiper.render.draw.internal.passes;

import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_UINT;

import dev.kuiper.render.draw.internal.culling.DrawBatch;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.resources.MeshArena;
import dev.kuiper.render.draw.internal.resources.Packing;
import dev.kuiper.render.draw.internal.scene.DrawPlan;
import dev.kuiper.render.draw.internal.scene.FieldModel;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.PassFormat;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.model.Color;
import dev.kuiper.spatial.bounds.Sphere;
import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;

/** Draws the instances that are at the level of their model's impostor, as one triangle each. */
final class ImpostorPainter implements Resource {
    private final Scope scope = new Scope();
    private final Device device;
    private final Bindings bindings;
    private final PassFormat format;
    private final ByteBuffer push = BufferUtils.createByteBuffer(Pipeline.PUSH_BYTES);
    private @Nullable Pipeline pipeline;

    ImpostorPainter(Device device, Bindings bindings, PassFormat format) {
        this.device = device;
        this.bindings = bindings;
        this.format = format;
    }

    /** Records the draws, and returns how many calls there were. See {@link MeshPainter#paint}. */
    int paint(Commands commands, DescriptorSet view, DrawBatch batch, boolean byLevel) {
        List<DrawPlan.ImpostorDraw> impostors = batch.field().models.plan().impostors;
        if (impostors.isEmpty()) {
            return 0;
        }
        if (pipeline == null) {
            pipeline = scope.own(MeshArena.describePositions(new PipelineBuilder(
                                    device,
                                    "impostor.vert",
                                    format.samples() == 1 ? "impostor.frag" : "impostor-msaa.frag")
                            .into(format)
                            .sets(bindings.view, bindings.field, bindings.image)
                            .cull(VK_CULL_MODE_NONE)
                            .instances(Integer.BYTES)
                            .attribute(VK_FORMAT_R32_UINT, 0))
                    .build());
        }
        commands.bind(pipeline);
        commands.bind(pipeline, Bindings.VIEW_SET, view);
        commands.bind(pipeline, Bindings.FIELD_SET, batch.fieldSet());
        commands.bindVertices(0, batch.lists().ids());
        int calls = 0;
        for (int i = 0; i < impostors.size(); i++) {
            DrawPlan.ImpostorDraw each = impostors.get(i);
            if (batch.lists().hasAny(each.draw(), each.draw() + 1)) {
                Sphere sphere = each.sphere();
                push.clear()
                        .putFloat(sphere.x())
                        .putFloat(sphere.y())
                        .putFloat(sphere.z())
                        .putFloat(sphere.radius());
                Packing.put(
                        push, byLevel ? DebugViews.colorOf(FieldModel.IMPOSTOR_LEVEL) : Color.BLACK, byLevel ? 1 : 0);
                commands.push(pipeline, push.flip());
                commands.bind(pipeline, Bindings.MATERIAL_SET, each.impostor().atlas());
                each.impostor().triangle().block.bind(commands);
                calls += batch.lists().draw(commands, each.draw(), each.draw() + 1);
            }
        }
        return calls;
    }

    @Override
    public void close() {
        scope.close();
    }
}
