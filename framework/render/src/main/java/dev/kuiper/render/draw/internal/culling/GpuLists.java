package dev.kuiper.render.draw.internal.culling;

import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexedIndirect;

import dev.kuiper.render.draw.internal.resources.GpuModel;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.scene.Wireframe;
import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.gpu.Slice;
import java.nio.ByteBuffer;
import java.util.function.IntUnaryOperator;

/**
 * Id lists that compute shaders fill, drawn with indirect calls. The CPU does not know what is in them, so it records a
 * call for every part at every level, and the GPU sets how many instances each draws.
 */
final class GpuLists implements IdLists, Resource {
    /** The {@code Table} of {@code shaders/culling/lists.glsl}. */
    static final int TABLE_BYTES = (5 + 2 * 1024 + 1) * Integer.BYTES;

    /** The {@code Draw} of {@code shaders/culling/place.comp}. */
    static final int DRAW_BYTES = 7 * Integer.BYTES;

    final Buffer table;
    final Buffer survivors;
    final Buffer draws;

    private final Scope scope = new Scope();
    private final InstanceField field;
    private final Slice ids;

    /** Where each model's draws start: its two outlines, and then each part's levels. */
    private final int[] firstDraws;

    private IntUnaryOperator lengths = list -> 0;

    GpuLists(Device device, Commands commands, InstanceField field) {
        this.field = field;
        firstDraws = new int[field.models.length + 1];
        for (int model = 0; model < field.models.length; model++) {
            GpuModel gpu = field.models[model].gpu;
            firstDraws[model + 1] = firstDraws[model] + Wireframe.ALL.size() + gpu.parts.size() * gpu.levels();
        }
        long idBytes = Math.max(1L, field.count()) * Integer.BYTES;
        try {
            table = create(device, "culling table", TABLE_BYTES, VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT);
            survivors = create(device, "survivors", idBytes, 0);
            ids = create(device, "id lists", idBytes, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT)
                    .whole();
            draws = create(
                    device,
                    "indirect draws",
                    (long) firstDraws[field.models.length] * DRAW_BYTES,
                    VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT);
            commands.zero(table);
            writeDraws(commands.upload(draws.whole()));
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    private Buffer create(Device device, String name, long bytes, int usage) {
        return scope.own(
                new Buffer(device, name, bytes, usage | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer.Memory.DEVICE));
    }

    private void writeDraws(ByteBuffer out) {
        for (int model = 0; model < field.models.length; model++) {
            for (Wireframe shape : Wireframe.ALL) {
                writeDraw(
                        out,
                        shape.points().size(),
                        shape.firstIndex(),
                        IdLists.list(model, 0),
                        IdLists.list(model + 1, 0));
            }
            GpuModel gpu = field.models[model].gpu;
            for (GpuModel.Part part : gpu.parts) {
                for (int level = 0; level < gpu.levels(); level++) {
                    int list = IdLists.list(model, level);
                    writeDraw(out, gpu.indexCount(part, level), gpu.firstIndex(part, level), list, list + 1);
                }
            }
        }
    }

    private static void writeDraw(ByteBuffer out, int indexCount, int firstIndex, int firstList, int endList) {
        out.putInt(indexCount)
                .putInt(0)
                .putInt(firstIndex)
                .putInt(0)
                .putInt(0)
                .putInt(firstList)
                .putInt(endList);
    }

    /** Takes this frame's memory for the lists' lengths, which the GPU will write. */
    Slice expectLengths(Commands commands) {
        Slice slice = commands.readback((long) IdLists.list(field.models.length, 0) * Integer.BYTES);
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
    public int draw(Commands commands, int model, int level, GpuModel.Part part) {
        draw(
                commands,
                firstDraws[model] + Wireframe.ALL.size() + part.index() * field.models[model].gpu.levels() + level);
        return 1;
    }

    @Override
    public void drawOutlines(Commands commands, int model, Wireframe shape) {
        draw(commands, firstDraws[model] + Wireframe.ALL.indexOf(shape));
    }

    private void draw(Commands commands, int index) {
        vkCmdDrawIndexedIndirect(commands.handle(), draws.handle(), (long) index * DRAW_BYTES, 1, DRAW_BYTES);
    }

    @Override
    public void close() {
        scope.close();
    }
}
