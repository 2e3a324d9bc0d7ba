package dev.kuiper.spatial.collision.internal.grid;

import java.util.Arrays;

/** Collects ids that may repeat. Its memory follows how many differ, and not how large they are. */
public final class IdSet {
    private int[] ids = new int[8];
    private int size;

    public void add(int id) {
        if (size == ids.length) {
            dropRepeats();
            ids = 2 * size > ids.length ? Arrays.copyOf(ids, 2 * ids.length) : ids;
        }
        ids[size++] = id;
    }

    /** Writes the lowest that fit, in ascending order, and returns how many there are in all. */
    public int copyInto(int[] dest) {
        dropRepeats();
        System.arraycopy(ids, 0, dest, 0, Math.min(size, dest.length));
        return size;
    }

    private void dropRepeats() {
        Arrays.sort(ids, 0, size);
        int kept = Math.min(size, 1);
        for (int i = 1; i < size; i++) {
            if (ids[i] != ids[kept - 1]) {
                ids[kept++] = ids[i];
            }
        }
        size = kept;
    }
}
