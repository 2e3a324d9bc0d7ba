package dev.kuiper.spatial.culling;

import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.internal.Workers;
import java.util.Arrays;
import java.util.function.Supplier;

/** Shares a table among threads. Each part lists its ids in its own rows' slots, and the lists are then closed up. */
final class ParallelCuller implements Culler {
    /** Rows a part: long enough to repay waking a thread. */
    static final int PART = 1 << 15;

    private static final int[] NO_IDS = {};

    private final TableCuller[] cullers = new TableCuller[Workers.SHARED.threads()];
    private final int count;
    private final int[] ends;
    private final Workers.Job job = this::cullPart;
    private int[] visible = NO_IDS;

    private ParallelCuller(Supplier<TableCuller> perThread) {
        Arrays.setAll(cullers, thread -> perThread.get());
        count = cullers[0].count;
        ends = new int[(count - 1) / PART + 1];
    }

    static Culler of(int count, Supplier<TableCuller> perThread) {
        return count < 2 * PART || Workers.SHARED.threads() == 1 ? perThread.get() : new ParallelCuller(perThread);
    }

    @Override
    public int cull(Frustum frustum, double x, double y, double z, int[] visible) {
        TableCuller.requireRoom(count, visible);
        for (TableCuller culler : cullers) {
            culler.aim(frustum, x, y, z);
        }
        this.visible = visible;
        Workers.SHARED.run(ends.length, job);
        this.visible = NO_IDS;
        int found = ends[0];
        for (int part = 1; part < ends.length; part++) {
            int length = ends[part] - part * PART;
            System.arraycopy(visible, part * PART, visible, found, length);
            found += length;
        }
        return found;
    }

    private void cullPart(int part, int thread) {
        int first = part * PART;
        ends[part] = cullers[thread].append(first, first + Math.min(PART, count - first), visible, first);
    }
}
