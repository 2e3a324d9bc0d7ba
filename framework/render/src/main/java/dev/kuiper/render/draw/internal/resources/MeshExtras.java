package dev.kuiper.render.draw.internal.resources;

import static dev.kuiper.render.model.Deformation.BONES_A_VERTEX;
import static org.joml.Math.clamp;

import dev.kuiper.render.Failure;
import dev.kuiper.render.gpu.Adapter;
import dev.kuiper.render.model.Deformation;
import dev.kuiper.render.model.Mesh;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;

/** Writes the {@code MeshExtras} block of {@code shaders/animation.glsl}: a mesh's second coordinates, skin and morph targets. */
final class MeshExtras {
    private static final int WORD = 16;

    /** It is staged through one {@code ByteBuffer}. */
    private static final long MOST_BYTES = 1 << 30;

    /** A vertex names its bones in 16 bits each. */
    private static final int MOST_BONES = 1 << 16;

    private MeshExtras() {}

    /** The size of the block. One that a device cannot bind is refused. */
    static long bytes(Mesh mesh, String model, Adapter adapter) {
        Deformation bending = mesh.deformation();
        if (bending != null && bending.skin() != null && bending.skin().bones().size() > MOST_BONES) {
            throw Failure.ofInput(String.format(
                    Locale.ROOT,
                    "%s has a skin of %,d bones, and the most is %,d.",
                    model,
                    bending.skin().bones().size(),
                    MOST_BONES));
        }
        int morphs = bending == null ? 0 : bending.morphs().size();
        long bytes = WORD * (1 + (3L + morphs) * mesh.vertices());
        long most = Math.min(MOST_BYTES, Integer.toUnsignedLong(adapter.limits().maxStorageBufferRange()));
        if (bytes > most) {
            throw Failure.ofInput(String.format(
                    Locale.ROOT,
                    "%s has a mesh of %,d vertices with %s, which needs %d MiB. This device allows %d MiB, so split the mesh.",
                    model,
                    mesh.vertices(),
                    bending == null ? "second coordinates" : morphs == 0 ? "a skin" : morphs + " morph targets",
                    (bytes + (1 << 20) - 1) >> 20,
                    most >> 20));
        }
        return bytes;
    }

    static void write(Mesh mesh, int firstVertex, ByteBuffer out) {
        Deformation bending = mesh.deformation();
        List<Deformation.Morph> morphs = bending == null ? List.of() : bending.morphs();
        Deformation.Skin skin = bending == null ? null : bending.skin();
        out.putInt(firstVertex).putInt(mesh.vertices()).putInt(morphs.size()).putInt(0);
        for (int v = 0; v < mesh.vertices(); v++) {
            put(out, bending == null ? mesh.positions() : bending.positions(), v)
                    .putFloat(mesh.secondUvs()[2 * v]);
            put(out, bending == null ? mesh.normals() : bending.normals(), v).putFloat(mesh.secondUvs()[2 * v + 1]);
            for (int i = 0; i < BONES_A_VERTEX; i++) {
                out.putShort((short) (skin == null ? 0 : skin.holders()[BONES_A_VERTEX * v + i]));
            }
            for (int i = 0; i < BONES_A_VERTEX; i++) {
                out.putShort((short)
                        (skin == null ? 0 : Math.round(65_535 * clamp(0, 1, skin.weights()[BONES_A_VERTEX * v + i]))));
            }
        }
        for (Deformation.Morph morph : morphs) {
            for (int v = 0; v < mesh.vertices(); v++) {
                put(out, morph.positions(), v);
                // One unit normal is at most 2 from another.
                for (int axis = 0; axis < 3; axis++) {
                    out.put((byte) Math.round(127 * clamp(-1, 1, morph.normals()[3 * v + axis] / 2)));
                }
                out.put((byte) 0);
            }
        }
    }

    private static ByteBuffer put(ByteBuffer out, float[] xyz, int vertex) {
        return out.putFloat(xyz[3 * vertex]).putFloat(xyz[3 * vertex + 1]).putFloat(xyz[3 * vertex + 2]);
    }
}
