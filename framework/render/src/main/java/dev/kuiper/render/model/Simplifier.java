package dev.kuiper.render.model;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memAllocFloat;
import static org.lwjgl.system.MemoryUtil.memAllocInt;
import static org.lwjgl.system.MemoryUtil.memCalloc;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_SimplifyErrorAbsolute;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_SimplifyPermissive;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_SimplifyVertex_Protect;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_optimizeVertexCache;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_simplifyWithAttributes;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.system.MemoryStack;

/** Makes a mesh's levels of detail with meshoptimizer, each with about half the triangles of the one before. */
final class Simplifier {
    private static final int FEWEST_TRIANGLES = 8;

    /** A level that keeps more of its parent than this is not worth a draw call of its own. */
    private static final float MOST_KEPT = 0.85f;

    /** How much a changed normal counts, beside a moved position. It keeps hard edges from smearing. */
    private static final float NORMAL_WEIGHT = 0.1f;

    private static final int STRIDE = 3 * Float.BYTES;

    private Simplifier() {}

    static List<Mesh.Level> levelsOf(Mesh mesh) {
        FloatBuffer positions =
                memAllocFloat(mesh.positions().length).put(mesh.positions()).flip();
        FloatBuffer normals =
                memAllocFloat(mesh.normals().length).put(mesh.normals()).flip();
        IntBuffer indices =
                memAllocInt(mesh.indices().length).put(mesh.indices()).flip();
        ByteBuffer seams = memCalloc(mesh.vertices());
        try (MemoryStack stack = stackPush()) {
            markSeams(mesh, seams);
            FloatBuffer weights = stack.floats(NORMAL_WEIGHT, NORMAL_WEIGHT, NORMAL_WEIGHT);
            FloatBuffer stepError = stack.floats(0);
            List<Mesh.Level> levels = new ArrayList<>(List.of(level(mesh, indices, 0)));
            float error = 0;
            while (indices.limit() / 3 >= 2 * FEWEST_TRIANGLES) {
                int before = indices.limit();
                int options = meshopt_SimplifyErrorAbsolute | meshopt_SimplifyPermissive;
                long after = meshopt_simplifyWithAttributes(
                        indices,
                        indices,
                        positions,
                        mesh.vertices(),
                        STRIDE,
                        normals,
                        STRIDE,
                        weights,
                        seams,
                        before / 6 * 3L,
                        mesh.sphere().radius(),
                        options,
                        stepError);
                if (after == 0 || after > before * MOST_KEPT) {
                    break;
                }
                // Each level is made from the one before. Their errors lie in unrelated places, so they add in squares.
                error = (float) StrictMath.hypot(error, stepError.get(0));
                levels.add(level(mesh, indices.limit((int) after), error));
            }
            return List.copyOf(levels);
        } finally {
            memFree(positions);
            memFree(normals);
            memFree(indices);
            memFree(seams);
        }
    }

    private static Mesh.Level level(Mesh mesh, IntBuffer indices, float error) {
        meshopt_optimizeVertexCache(indices, indices, mesh.vertices());
        int[] ordered = new int[indices.limit()];
        indices.get(0, ordered);
        return new Mesh.Level(ordered, error);
    }

    /** Protects the vertices that share a position but not a texture coordinate or colour, so seams stay seams. */
    private static void markSeams(Mesh mesh, ByteBuffer seams) {
        record Position(float x, float y, float z) {}
        Map<Position, Integer> firstAt = new HashMap<>();
        float[] xyz = mesh.positions();
        float[] uvs = mesh.uvs();
        for (int vertex = 0; vertex < mesh.vertices(); vertex++) {
            Integer twin = firstAt.putIfAbsent(
                    new Position(xyz[3 * vertex], xyz[3 * vertex + 1], xyz[3 * vertex + 2]), vertex);
            if (twin != null
                    && (uvs[2 * twin] != uvs[2 * vertex]
                            || uvs[2 * twin + 1] != uvs[2 * vertex + 1]
                            || mesh.colors()[twin] != mesh.colors()[vertex])) {
                seams.put(vertex, (byte) meshopt_SimplifyVertex_Protect);
            }
        }
    }
}
