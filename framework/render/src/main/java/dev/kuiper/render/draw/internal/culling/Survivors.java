package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.internal.scene.DrawPlan;
import dev.kuiper.render.draw.internal.scene.FieldModels;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Slice;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** The ids that the CPU has kept of one view of a field, each in its list. The arrays last from frame to frame. */
final class Survivors {
    private static final int[] NONE = {};

    private final int[][] lists;
    private final int[] lengths;

    Survivors(FieldModels models) {
        lengths = new int[DrawPlan.list(models.count(), 0)];
        lists = new int[lengths.length][];
        Arrays.fill(lists, NONE);
    }

    void clear() {
        Arrays.fill(lengths, 0);
    }

    /** Adds an instance, or leaves that to a filter if there is one. */
    void offer(int id, int list, @Nullable OcclusionFilter occlusion) {
        if (occlusion == null) {
            add(id, list);
        } else {
            occlusion.offer(id, list);
        }
    }

    void add(int id, int list) {
        room(list, 1)[lengths[list]++] = id;
    }

    /** Adds {@code ids[first + i]} for each bit i of a mask. */
    void addAll(int[] ids, int first, long mask, int list) {
        int[] into = room(list, Long.bitCount(mask));
        int length = lengths[list];
        for (long left = mask; left != 0; left &= left - 1) {
            into[length++] = ids[first + Long.numberOfTrailingZeros(left)];
        }
        lengths[list] = length;
    }

    /** A list's array, with room for more ids. */
    private int[] room(int list, int more) {
        int needed = lengths[list] + more;
        if (needed > lists[list].length) {
            lists[list] = Arrays.copyOf(lists[list], needed + needed / 2 + 3);
        }
        return lists[list];
    }

    int length(int list) {
        return lengths[list];
    }

    /**
     * Lays the lists end to end in this frame's memory.
     *
     * @param starts gets where each list starts, and where the last one ends
     */
    Slice write(Commands commands, int[] starts) {
        for (int list = 0; list < lengths.length; list++) {
            starts[list + 1] = starts[list] + lengths[list];
        }
        Slice ids = commands.scratch((long) Math.max(starts[lengths.length], 1) * Integer.BYTES);
        for (int list = 0; list < lengths.length; list++) {
            if (lengths[list] > 0) {
                MemoryUtil.memCopy(lists[list], ids.mapped() + (long) starts[list] * Integer.BYTES, 0, lengths[list]);
            }
        }
        return ids;
    }
}
