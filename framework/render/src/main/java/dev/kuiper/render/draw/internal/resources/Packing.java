package dev.kuiper.render.draw.internal.resources;

import dev.kuiper.render.model.Color;
import java.nio.ByteBuffer;
import org.joml.Matrix4fc;
import org.joml.Vector3fc;

/** Packs values the way that vertex formats and GLSL's {@code unpack} functions read them. */
public final class Packing {
    private Packing() {}

    /** Two values from -1 to 1 in 16 bits each, the first in the low half. */
    public static int snorms(float low, float high) {
        return (Math.round(low * Short.MAX_VALUE) & 0xFFFF) | Math.round(high * Short.MAX_VALUE) << 16;
    }

    /** {@code 0xAARRGGBB} as the bytes R, G, B, A of a little-endian word. */
    public static int rgba(int argb) {
        return Integer.rotateRight(Integer.reverseBytes(argb), 8);
    }

    /** Appends a {@code vec4}. */
    public static void put(ByteBuffer out, Vector3fc xyz, float w) {
        out.putFloat(xyz.x()).putFloat(xyz.y()).putFloat(xyz.z()).putFloat(w);
    }

    /** Appends a {@code vec4}. */
    public static void put(ByteBuffer out, Color rgb, float w) {
        out.putFloat(rgb.red()).putFloat(rgb.green()).putFloat(rgb.blue()).putFloat(w);
    }

    /** Appends a {@code mat4}. */
    public static void put(ByteBuffer out, Matrix4fc matrix) {
        for (int column = 0; column < 4; column++) {
            for (int row = 0; row < 4; row++) {
                out.putFloat(matrix.get(column, row));
            }
        }
    }
}
