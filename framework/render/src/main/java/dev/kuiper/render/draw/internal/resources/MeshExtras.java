package dev.kuiper.render.draw.internal.resources;

import java.nio.ByteBuffer;
import dev.kuiper.render.model.Deformation;
import dev.kuiper.render.Failure;
import java.util.List;
import java.util.Locale;
import dev.kuiper.render.model.Mesh;

import static dev.kuiper.render.model.Deformation.BONES_A_VERTEX;
import static org.joml.Math.clamp;

/** Writes the {@code MeshExtras} block of {@code shaders/animation.glsl}: a mesh's second coordinates, skin and morph targets. */
final class MeshExtras {
    private static final int WORD = 16;

    /** The largest storage buffer that every device can bind. */
    private static final long MOST_BYTES = 1 << 27;

    private MeshExtras() {}

    static long bytes(Mesh mesh, String model) {
        Deformation bending = mesh.deformation();
        int morphs = bending == null ? 0 : bending.morphs().size();
        long bytes = WORD * (1 + (3L + morphs) * mesh.vertices());
        if (bytes > MOST_BYTES) {
            throw Failure.ofInput(String.format(Locale.ROOT,
                    "%s has a mesh of %,d vertices with %d morph targets, which needs %d MiB to animate. The most is %d MiB, so split the mesh.",
                    model, mesh.vertices(), morphs, bytes >> 20, MOST_BYTES >> 20));
        }
        return bytes;
    }

    static void write(Mesh mesh, int firstVertex, ByteBuffer out) {
        Deformation bending = mesh.deformation();
        List<Deformation.Morph> morphs = bending == null ? List.of() : bending.morphs();
        Deformation.Skin skin = bending == null ? null : bending.skin();
        out.putInt(firstVertex).putInt(mesh.vertices()).putInt(morphs.size()).putInt(0);
        for (int v = 0; v < mesh.vertices(); v++) {
            put(out, bending == null ? mesh.positions() : bending.positions(), v).putFloat(mesh.secondUvs()[2 * v]);
            put(out, bending == null ? mesh.normals() : bending.normals(), v).putFloat(mesh.secondUvs()[2 * v + 1]);
            for (int i = 0; i < BONES_A_VERTEX; i++) {
                out.putShort((short) (skin == null ? 0 : skin.holders()[BONES_A_VERTEX * v + i]));
            }
            for (int i = 0; i < BONES_A_VERTEX; i++) {
                out.putShort((short) (skin == null ? 0 : Math.round(65_535 * clamp(0, 1, skin.weights()[BONES_A_VERTEX * v + i]))));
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
