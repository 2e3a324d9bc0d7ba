package dev.kuiper.render.draw.internal.culling;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexed;

import dev.kuiper.render.draw.internal.scene.DrawPlan;
import dev.kuiper.render.draw.internal.scene.FieldModels;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.scene.Wireframe;
import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Slice;
import dev.kuiper.render.gpu.Use;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkDrawIndexedIndirectCommand;

/** Id lists whose lengths the CPU knows. Empty ones cost no draw. */
final class CpuLists implements IdLists {
    private static final int DRAW_BYTES = VkDrawIndexedIndirectCommand.SIZEOF;

    /** Fewer ids than this are read from where the CPU wrote them. A GPU reads each once a draw, and more are worth a copy. */
    private static final int FEWEST_COPIED = 4096;

    /** Where each list starts in the ids, and where the last one ends. */
    private final int[] starts;

    private final Device device;
    private final InstanceField field;
    private @Nullable Buffer copy;

    private final FieldModels models;
    private final int mostDrawsACall;
    private @Nullable Slice ids;

    private boolean oneCallEach;
    private final IntUnaryOperator lengths = this::length;

    CpuLists(Device device, InstanceField field) {
        this.device = device;
        this.field = field;
        models = field.models;
        mostDrawsACall = IndirectCalls.mostDrawsACall(device.adapter());
        starts = new int[DrawPlan.list(models.count(), 0) + 1];
    }

    /** Takes this frame's survivors. */
    CpuLists of(Commands commands, Survivors kept, boolean separately) {
        oneCallEach = separately;
        ids = kept.write(commands, starts);
        if (starts[starts.length - 1] >= FEWEST_COPIED) {
            if (copy == null) {
                copy = field.own(new Buffer(
                        device,
                        "id lists",
                        (long) field.count() * Integer.BYTES,
                        VK_BUFFER_USAGE_VERTEX_BUFFER_BIT,
                        Buffer.Memory.DEVICE));
            }
            commands.barrier(copy.whole(), Use.READ, Use.TRANSFER_WRITE);
            commands.copy(ids, copy.whole());
            commands.barrier(copy.whole(), Use.TRANSFER_WRITE, Use.READ);
            ids = copy.whole();
        }
        return this;
    }

    @Override
    public Slice ids() {
        return requireNonNull(ids);
    }

    @Override
    public IntUnaryOperator lengths() {
        return lengths;
    }

    @Override
    public boolean has(int model) {
        return starts[DrawPlan.list(model + 1, 0)] > starts[DrawPlan.list(model, 0)];
    }

    @Override
    public boolean hasAny(int firstDraw, int endDraw) {
        return filled(firstDraw, endDraw) > 0;
    }

    private int length(int list) {
        return starts[list + 1] - starts[list];
    }

    private int filled(int firstDraw, int endDraw) {
        List<DrawPlan.Draw> draws = models.plan().draws;
        int filled = 0;
        for (int i = firstDraw; i < endDraw; i++) {
            filled += Integer.signum(length(draws.get(i).list()));
        }
        return filled;
    }

    @Override
    public int draw(Commands commands, int firstDraw, int endDraw) {
        int filled = filled(firstDraw, endDraw);
        return oneCallEach || filled == 1 || mostDrawsACall == 1
                ? drawDirectly(commands, firstDraw, endDraw)
                : drawTogether(commands, firstDraw, endDraw, filled);
    }

    private int drawDirectly(Commands commands, int firstDraw, int endDraw) {
        int calls = 0;
        for (int i = firstDraw; i < endDraw; i++) {
            DrawPlan.Draw draw = models.plan().draws.get(i);
            int perCall = oneCallEach ? 1 : length(draw.list());
            // firstInstance is where the id attribute starts reading.
            for (int first = starts[draw.list()]; first < starts[draw.list() + 1]; first += perCall) {
                vkCmdDrawIndexed(
                        commands.handle(), draw.indexCount(), perCall, draw.firstIndex(), draw.firstVertex(), first);
                calls++;
            }
        }
        return calls;
    }

    private int drawTogether(Commands commands, int firstDraw, int endDraw, int filled) {
        Slice indirect = commands.scratch((long) filled * DRAW_BYTES);
        long next = indirect.mapped();
        for (int i = firstDraw; i < endDraw; i++) {
            DrawPlan.Draw draw = models.plan().draws.get(i);
            if (length(draw.list()) > 0) {
                VkDrawIndexedIndirectCommand.nindexCount(next, draw.indexCount());
                VkDrawIndexedIndirectCommand.ninstanceCount(next, length(draw.list()));
                VkDrawIndexedIndirectCommand.nfirstIndex(next, draw.firstIndex());
                VkDrawIndexedIndirectCommand.nvertexOffset(next, draw.firstVertex());
                VkDrawIndexedIndirectCommand.nfirstInstance(next, starts[draw.list()]);
                next += DRAW_BYTES;
            }
        }
        return IndirectCalls.record(commands, indirect.buffer(), indirect.offset(), filled, DRAW_BYTES, mostDrawsACall);
    }

    @Override
    public void drawOutlines(Commands commands, int model, Wireframe shape) {
        int first = starts[DrawPlan.list(model, 0)];
        vkCmdDrawIndexed(
                commands.handle(),
                shape.points().size(),
                starts[DrawPlan.list(model + 1, 0)] - first,
                shape.firstIndex(),
                0,
                first);
    }

    @Override
    public void drawQuads(Commands commands) {
        vkCmdDraw(commands.handle(), 6, starts[starts.length - 1], 0, 0);
    }
}
