package dev.kuiper.spatial.collision.internal.pairs;

import dev.kuiper.spatial.bounds.Spheres;

/** Spheres as a structure of arrays: a whole table, the periodic images of some of its spheres, or a dense column. */
public final class SphereArrays {
    final float[] xs;
    final float[] ys;
    final float[] zs;
    final float[] radii;

    /** A view of a table, which shares its arrays. */
    public SphereArrays(Spheres spheres) {
        xs = spheres.xs();
        ys = spheres.ys();
        zs = spheres.zs();
        radii = spheres.radii();
    }

    SphereArrays(int capacity) {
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
