package dev.kuiper.spatial.collision.internal.pairs;

/** Finds the spheres that have left their inflated copies. It errs, by a hair, only towards saying that one has. */
class EscapeKernel {
    /** Keeps a sphere further inside than this test, or the test of two copies, can be wrong. */
    static final float SHRINK = 1 - 0x1p-18f;

    /** Squares below this may have underflowed. */
    static final float TINY = 1e-34f;

    /** Adds the escapees from {@code first} up to {@code end} to a list of {@code size}, and returns its new size. */
    int list(SphereArrays rows, SphereArrays inflated, int first, int end, int[] escapees, int size) {
        int found = size;
        for (int id = first; id < end; id++) {
            float dx = rows.xs[id] - inflated.xs[id];
            float dy = rows.ys[id] - inflated.ys[id];
            float dz = rows.zs[id] - inflated.zs[id];
            float room = inflated.radii[id] * SHRINK - rows.radii[id];
            if (dx * dx + dy * dy + dz * dz + TINY >= room * Math.abs(room)) {
                escapees[found++] = id;
            }
        }
        return found;
    }
}
