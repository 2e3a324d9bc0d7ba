package dev.kuiper.spatial.collision;

import dev.kuiper.spatial.bounds.Spheres;

/** Spheres on their way into {@link Columns}: a whole table, the images of some of its spheres, or a crowded column. */
final class Rows {
    final float[] xs;
    final float[] ys;
    final float[] zs;
    final float[] radii;

    Rows(Spheres spheres) {
        xs = spheres.xs();
        ys = spheres.ys();
        zs = spheres.zs();
        radii = spheres.radii();
    }

    Rows(int capacity) {
        xs = new float[capacity];
        ys = new float[capacity];
        zs = new float[capacity];
        radii = new float[capacity];
    }

    void set(int row, float x, float y, float z, float radius) {
        xs[row] = x;
        ys[row] = y;
        zs[row] = z;
        radii[row] = radius;
    }
}
