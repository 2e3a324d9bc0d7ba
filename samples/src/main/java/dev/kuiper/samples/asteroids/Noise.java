package dev.kuiper.samples.asteroids;

import org.joml.Vector3fc;

/** Smooth, seeded noise in three dimensions. It uses plain arithmetic alone, so it is the same on every machine. */
record Noise(int seed) {

    /** From -1 to 1, with features about one unit across. */
    float at(float x, float y, float z) {
        int cellX = (int) Math.floor(x);
        int cellY = (int) Math.floor(y);
        int cellZ = (int) Math.floor(z);
        float u = ease(x - (float) cellX);
        float v = ease(y - (float) cellY);
        float w = ease(z - (float) cellZ);
        float near = mix(edge(cellX, cellY, cellZ, u), edge(cellX, cellY + 1, cellZ, u), v);
        float far = mix(edge(cellX, cellY, cellZ + 1, u), edge(cellX, cellY + 1, cellZ + 1, u), v);
        return mix(near, far, w);
    }

    /** Layers of noise, each twice as fine and about half as strong as the last. */
    float layered(Vector3fc point, float frequency, int layers) {
        float x = point.x() * frequency;
        float y = point.y() * frequency;
        float z = point.z() * frequency;
        float sum = 0;
        float weight = 1;
        for (int layer = 0; layer < layers; layer++) {
            sum += weight * at(x, y, z);
            weight *= 0.52f;
            // Each layer is turned as well, or their lattices would line up and show.
            float nextX = 1.6f * y + 1.2f * z + 3.1f;
            float nextY = -1.6f * x + 0.72f * y - 0.96f * z;
            z = -1.2f * x - 0.96f * y + 1.28f * z;
            x = nextX;
            y = nextY;
        }
        return sum;
    }

    private float edge(int x, int y, int z, float along) {
        return mix(corner(x, y, z), corner(x + 1, y, z), along);
    }

    private float corner(int x, int y, int z) {
        int bits = seed + x * 0x27D4EB2F + y * 0x165667B1 + z * 0x3C6EF35F;
        bits = (bits ^ bits >>> 15) * 0x2C1B3C6D;
        bits = (bits ^ bits >>> 13) * 0x297A2D39;
        return (float) bits * 0x1p-31f;
    }

    static float ease(float t) {
        return t * t * (3 - 2 * t);
    }

    static float mix(float from, float to, float share) {
        return from + (to - from) * share;
    }
}
