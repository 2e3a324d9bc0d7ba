package dev.kuiper.render.draw.internal.passes;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_UINT;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT32;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_LINE_LIST;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;

import dev.kuiper.render.draw.Outline;
import dev.kuiper.render.draw.internal.culling.DrawBatch;
import dev.kuiper.render.draw.internal.culling.IdLists;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.resources.Packing;
import dev.kuiper.render.draw.internal.scene.FieldModel;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.scene.LineList;
import dev.kuiper.render.draw.internal.scene.Wireframe;
import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.PassFormat;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.gpu.Slice;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Pose;
import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.bounds.Sphere;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.lwjgl.BufferUtils;

/** Draws a frame's debug lines, and the bounding volumes of fields, which are instanced from the same lists as the meshes. */
final class LinePainter implements Resource {
    private static final Color PART_COLOR = Color.of(0x4FD8FF);
    private static final int POINT_BYTES = 3 * Float.BYTES;

    private final Scope scope = new Scope();
    private final Pipeline lines;
    private final Pipeline outlines;
    private final Buffer shapes;
    private final Slice shapePoints;
    private final ByteBuffer push = BufferUtils.createByteBuffer(Pipeline.PUSH_BYTES);

    LinePainter(Device device, Bindings bindings, PassFormat format) {
        try {
            lines = scope.own(new PipelineBuilder(device, "line.vert", "line.frag")
                    .into(format)
                    .sets(bindings.view)
                    .topology(VK_PRIMITIVE_TOPOLOGY_LINE_LIST)
                    .vertices(LineList.VERTEX_BYTES)
                    .attribute(VK_FORMAT_R32G32B32_SFLOAT, 0)
                    .attribute(VK_FORMAT_R32G32B32_SFLOAT, POINT_BYTES)
                    .build());
            outlines = scope.own(new PipelineBuilder(device, "outline.vert", "outline.frag")
                    .blend()
                    .keepDepth()
                    .into(format)
                    .sets(bindings.view, bindings.field)
                    .topology(VK_PRIMITIVE_TOPOLOGY_LINE_LIST)
                    .instances(Integer.BYTES)
                    .attribute(VK_FORMAT_R32_UINT, 0)
                    .vertices(POINT_BYTES)
                    .attribute(VK_FORMAT_R32G32B32_SFLOAT, 0)
                    .build());
            List<Vector3fc> points = Wireframe.ALL.stream()
                    .flatMap(shape -> shape.points().stream())
                    .toList();
            long indexBytes = (long) points.size() * Integer.BYTES;
            long pointBytes = (long) points.size() * POINT_BYTES;
            shapes = scope.own(new Buffer(
                    device,
                    "outlines",
                    indexBytes + pointBytes,
                    VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT,
                    Buffer.Memory.DEVICE));
            shapePoints = shapes.slice(indexBytes, pointBytes);
            device.runNow(commands -> {
                ByteBuffer out = commands.upload(shapes.whole());

                // The indices only count up. They are there so that every indirect draw is of the same kind.
                IntStream.range(0, points.size()).forEach(out::putInt);
                points.forEach(
                        point -> out.putFloat(point.x()).putFloat(point.y()).putFloat(point.z()));
            });
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    void paint(Commands commands, LineList batch, Vector3dc anchor) {
        if (batch.vertexCount() > 0) {
            Slice vertices = commands.scratch((long) batch.vertexCount() * LineList.VERTEX_BYTES);
            batch.write(vertices.bytes(), anchor);
            commands.bind(lines);
            commands.bindVertices(0, vertices);
            vkCmdDraw(commands.handle(), batch.vertexCount(), 1, 0, 0);
        }
    }

    void paintOutlines(Commands commands, DrawBatch batch) {
        InstanceField field = batch.field();
        IdLists lists = batch.lists();
        if (field.outline == Outline.NONE) {
            return;
        }
        commands.bind(outlines);
        commands.bind(outlines, Bindings.FIELD_SET, batch.fieldSet());
        commands.bindVertices(0, lists.ids());
        commands.bindVertices(1, shapePoints);
        vkCmdBindIndexBuffer(commands.handle(), shapes.handle(), 0, VK_INDEX_TYPE_UINT32);
        for (int model = 0; model < field.models.count(); model++) {
            if (!lists.has(model)) {
                continue;
            }
            FieldModel own = field.models.get(model);
            Pose pose = own.pose;
            if (field.outline == Outline.BOX) {
                box(
                        commands,
                        lists,
                        model,
                        own.plays() ? own.box() : pose.model().box(),
                        field.outlineColor,
                        field.outlineReach);
            } else {
                sphere(commands, lists, model, own.outline(), field.outlineColor, field.outlineReach);
            }
            if (field.outline == Outline.PARTS
                    && !own.plays()
                    && pose.model().parts().size() > 1) {
                for (Model.Part part : pose.model().parts()) {
                    sphere(commands, lists, model, pose.sphere(part), PART_COLOR, field.outlineReach);
                }
            }
        }
    }

    private void sphere(Commands commands, IdLists lists, int model, Sphere sphere, Color color, float reach) {
        push.clear()
                .putFloat(sphere.x())
                .putFloat(sphere.y())
                .putFloat(sphere.z())
                .putFloat(sphere.radius());
        push.putFloat(0).putFloat(0).putFloat(0).putFloat(reach);
        Packing.put(push, color, 1);
        commands.push(outlines, push.flip());
        lists.drawOutlines(commands, model, Wireframe.SPHERE);
    }

    private void box(Commands commands, IdLists lists, int model, Box box, Color color, float reach) {
        Vector3f half = new Vector3f(box.maxX(), box.maxY(), box.maxZ())
                .sub(box.minX(), box.minY(), box.minZ())
                .mul(0.5f);
        push.clear()
                .putFloat(box.minX() + half.x)
                .putFloat(box.minY() + half.y)
                .putFloat(box.minZ() + half.z)
                .putFloat(0);
        Packing.put(push, half, reach);
        Packing.put(push, color, 1);
        commands.push(outlines, push.flip());
        lists.drawOutlines(commands, model, Wireframe.BOX);
    }

    @Override
    public void close() {
        scope.close();
    }
}
