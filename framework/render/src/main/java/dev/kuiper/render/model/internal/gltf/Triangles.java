package dev.kuiper.render.model.internal.gltf;

import java.util.Arrays;

/** The triangles of a list, a strip or a fan, over only the vertices that they use. */
final class Triangles {
    /** A primitive's mode. Those below are points and lines. */
    static final int LIST = 4;

    static final int STRIP = 5;
    static final int FAN = 6;

    /** Three for each triangle, into {@link #rows}. */
    final int[] indices;

    /** The vertices that are used, in the order of first use. */
    final int[] rows;

    /** Whether any triangle was left out for a corner that is not among the vertices. */
    final boolean lostAny;

    Triangles(int mode, int[] corners, int vertices) {
        int triangles = mode == LIST ? corners.length / 3 : Math.max(0, corners.length - 2);
        int[] all = new int[3 * triangles];
        int length = 0;
        int lowest = vertices;
        int highest = 0;
        for (int t = 0; t < triangles; t++) {
            // Every other triangle of a strip is turned over.
            int odd = mode == STRIP ? t & 1 : 0;
            int second = mode == LIST ? 3 * t + 1 : t + 1;
            int a = corners[mode == FAN ? 0 : second - 1 + odd];
            int b = corners[second - odd];
            int c = corners[second + 1];
            int least = Math.min(a, Math.min(b, c));
            int most = Math.max(a, Math.max(b, c));
            if (least >= 0 && most < vertices) {
                all[length++] = a;
                all[length++] = b;
                all[length++] = c;
                lowest = Math.min(lowest, least);
                highest = Math.max(highest, most);
            }
        }
        lostAny = length < all.length;
        indices = lostAny ? Arrays.copyOf(all, length) : all;
        int[] numberPlusOne = new int[Math.max(0, highest - lowest + 1)];
        int[] used = new int[Math.min(length, numberPlusOne.length)];
        int count = 0;
        for (int i = 0; i < length; i++) {
            int slot = indices[i] - lowest;
            if (numberPlusOne[slot] == 0) {
                used[count] = indices[i];
                numberPlusOne[slot] = ++count;
            }
            indices[i] = numberPlusOne[slot] - 1;
        }
        rows = Arrays.copyOf(used, count);
    }
}
