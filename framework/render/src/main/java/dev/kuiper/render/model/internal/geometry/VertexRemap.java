package dev.kuiper.render.model.internal.geometry;

import dev.kuiper.render.model.Deformation;
import java.util.function.IntUnaryOperator;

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
    /** A position, a normal, texture coordinates, a colour, and a fingerprint of the rest. */
    private static final int VERTEX_BYTES = (3 + 3 + 2) * Float.BYTES + Integer.BYTES + Long.BYTES;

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
            MeshoptStream.Buffer streams = MeshoptStream.malloc(5, stack);
            for (float[] values : List.of(mesh.positions(), mesh.normals(), mesh.uvs())) {
                vertices.asFloatBuffer().put(withoutNegativeZeros(values));
                addStream(streams, vertices, count, values.length / count * Float.BYTES);
            }
            vertices.asIntBuffer().put(mesh.colors());
            addStream(streams, vertices, count, Integer.BYTES);
            if (mesh.deformation() != null || mesh.secondUvs() != mesh.uvs()) {
                vertices.asLongBuffer().put(fingerprints(mesh));
                addStream(streams, vertices, count, Long.BYTES);
            }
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

/** Hashes each vertex's second uvs, bones and morph targets, which may be more than meshoptimizer can compare. */
    private static long[] fingerprints(Mesh mesh) {
        long[] hashes = new long[mesh.vertices()];
        mix(hashes, mesh.secondUvs());
        Deformation bending = mesh.deformation();
        if (bending != null) {
            for (Deformation.Morph morph : bending.morphs()) {
                mix(hashes, morph.positions());
                mix(hashes, morph.normals());
            }
            Deformation.Skin skin = bending.skin();
            if (skin != null) {
                mix(hashes, skin.weights());
                mix(hashes, skin.holders().length, i -> skin.holders()[i]);
            }
        }
        return hashes;
    }

    private static void mix(long[] hashes, float[] values) {
        mix(hashes, values.length, i -> Float.floatToIntBits(values[i] + 0f));
    }

    private static void mix(long[] hashes, int length, IntUnaryOperator bits) {
        int width = length / hashes.length;
        for (int i = 0; i < length; i++) {
            long hash = (hashes[i / width] + bits.applyAsInt(i) + 1) * 0x9E3779B97F4A7C15L;
            hashes[i / width] = hash ^ (hash >>> 29);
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
        Mesh chosen = new Mesh(
                gather(mesh.positions(), 3, vertices),
                gather(mesh.normals(), 3, vertices),
                gather(mesh.uvs(), 2, vertices),
                gather(mesh.colors(), 1, vertices),
                indices);
        if (mesh.secondUvs() != mesh.uvs()) {
            chosen = chosen.withSecondUvs(gather(mesh.secondUvs(), 2, vertices));
        }
        Deformation bending = mesh.deformation();
        if (bending == null) {
            return chosen;
        }
        Deformation.Skin skin = bending.skin();
        // A mesh that is not yet bent shares these arrays, so that its normals are made and mended once.
        return chosen.withDeformation(new Deformation(
                bending.positions() == mesh.positions() ? chosen.positions() : gather(bending.positions(), 3, vertices),
                bending.normals() == mesh.normals() ? chosen.normals() : gather(bending.normals(), 3, vertices),
                bending.morphs().stream()
                        .map(morph -> new Deformation.Morph(
                                gather(morph.positions(), 3, vertices),
                                gather(morph.normals(), 3, vertices),
                                morph.restWeight()))
                        .toList(),
                skin == null
                        ? null
                        : new Deformation.Skin(
                                skin.bones(),
                                gather(skin.holders(), Deformation.BONES_A_VERTEX, vertices),
                                gather(skin.weights(), Deformation.BONES_A_VERTEX, vertices))));
    }

    /** A rigid mesh of the same triangles, with other positions and normals. */
    public static Mesh reshaped(Mesh mesh, float[] positions, float[] normals) {
        Mesh other = new Mesh(positions, normals, mesh.uvs(), mesh.colors(), mesh.indices());
        return mesh.secondUvs() == mesh.uvs() ? other : other.withSecondUvs(mesh.secondUvs());
    }

    private static int[] gather(int[] values, int width, int[] vertices) {
        int[] gathered = new int[width * vertices.length];
        for (int i = 0; i < gathered.length; i++) {
            gathered[i] = values[width * vertices[i / width] + i % width];
        }
        return gathered;
    }

    private static float[] gather(float[] values, int width, int[] vertices) {
        float[] gathered = new float[width * vertices.length];
        for (int v = 0; v < vertices.length; v++) {
            System.arraycopy(values, width * vertices[v], gathered, width * v, width);
        }
        return gathered;
    }
}
