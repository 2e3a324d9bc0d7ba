package dev.kuiper.render.model.internal.geometry;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memAllocFloat;
import static org.lwjgl.system.MemoryUtil.memAllocInt;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_generatePositionRemap;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_generateVertexRemapMulti;

import dev.kuiper.render.model.Mesh;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.meshoptimizer.MeshoptStream;

/** Finds equal vertices with meshoptimizer, in linear time. Zeros of either sign are equal. */
public final class VertexRemap {
    /** A position, a normal, texture coordinates and a colour. */
    private static final int VERTEX_BYTES = (3 + 3 + 2) * Float.BYTES + Integer.BYTES;

    private VertexRemap() {}

    /** For each vertex, the first one at the same position. */
    public static int[] byPosition(float[] positions) {
        int[] first = new int[positions.length / 3];
        FloatBuffer xyz = memAllocFloat(positions.length).put(0, positions);
        IntBuffer remap = null;
        try {
            remap = memAllocInt(first.length);
            meshopt_generatePositionRemap(remap, xyz, first.length, 3 * Float.BYTES);
            remap.get(0, first);
            return first;
        } finally {
            memFree(remap);
            memFree(xyz);
        }
    }

    /** For each vertex, the next one at the same position, in a ring that leads back to it, from {@link #byPosition}. */
    public static int[] rings(int[] first) {
        int[] next = new int[first.length];
        for (int v = 0; v < next.length; v++) {
            next[v] = first[v] == v ? v : next[first[v]];
            next[first[v]] = v;
        }
        return next;
    }

    /** The same triangles, with each distinct vertex once, in the order of first use. Unused vertices are dropped. */
    public static Mesh welded(Mesh mesh) {
        int[] remap = new int[mesh.vertices()];
        int[] kept = new int[generateRemap(mesh, remap)];
        // Backwards, so that the first of equal vertices is the one that is kept.
        for (int v = remap.length - 1; v >= 0; v--) {
            if (remap[v] >= 0) {
                kept[remap[v]] = v;
            }
        }
        return select(
                mesh, kept, Arrays.stream(mesh.indices()).map(v -> remap[v]).toArray());
    }

    /** Stores each vertex's new index, or -1 if it is unused, and returns how many distinct vertices are used. */
    private static int generateRemap(Mesh mesh, int[] remap) {
        int count = remap.length;
        // The attributes lie one after another, so that each is one bulk copy.
        ByteBuffer vertices = memAlloc(Math.multiplyExact(count, VERTEX_BYTES));
        IntBuffer indices = null;
        IntBuffer result = null;
        try (MemoryStack stack = stackPush()) {
            MeshoptStream.Buffer streams = MeshoptStream.malloc(4, stack);
            for (float[] values : List.of(mesh.positions(), mesh.normals(), mesh.uvs())) {
                vertices.asFloatBuffer().put(withoutNegativeZeros(values));
                addStream(streams, vertices, count, values.length / count * Float.BYTES);
            }
            vertices.asIntBuffer().put(mesh.colors());
            addStream(streams, vertices, count, Integer.BYTES);
            indices = memAllocInt(mesh.indices().length).put(0, mesh.indices());
            result = memAllocInt(count);
            long distinct = meshopt_generateVertexRemapMulti(result, indices, count, streams.flip());
            result.get(0, remap);
            return (int) distinct;
        } finally {
            memFree(result);
            memFree(indices);
            memFree(vertices.clear());
        }
    }

    /** Describes the attribute at the position of {@code vertices}, and moves past it. */
    private static void addStream(MeshoptStream.Buffer streams, ByteBuffer vertices, int count, int bytesEach) {
        streams.get().data(vertices).size(bytesEach).stride(bytesEach);
        vertices.position(vertices.position() + count * bytesEach);
    }

    /** meshoptimizer compares bytes, and adding zero turns -0 into 0. */
    private static float[] withoutNegativeZeros(float[] values) {
        float[] copy = new float[values.length];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = values[i] + 0f;
        }
        return copy;
    }

    /** A mesh of copies of the given vertices, with new triangles over those. */
    static Mesh select(Mesh mesh, int[] vertices, int[] indices) {
        return new Mesh(
                gather(mesh.positions(), 3, vertices),
                gather(mesh.normals(), 3, vertices),
                gather(mesh.uvs(), 2, vertices),
                Arrays.stream(vertices).map(v -> mesh.colors()[v]).toArray(),
                indices);
    }

    private static float[] gather(float[] values, int width, int[] vertices) {
        float[] gathered = new float[width * vertices.length];
        for (int v = 0; v < vertices.length; v++) {
            System.arraycopy(values, width * vertices[v], gathered, width * v, width);
        }
        return gathered;
    }
}
