package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.internal.scene.InstanceGroups;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Slice;
import java.util.Arrays;
import org.lwjgl.system.MemoryUtil;

/** The instances that the CPU has kept of one view, each with the number of its list. The arrays last from frame to frame. */
final class Survivors {
    int[] ids = new int[InstanceGroups.SIZE];
    int[] lists = new int[InstanceGroups.SIZE];
    int count;
    private int[] sorted = {};

    /** Makes room for so many more. */
    void reserve(int more) {
        if (count + more > ids.length) {
            int length = Math.max(count + more, ids.length + ids.length / 2);
            ids = Arrays.copyOf(ids, length);
            lists = Arrays.copyOf(lists, length);
        }
    }

    /** Adds one, for which there must be room. */
    void add(int id, int list) {
        ids[count] = id;
        lists[count++] = list;
    }

/**
 * A counting sort by list, which keeps the order within each.
 *
 * @param starts gets where each list starts, and where the last one ends
 * @return an array that starts with the sorted ids, until the next call
 */
int[] sort(int[] starts) {
 if (sorted.length < count) { sorted = new int[ids.length]; }
 Arrays.fill(starts, 0);
 for (int i = 0; i < count; i++) { starts[lists[i]]++; }
 for (int list = 1; list < starts.length; list++) { starts[list] += starts[list - 1]; }
 for (int i = count - 1; i >= 0; i--) { sorted[--starts[lists[i]]] = ids[i]; }
 return sorted;
}
}
