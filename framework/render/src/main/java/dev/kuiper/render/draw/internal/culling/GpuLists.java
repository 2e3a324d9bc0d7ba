package dev.kuiper.render.draw.internal.culling;

import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndirect;

import dev.kuiper.render.draw.internal.scene.DrawPlan;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.scene.InstanceGroups;
import dev.kuiper.render.draw.internal.scene.Wireframe;
import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.gpu.Slice;
import dev.kuiper.render.gpu.Use;
import java.nio.ByteBuffer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Id lists that compute shaders fill, drawn with indirect calls. The CPU does not know what is in them, so it records every
 * draw of the plan, and the GPU sets how many instances each has.
 */
final class GpuLists implements IdLists, Resource {
    /** The {@code Table} of {@code shaders/culling/lists.glsl}: where its quads' draw and its groups' dispatch are, where its lists start, and a list. */
    private static final int QUADS_OFFSET = 4 * Integer.BYTES;

    static final int GROUPS_OFFSET = 8 * Integer.BYTES;
    private static final int LISTS_OFFSET = 12 * Integer.BYTES;
    private static final int LIST_BYTES = 3 * Integer.BYTES;

    /** The {@code Draw} of {@code shaders/culling/fill.comp}. */
    private static final int DRAW_BYTES = 7 * Integer.BYTES;

    final Buffer table;
    final Buffer survivors;

    /** The plan's draws, and then each model's outlines. */
    final Buffer draws;

    final InstanceField field;

    private final Scope scope = new Scope();
    private final Slice ids;
    private final int meshDraws;
    private final int mostDrawsACall;
    private @Nullable DrawPlan written;
    private IntUnaryOperator lengths = list -> 0;

    GpuLists(Device device, Commands commands, InstanceField field) {
        this.field = field;
        meshDraws = field.models.plan().draws.size();
        mostDrawsACall = IndirectCalls.mostDrawsACall(device.adapter());
        long idBytes = Math.max(1L, field.count()) * Integer.BYTES;
        try {
            table = create(
                    device,
                    "culling table",
                    LISTS_OFFSET + (long) listCount() * LIST_BYTES,
                    VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT);
            survivors = create(device, "survivors", idBytes + idBytes / InstanceGroups.SIZE + Integer.BYTES, 0);
            ids = create(device, "id lists", idBytes, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT)
                    .whole();
            draws = create(
                    device, "indirect draws", (long) drawCount() * DRAW_BYTES, VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT);
            commands.zero(table);
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    private Buffer create(Device device, String name, long bytes, int usage) {
        return scope.own(
                new Buffer(device, name, bytes, usage | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer.Memory.DEVICE));
    }

    private int listCount() {
        return DrawPlan.list(field.models.count(), 0);
    }

    int drawCount() {
        return meshDraws + field.models.count() * Wireframe.ALL.size();
    }

    /** Records the upload of the draws, if the plan is new. */
    void followPlan(Commands commands) {
        DrawPlan plan = field.models.plan();
        if (plan == written) {
            return;
        }
        written = plan;
        commands.barrier(Use.COMPUTE, Use.TRANSFER_WRITE);
        ByteBuffer out = commands.upload(draws.whole());
        for (DrawPlan.Draw draw : plan.draws) {
            write(out, draw, draw.list());
        }
        for (int model = 0; model < field.models.count(); model++) {
            for (Wireframe shape : Wireframe.ALL) {
                write(
                        out,
                        new DrawPlan.Draw(
                                DrawPlan.list(model, 0), shape.points().size(), shape.firstIndex(), 0),
                        DrawPlan.list(model + 1, 0) - 1);
            }
        }
    }

    private static void write(ByteBuffer out, DrawPlan.Draw draw, int lastList) {
        out.putInt(draw.indexCount())
                .putInt(0)
                .putInt(draw.firstIndex())
                .putInt(draw.firstVertex())
                .putInt(0);
        out.putInt(draw.list()).putInt(lastList);
    }

    /** Takes this frame's memory for the lists' lengths, which the GPU will write. */
    Slice expectLengths(Commands commands) {
        Slice slice = commands.readback((long) listCount() * Integer.BYTES);
        lengths = list -> memGetInt(slice.mapped() + (long) list * Integer.BYTES);
        return slice;
    }

    @Override
    public IntUnaryOperator lengths() {
        return lengths;
    }

    @Override
    public Slice ids() {
        return ids;
    }

    @Override
    public boolean has(int model) {
        return true;
    }

    @Override
    public boolean hasAny(int firstDraw, int endDraw) {
        return endDraw > firstDraw;
    }

    @Override
    public int draw(Commands commands, int firstDraw, int endDraw) {
        return IndirectCalls.record(
                commands,
                draws.handle(),
                (long) firstDraw * DRAW_BYTES,
                endDraw - firstDraw,
                DRAW_BYTES,
                mostDrawsACall);
    }

    @Override
    public void drawOutlines(Commands commands, int model, Wireframe shape) {
        int index = meshDraws + model * Wireframe.ALL.size() + Wireframe.ALL.indexOf(shape);
        draw(commands, index, index + 1);
    }

    @Override
    public void drawQuads(Commands commands) {
        vkCmdDrawIndirect(commands.handle(), table.handle(), QUADS_OFFSET, 1, 0);
    }

    @Override
    public void close() {
        scope.close();
    }
}
