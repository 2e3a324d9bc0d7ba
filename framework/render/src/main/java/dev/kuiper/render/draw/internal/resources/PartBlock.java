package dev.kuiper.render.draw.internal.resources;

import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.model.Material;
import java.nio.ByteBuffer;
import org.joml.Matrix3f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.lwjgl.BufferUtils;

/** Writes the push constants of {@code shaders/part.glsl}. */
public final class PartBlock {
    private final ByteBuffer bytes = BufferUtils.createByteBuffer(Pipeline.PUSH_BYTES);
    private final Matrix3f normals = new Matrix3f();
    private final Vector3f row = new Vector3f();

    /** The constants of one part. The buffer is valid until the next call. */
    public ByteBuffer of(Matrix4fc matrix, Material material, float cutoff) {
        bytes.clear();
        for (int i = 0; i < 3; i++) {
            Packing.put(bytes, matrix.getRow(i, row), matrix.get(3, i));
        }
        // The cofactors turn normals as the inverse transpose does, and exist for a flattened part too. They are scaled
        // so that a model in millimetres or in kilometres neither underflows nor overflows in the shader.
        normals.set(matrix).scale(1 / Math.max(matrix.getScale(row).length(), Float.MIN_NORMAL));
        float sign = normals.determinant() < 0 ? -1 : 1;
        normals.cofactor().scale(sign);
        for (int i = 0; i < 3; i++) {
            Packing.put(bytes, normals.getColumn(i, row), 0);
        }
        Packing.put(bytes, material.color(), cutoff);
        Packing.put(bytes, material.glow(), material.specular());
        return bytes.flip();
    }
}
