package dev.kuiper.render.draw.internal.culling;

import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexed;

import dev.kuiper.render.draw.internal.resources.GpuModel;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.scene.Wireframe;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Slice;
import java.util.function.IntUnaryOperator;

/** Id lists whose lengths the CPU knows, drawn with plain instanced calls. */
final class CpuLists implements IdLists {
    private final InstanceField field;
    private final Slice ids;
    private final int[] starts;
    private final boolean oneCallEach;

    /** Lists that lie in {@code ids}, each from its start up to the next one's. */
    CpuLists(InstanceField field, Slice ids, int[] starts, boolean oneCallEach) {
        this.field = field;
        this.ids = ids;
        this.starts = starts;
        this.oneCallEach = oneCallEach;
    }

    @Override
    public Slice ids() {
        return ids;
    }

    @Override
    public boolean has(int model) {
        return starts[IdLists.list(model + 1, 0)] > starts[IdLists.list(model, 0)];
    }

    @Override
    public IntUnaryOperator lengths() {
        return this::length;
    }

    private int length(int list) {
        return starts[list + 1] - starts[list];
    }

    @Override
    public int draw(Commands commands, int model, int level, GpuModel.Part part) {
        GpuModel gpu = field.models[model].gpu;
        int list = IdLists.list(model, level);
        int perCall = oneCallEach ? 1 : length(list);
        int calls = 0;
        // firstInstance is where the id attribute starts reading.
        for (int first = starts[list]; first < starts[list + 1]; first += perCall) {
            vkCmdDrawIndexed(
                    commands.handle(), gpu.indexCount(part, level), perCall, gpu.firstIndex(part, level), 0, first);
            calls++;
        }
        return calls;
    }

    @Override
    public void drawOutlines(Commands commands, int model, Wireframe shape) {
        int first = starts[IdLists.list(model, 0)];
        vkCmdDrawIndexed(
                commands.handle(),
                shape.points().size(),
                starts[IdLists.list(model + 1, 0)] - first,
                shape.firstIndex(),
                0,
                first);
    }
}
