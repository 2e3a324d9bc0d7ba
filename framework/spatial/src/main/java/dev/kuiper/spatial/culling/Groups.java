package dev.kuiper.spatial.culling;

import static dev.kuiper.spatial.culling.SixPlanes.fma;

import dev.kuiper.spatial.internal.Machine;

/** The inner loops of a {@link SphereIndex}, on a group of 32 entries and a bit for each. This is the plain twin. */
class Groups {
    static Groups fastest() {
        return Machine.LANES > 1 ? new SimdGroups() : new Groups();
    }

    /**
     * Returns a bit for each of 32 spheres that is wholly outside the plane from {@code p[at]} on. Their columns start at
     * x, y, z and radius in {@code data}.
     */
    int outside(float[] p, int at, float[] data, int x, int y, int z, int radius) {
        int bits = 0;
        for (int i = 0; i < SphereTree.WIDTH; i++) {
            float distance =
                    fma(data[z + i], p[at + 2], fma(data[y + i], p[at + 1], fma(data[x + i], p[at], p[at + 3])));
            bits |= (Float.floatToRawIntBits(data[radius + i] - distance) >>> 31) << i;
        }
        return bits;
    }

    /** Adds {@code ids[first + i]} for each set bit i to a list of {@code size} ids, and returns its new size. */
    int append(int bits, int[] ids, int first, int[] visible, int size) {
        int found = size;
        for (int left = bits; left != 0; left &= left - 1) {
            visible[found++] = ids[first + Integer.numberOfTrailingZeros(left)];
        }
        return found;
    }

    /** Like {@link #append}, but each bit stands for the 32 ids of a full leaf. */
    int appendLeaves(int bits, int[] ids, int first, int[] visible, int size) {
        int found = size;
        for (int left = bits; left != 0; left &= left - 1) {
            int from = first + SphereTree.WIDTH * Integer.numberOfTrailingZeros(left);
            System.arraycopy(ids, from, visible, found, SphereTree.WIDTH);
            found += SphereTree.WIDTH;
        }
        return found;
    }
}
