package dev.kuiper.render.draw.internal.scene;

import dev.kuiper.render.draw.internal.resources.Packing;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;

/**
 * The CPU's copy of a field's instances, bit for bit as {@code Instance} in {@code shaders/field.glsl}. The CPU reads
 * back the rounded values, so that it culls and collides with exactly what the GPU draws.
 */
public final class Instances {
    public static final int BYTES = 32;

    // Offsets in 32-bit words.
    static final int POSITION = 0;
    static final int COLOR = 3;
    static final int ROTATION = 4;
    static final int SCALE_XY = 6;
    static final int SCALE_Z_AND_MODEL = 7;
    private static final int WORDS = BYTES / Integer.BYTES;

    private final int[] words;

    /** White instances of model 0, at the origin, unturned and of unit size. */
    Instances(int count) {
        words = new int[Math.multiplyExact(count, WORDS)];
        Quaternionf identity = new Quaternionf();
        for (int id = 0; id < count; id++) {
            shape(id, 0, identity, 1, 1, 1);
            words[id * WORDS + COLOR] = -1;
        }
    }

    void position(int id, float x, float y, float z) {
        words[id * WORDS + POSITION] = Float.floatToRawIntBits(x);
        words[id * WORDS + POSITION + 1] = Float.floatToRawIntBits(y);
        words[id * WORDS + POSITION + 2] = Float.floatToRawIntBits(z);
    }

    void shape(int id, int model, Quaternionfc rotation, float scaleX, float scaleY, float scaleZ) {
        float length = (float) Math.sqrt(rotation.lengthSquared());
        if (!(length > 0 && Float.isFinite(length))) {
            throw new IllegalArgumentException("not a rotation: " + rotation);
        }
        int scaleXy = Half.encode(scaleX) | Half.encode(scaleY) << 16;
        int scaleZAndModel = Half.encode(scaleZ) | model << 16;
        words[id * WORDS + ROTATION] = Packing.snorms(rotation.x() / length, rotation.y() / length);
        words[id * WORDS + ROTATION + 1] = Packing.snorms(rotation.z() / length, rotation.w() / length);
        words[id * WORDS + SCALE_XY] = scaleXy;
        words[id * WORDS + SCALE_Z_AND_MODEL] = scaleZAndModel;
    }

    /** For an instance with an exact transform, which needs no rotation here: its bounding radius takes that place. */
    void bound(int id, int model, float radius, float stretch) {
        // A half holds 11 bits, and the stretch must not be rounded down.
        int half = Half.encode(Math.max(Half.SMALLEST, stretch * (1 + 0x1p-10f)));
        words[id * WORDS + ROTATION] = Float.floatToRawIntBits(radius);
        words[id * WORDS + SCALE_XY] = half | half << 16;
        words[id * WORDS + SCALE_Z_AND_MODEL] = half | model << 16;
    }

    void color(int id, int rgb) {
        words[id * WORDS + COLOR] = (words[id * WORDS + COLOR] & 0xFF000000) | Packing.rgba(rgb & 0xFFFFFF);
    }

    /** It is kept in the colour's alpha, counting down so that phase 0 is opaque. */
    void phase(int id, float share) {
        words[id * WORDS + COLOR] = (words[id * WORDS + COLOR] & 0xFFFFFF) | ~Math.round(256 * share) << 24;
    }

    public float x(int id) {
        return Float.intBitsToFloat(words[id * WORDS + POSITION]);
    }

    public float y(int id) {
        return Float.intBitsToFloat(words[id * WORDS + POSITION + 1]);
    }

    public float z(int id) {
        return Float.intBitsToFloat(words[id * WORDS + POSITION + 2]);
    }

    public int model(int id) {
        return words[id * WORDS + SCALE_Z_AND_MODEL] >>> 16;
    }

    Quaterniond rotation(int id, Quaterniond result) {
        int xy = words[id * WORDS + ROTATION];
        int zw = words[id * WORDS + ROTATION + 1];
        double x = (short) xy;
        double y = xy >> 16;
        double z = (short) zw;
        double w = zw >> 16;
        double length = Math.sqrt(x * x + y * y + z * z + w * w);
        return result.set(x / length, y / length, z / length, w / length);
    }

    Vector3d scale(int id, Vector3d result) {
        int xy = words[id * WORDS + SCALE_XY];
        return result.set(Half.decode(xy), Half.decode(xy >>> 16), Half.decode(words[id * WORDS + SCALE_Z_AND_MODEL]));
    }

    public float largestScale(int id) {
        // Positive halves are ordered as their bits are.
        int xy = words[id * WORDS + SCALE_XY];
        return Half.decode(Math.max(Math.max(xy & 0xFFFF, xy >>> 16), words[id * WORDS + SCALE_Z_AND_MODEL] & 0xFFFF));
    }

    int[] words() {
        return words;
    }
}
