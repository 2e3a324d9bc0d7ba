package dev.kuiper.render.model.internal.assimp;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryUtil.memGetAddress;

import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.lwjgl.assimp.AIBone;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIVertexWeight;

/** Stands a skinned mesh in its rest pose, where every bone has its node's own transform. */
final class RestPoseSkin {
    private final AIMesh mesh;
    private final Map<Long, Matrix4d> worlds;
    private final Matrix4d toNode;

    /**
     * The skin of a mesh at one node.
     *
     * @param worlds each node's transform to the model's space, by its address, since names repeat
     * @param nodeWorld that of the mesh's own node
     */
    RestPoseSkin(AIMesh mesh, Map<Long, Matrix4d> worlds, Matrix4d nodeWorld) {
        this.mesh = mesh;
        this.worlds = worlds;
        toNode = nodeWorld.invertAffine(new Matrix4d());
    }

    /** The addresses of the nodes that hold any of a mesh's vertices. */
    static LongStream bonesOf(AIMesh mesh) {
        return IntStream.range(0, mesh.mNumBones())
                .mapToObj(b -> AIBone.create(requireNonNull(mesh.mBones()).get(b)))
                .filter(bone ->
                        bone.mNumWeights() > 0 && bone.mWeights().stream().anyMatch(hold -> hold.mWeight() > 0))
                .mapToLong(bone -> memGetAddress(bone.address() + AIBone.MNODE));
    }

    /** Moves the vertices in place. One that no bone holds stays, and normals lose their unit length. */
    void apply(float[] positions, float[] normals) {
        if (!toNode.isFinite()) {
            return;
        }
        double[] weights = new double[positions.length / 3];
        double[] moved = new double[positions.length];
        double[] turned = new double[positions.length];
        Vector3d v = new Vector3d();
        for (int b = 0; b < mesh.mNumBones(); b++) {
            AIBone bone = AIBone.create(requireNonNull(mesh.mBones()).get(b));
            Matrix4d world = worlds.get(memGetAddress(bone.address() + AIBone.MNODE));
            if (world == null || bone.mNumWeights() == 0) {
                continue;
            }
            Matrix4d matrix = toNode.mul(world, new Matrix4d()).mul(SceneReader.matrix(bone.mOffsetMatrix()));
            Matrix4d turn = matrix.normal(new Matrix4d());
            for (AIVertexWeight hold : bone.mWeights()) {
                int at = 3 * hold.mVertexId();
                double weight = hold.mWeight();
                weights[hold.mVertexId()] += weight;
                add(
                        moved,
                        at,
                        matrix.transformPosition(v.set(positions[at], positions[at + 1], positions[at + 2])),
                        weight);
                add(turned, at, turn.transformDirection(v.set(normals[at], normals[at + 1], normals[at + 2])), weight);
            }
        }
        for (int i = 0; i < positions.length; i++) {
            if (weights[i / 3] > 0) {
                positions[i] = (float) (moved[i] / weights[i / 3]);
                normals[i] = (float) turned[i];
            }
        }
    }

    private static void add(double[] sums, int at, Vector3d v, double weight) {
        sums[at] += v.x * weight;
        sums[at + 1] += v.y * weight;
        sums[at + 2] += v.z * weight;
    }
}
