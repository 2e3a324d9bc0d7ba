package dev.kuiper.render.model.internal.geometry;

import dev.kuiper.render.model.Mesh;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Finds the vertices that are alike, in linear time. */
public final class VertexRemap {
    private VertexRemap() {}

    /** For each vertex, the first one at the same position. */
    public static int[] inPosition(float[] positions) {
        return first(positions.length / 3, v -> hash(0, positions, 3, v), (a, b) -> same(positions, 3, a, b));
    }

    /** For each vertex, the next one at the same position, in a ring that leads back to it. */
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
        float[] positions = mesh.positions();
        float[] normals = mesh.normals();
        float[] uvs = mesh.uvs();
        int[] colors = mesh.colors();
        int[] first = first(
                mesh.vertices(),
                v -> hash(hash(hash(colors[v], positions, 3, v), normals, 3, v), uvs, 2, v),
                (a, b) -> same(positions, 3, a, b)
                        && same(normals, 3, a, b)
                        && same(uvs, 2, a, b)
                        && colors[a] == colors[b]);
        int[] numbers = new int[first.length];
        Arrays.fill(numbers, -1);
        int[] kept = new int[first.length];
        int[] indices = new int[mesh.indices().length];
        int count = 0;
        for (int i = 0; i < indices.length; i++) {
            int vertex = first[mesh.indices()[i]];
            if (numbers[vertex] < 0) {
                kept[count] = vertex;
                numbers[vertex] = count++;
            }
            indices[i] = numbers[vertex];
        }
        return select(mesh, Arrays.copyOf(kept, count), indices);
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

    private interface Likeness {
        boolean test(int a, int b);
    }

    private static int[] first(int count, IntUnaryOperator hash, Likeness alike) {
        int[] table = new int[Integer.highestOneBit(count + count / 2) * 2];
        Arrays.fill(table, -1);
        int mask = table.length - 1;
        int[] first = new int[count];
        for (int v = 0; v < count; v++) {
            int slot = hash.applyAsInt(v) & mask;
            while (table[slot] >= 0 && !alike.test(table[slot], v)) {
                slot = (slot + 1) & mask;
            }
            if (table[slot] < 0) {
                table[slot] = v;
            }
            first[v] = table[slot];
        }
        return first;
    }

    private static int hash(int seed, float[] values, int width, int vertex) {
        int hash = seed;
        for (int i = 0; i < width; i++) {
            hash = (int) (((hash ^ bits(values[width * vertex + i])) * 0x9E3779B97F4A7C15L) >>> 32);
        }
        return hash;
    }

    public static boolean same(float[] values, int width, int a, int b) {
        for (int i = 0; i < width; i++) {
            if (bits(values[width * a + i]) != bits(values[width * b + i])) {
                return false;
            }
        }
        return true;
    }

    /** Adding zero turns -0 into 0. */
    private static int bits(float value) {
        return Float.floatToRawIntBits(value + 0f);
    }
}
