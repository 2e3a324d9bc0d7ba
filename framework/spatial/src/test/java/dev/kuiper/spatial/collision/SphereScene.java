package dev.kuiper.spatial.collision;

import dev.kuiper.spatial.bounds.Spheres;
import java.util.Random;

/** Ways to place sphere {@code id}, each hard for some part of the search. */
public enum SphereScene {
    EVEN,
    GIANTS,
    /** Whole numbers, so that many spheres touch exactly, on the faces of the cube too. */
    WHOLE,
    FAR_OFF,
    FLAT,
    /** Specks in a clump, among spheres a million times larger. */
    DUST,
    /** A string of beads along x, with a few far beyond its end. */
    STRING,
    /** Two clumps of specks, much further apart than they are wide. */
    ISLANDS;

    static final float SIDE = 200;

    public Spheres build(int count, Random random) {
        Spheres spheres = new Spheres(count);
        for (int id = 0; id < count; id++) {
            place(spheres, id, random);
        }
        return spheres;
    }

    private void place(Spheres spheres, int id, Random random) {
        float x = random.nextFloat(SIDE);
        float y = random.nextFloat(SIDE);
        float z = random.nextFloat(SIDE);
        float radius = random.nextFloat(1, 4) * (float) Math.cbrt(10_000.0 / spheres.count());
        switch (this) {
            case EVEN -> spheres.set(id, x, y, z, radius);
            case GIANTS -> spheres.set(id, x, y, z, id == 7 ? 1e30f : radius * (id % 1000 == 3 ? 20 : 1));
            case WHOLE -> spheres.set(id, (int) x, id % 3 * SIDE / 2, (int) z, random.nextInt(3));
            case FAR_OFF -> spheres.set(id, x - 1e7f, y * 3 - SIDE, id % 50 == 0 ? 1e30f : z, radius);
            case FLAT -> spheres.set(id, 5, y, z, radius / 8);
            case DUST -> {
                float scale = id % 16 == 0 ? 1 : 1e-6f;
                spheres.set(id, x * scale, y * scale, z * scale, radius * scale);
            }
            case STRING -> spheres.set(id, id % 100 == 0 ? 1e9f + 128 * id : x, 1, 1, SIDE / 4 / spheres.count());
            case ISLANDS -> spheres.set(id, x / 1e3f + id % 2 * 150, y / 1e3f, z / 1e3f, radius / 1e3f);
        }
    }
}
