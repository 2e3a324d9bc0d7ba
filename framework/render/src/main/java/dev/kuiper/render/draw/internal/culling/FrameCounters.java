package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.internal.resources.GpuModel;
import dev.kuiper.render.draw.internal.scene.DrawPlan;
import dev.kuiper.render.draw.internal.scene.FieldModel;
import dev.kuiper.render.draw.internal.scene.FieldModels;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;

/** Adds up what the camera's view of one frame draws. What only the GPU knows is added when it is asked for. */
public final class FrameCounters implements Supplier<Counters> {
    private final List<Entry> entries = new ArrayList<>();
    private final long drawCalls;
    private long total;
    private long visible;
    private long triangles;

    private record Entry(FieldModels models, IntUnaryOperator lengths, boolean counted, boolean summed) {}

    FrameCounters(List<InstanceField> fields, long drawCalls) {
        this.drawCalls = drawCalls;
        for (InstanceField field : fields) {
            total += field.count();
        }
    }

    /** Adds a batch. Its instances count as visible objects if {@code counted}; its triangles count in any case. */
    void add(DrawBatch batch, boolean counted) {
        Entry entry =
                new Entry(batch.field().models, batch.lists().lengths(), counted, batch.lists() instanceof CpuLists);
        entries.add(entry);
        if (entry.summed()) {
            visible += visible(entry);
            triangles += triangles(entry);
        }
    }

    @Override
    public Counters get() {
        long allVisible = visible;
        long allTriangles = triangles;
        for (Entry entry : entries) {
            allVisible += entry.summed() ? 0 : visible(entry);
            allTriangles += entry.summed() ? 0 : triangles(entry);
        }
        return new Counters(total, allVisible, allTriangles, drawCalls);
    }

    /** The triangles drawn of the fields' models, by name. Ask it of the last frame that was recorded. */
    public Map<String, Long> trianglesByModel() {
        Map<String, Long> named = new HashMap<>();
        for (Entry entry : entries) {
            for (int model = 0; entry.counted() && model < entry.models().count(); model++) {
                named.merge(entry.models().get(model).gpu.model.name(), triangles(entry, model), Long::sum);
            }
        }
        return named;
    }

    private static long visible(Entry entry) {
        long sum = 0;
        for (int list = 0;
                entry.counted() && list < DrawPlan.list(entry.models().count(), 0);
                list++) {
            sum += entry.lengths().applyAsInt(list);
        }
        return sum;
    }

    private static long triangles(Entry entry) {
        long sum = 0;
        for (int model = 0; model < entry.models().count(); model++) {
            sum += triangles(entry, model);
        }
        return sum;
    }

    private static long triangles(Entry entry, int model) {
        FieldModel own = entry.models().get(model);
        long sum = 0;
        for (int level = 0; level < GpuModel.MOST_LEVELS; level++) {
            sum += entry.lengths().applyAsInt(DrawPlan.list(model, level)) * own.triangles(level);
        }
        return sum;
    }
}
