package dev.kuiper.samples.asteroids;

import java.util.SplittableRandom;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** One rock's surface, as a height over the unit sphere: a lump with flat breaks, craters and grit. */
final class RockShape {
    private static final int BREAKS = 9;
    private static final int CRATERS = 42;

    private final Noise noise;
    private final Vector3fc stretch;
    private final Vector4f[] breaks = new Vector4f[BREAKS];
    private final Vector4f[] craters = new Vector4f[CRATERS];

    RockShape(SplittableRandom random) {
        noise = new Noise(random.nextInt());
        stretch = new Vector3f(1, 0.62f + 0.3f * random.nextFloat(), 0.7f + 0.3f * random.nextFloat());
        for (int i = 0; i < BREAKS; i++) {
            breaks[i] = new Vector4f(direction(random), 0.72f + 0.22f * random.nextFloat());
        }
        for (int i = 0; i < CRATERS; i++) {
            float size = random.nextFloat();
            craters[i] = new Vector4f(direction(random), 0.06f + 0.36f * size * size * size * size);
        }
    }

    private static Vector3f direction(SplittableRandom random) {
        Vector3f point = new Vector3f();
        do {
            point.set(random.nextFloat(), random.nextFloat(), random.nextFloat())
                    .mul(2)
                    .sub(1, 1, 1);
        } while (point.lengthSquared() > 1 || point.lengthSquared() < 0.01f);
        return point.normalize();
    }

    /** The point of the surface in a direction of unit length, given the relief there. */
    Vector3f point(Vector3fc direction, float relief) {
        float height = 1 + 0.2f * noise.layered(direction, 1.2f, 2);
        for (Vector4f plane : breaks) {
            float facing = direction.dot(plane.x, plane.y, plane.z);
            if (facing > 0.4f) {
                height = softMin(height, plane.w / facing);
            }
        }
        return direction.mul(height + relief, new Vector3f()).mul(stretch);
    }

    /** The small features: below 0 in hollows and above it on rims. */
    float relief(Vector3fc direction) {
        float grit = noise.layered(direction, 4, 5);
        float relief = 0.03f * grit;
        for (Vector4f crater : craters) {
            float squared = direction.distanceSquared(crater.x, crater.y, crater.z) / (crater.w * crater.w);
            if (squared < 2.2f) {
                float across = (float) Math.sqrt(squared) + 0.07f * grit;
                float bowl = across < 1 ? across * across - 1 : 0;
                float rim = Noise.ease(Math.max(0, 1 - Math.abs(across - 1) / 0.33f));
                relief += crater.w * (0.26f * bowl + 0.06f * rim);
            }
        }
        return relief;
    }

    /** From 0 to 1: how far the ground is towards its second mineral. */
    float vein(Vector3fc direction) {
        return Noise.ease(Math.max(0, Math.min(1, 0.45f + 0.6f * noise.layered(direction, -2.3f, 4))));
    }

    private static float softMin(float a, float b) {
        float overlap = Math.max(0, 0.08f - Math.abs(a - b));
        return Math.min(a, b) - overlap * overlap / 0.32f;
    }
}
