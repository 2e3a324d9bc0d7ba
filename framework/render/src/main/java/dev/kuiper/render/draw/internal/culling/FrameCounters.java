package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.internal.resources.GpuModel;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/** Adds up what the camera's view of one frame draws. The GPU may be the one that knows, so the sum is made later. */
final class FrameCounters implements Supplier<Counters> {
    private final List<Entry> entries = new ArrayList<>();
    private long total;
    private final long drawCalls;

    private record Entry(InstanceField field, IntUnaryOperator lengths, boolean counted) {}

    FrameCounters(List<InstanceField> fields, long drawCalls) {
        this.drawCalls = drawCalls;
        for (InstanceField field : fields) {
            total += field.count();
        }
    }

    /** Adds a batch. Its instances count as visible objects if {@code counted}; its triangles count in any case. */
    void add(DrawBatch batch, boolean counted) {
        entries.add(new Entry(batch.field(), batch.lists().lengths(), counted));
    }

    @Override
    public Counters get() {
        long visible = 0;
        long triangles = 0;
        for (Entry entry : entries) {
            for (int model = 0; model < entry.field().models.length; model++) {
                GpuModel gpu = entry.field().models[model].gpu;
                for (int level = 0; level < gpu.levels(); level++) {
                    long instances = entry.lengths().applyAsInt(IdLists.list(model, level));
                    visible += entry.counted() ? instances : 0;
                    triangles += instances * gpu.triangles(level);
                }
            }
        }
        return new Counters(total, visible, triangles, drawCalls);
    }
}
