package dev.kuiper.render.model.internal.geometry;

import dev.kuiper.render.model.Deformation;
import java.util.function.IntFunction;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Bends a mesh on the CPU. It is the plain twin of the vertex shaders, and makes the rest pose. */
public final class Skinning {
    private Skinning() {}

    /**
     * Writes the positions and the normals, which may lose their unit length.
     *
     * @param weights one for each morph target, or null for those at rest; a target without one stays at rest
     * @param nodes for a skin, from each node's space to the one that is wanted. Without a skin, the space stays the mesh's.
     */
    public static void bend(
            Deformation bending,
            float @Nullable [] weights,
            IntFunction<Matrix4dc> nodes,
            float[] positions,
            float[] normals) {
        System.arraycopy(bending.positions(), 0, positions, 0, positions.length);
        System.arraycopy(bending.normals(), 0, normals, 0, normals.length);
        for (int target = 0; target < bending.morphs().size(); target++) {
            Deformation.Morph morph = bending.morphs().get(target);
            float weight = weights != null && target < weights.length ? weights[target] : morph.restWeight();
            for (int i = 0; weight != 0 && i < positions.length; i++) {
                positions[i] += weight * morph.positions()[i];
                normals[i] += weight * morph.normals()[i];
            }
        }
        Deformation.Skin skin = bending.skin();
        if (skin == null) {
            return;
        }
        Matrix4d[] palette = skin.bones().stream()
                .map(bone -> nodes.apply(bone.node()).mul(bone.inverseBind(), new Matrix4d()))
                .toArray(Matrix4d[]::new);
        Matrix4d blend = new Matrix4d();
        Matrix3d turn = new Matrix3d();
        Vector3d v = new Vector3d();
        for (int vertex = 0; vertex < positions.length / 3; vertex++) {
            blend.zero().m33(1);
            for (int i = Deformation.BONES_A_VERTEX * vertex; i < Deformation.BONES_A_VERTEX * (vertex + 1); i++) {
                blend.fma4x3(palette[skin.holders()[i]], skin.weights()[i]);
            }
            store(blend.transformPosition(Normals.load(positions, vertex, v)), positions, vertex);
            turn.set(blend).cofactor().transform(Normals.load(normals, vertex, v));
            store(v.length() > 0 ? v.normalize(blend.determinant3x3() < 0 ? -1 : 1) : v, normals, vertex);
        }
    }

    private static void store(Vector3d v, float[] array, int vertex) {
        array[3 * vertex] = (float) v.x;
        array[3 * vertex + 1] = (float) v.y;
        array[3 * vertex + 2] = (float) v.z;
    }
}
