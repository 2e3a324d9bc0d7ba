package dev.kuiper.spatial.collision;

/** The boxes of a block of spheres, in the steps of a {@link Lattice}. */
class Steps {
    static final int BLOCK = 256;

    final int[] lowX = new int[BLOCK];
    final int[] highX = new int[BLOCK];
    final int[] lowY = new int[BLOCK];
    final int[] highY = new int[BLOCK];
    final int[] lowZ = new int[BLOCK];
    final int[] highZ = new int[BLOCK];

    /** Rounds the boxes of {@code count} rows, at most a block. */
    final void round(Lattice lattice, Rows rows, int first, int count) {
        round(lattice.x, rows.xs, rows.radii, first, count, lowX, highX);
        round(lattice.y, rows.ys, rows.radii, first, count, lowY, highY);
        round(lattice.z, rows.zs, rows.radii, first, count, lowZ, highZ);
    }

    void round(Lattice.Axis axis, float[] centres, float[] radii, int first, int count, int[] low, int[] high) {
        for (int i = 0; i < count; i++) {
            float radius = radii[first + i] * Lattice.GROWTH;
            low[i] = axis.step(centres[first + i] - radius);
            high[i] = axis.step(centres[first + i] + radius);
        }
    }
}
