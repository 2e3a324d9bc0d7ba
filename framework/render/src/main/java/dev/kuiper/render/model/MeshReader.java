package dev.kuiper.render.model;

import static org.lwjgl.assimp.Assimp.AI_MAX_NUMBER_OF_TEXTURECOORDS;
import static org.lwjgl.system.MemoryUtil.memFloatBuffer;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Optional;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIVector3D;

/** Copies the triangles of one of Assimp's meshes, with only the vertices that they use. */
final class MeshReader {
    /** Squares of coordinates must fit a float. */
    private static final float LARGEST = 1e18f;

    private MeshReader() {}

    static boolean isUsable(float coordinate) {
        return Math.abs(coordinate) <= LARGEST;
    }

    /** The mesh, unless it has no triangles. */
    static Optional<Mesh> read(AIMesh source, MaterialReader.Look look, boolean linearColors, @Nullable Skin skin) {
        int count = source.mNumVertices();
        int[] indices = triangles(source);
        if (indices.length == 0) {
            return Optional.empty();
        }
        float[] positions = floats(source.mVertices().address(), 3 * count);
        AIVector3D.Buffer given = source.mNormals();
        float[] normals = given == null ? new float[3 * count] : floats(given.address(), 3 * count);
        if (skin != null) {
            skin.apply(positions, normals);
        }
        int[] used = renumber(indices, count);
        positions = gather(positions, used);
        normals = gather(normals, used);
        for (float coordinate : positions) {
            if (!isUsable(coordinate)) {
                throw Refusal.notFinite("a position is");
            }
        }
        Normals.mend(positions, normals, indices);
        return Optional.of(
                new Mesh(positions, normals, uvs(source, look, used), colors(source, linearColors, used), indices));
    }

    private static int[] triangles(AIMesh source) {
        int[] indices = new int[3 * source.mNumFaces()];
        int next = 0;
        long face = indices.length == 0 ? 0 : source.mFaces().address();
        for (int f = 0; f < indices.length / 3; f++, face += AIFace.SIZEOF) {
            if (AIFace.nmNumIndices(face) == 3) {
                AIFace.nmIndices(face).get(indices, next, 3);
                next += 3;
            }
        }
        int count = source.mNumVertices();
        if (Arrays.stream(indices, 0, next).anyMatch(index -> index < 0 || index >= count)) {
            throw Refusal.truncated("a face uses a vertex that is not there");
        }
        return Arrays.copyOf(indices, next);
    }

    /** Numbers the vertices in the order of their first use, and returns their old numbers. */
    private static int[] renumber(int[] indices, int count) {
        int[] numbers = new int[count];
        Arrays.fill(numbers, -1);
        int[] used = new int[count];
        int next = 0;
        for (int i = 0; i < indices.length; i++) {
            if (numbers[indices[i]] < 0) {
                used[next] = indices[i];
                numbers[indices[i]] = next++;
            }
            indices[i] = numbers[indices[i]];
        }
        return Arrays.copyOf(used, next);
    }

    private static float[] floats(long address, int count) {
        float[] floats = new float[count];
        memFloatBuffer(address, count).get(floats);
        return floats;
    }

    private static float[] gather(float[] xyz, int[] used) {
        float[] gathered = new float[3 * used.length];
        for (int v = 0; v < used.length; v++) {
            System.arraycopy(xyz, 3 * used[v], gathered, 3 * v, 3);
        }
        return gathered;
    }

    private static float[] uvs(AIMesh source, MaterialReader.Look look, int[] used) {
        float[] uvs = new float[2 * used.length];
        AIVector3D.Buffer channel = source.mTextureCoords(look.channel());
        for (int other = 0; channel == null && other < AI_MAX_NUMBER_OF_TEXTURECOORDS; other++) {
            channel = source.mTextureCoords(other);
        }
        if (channel == null) {
            return uvs;
        }
        FloatBuffer uvw = memFloatBuffer(channel.address(), 3 * source.mNumVertices());
        Vector2f uv = new Vector2f();
        for (int v = 0; v < used.length; v++) {
            look.mapping().transformPosition(uv.set(uvw.get(3 * used[v]), uvw.get(3 * used[v] + 1)));
            if (uv.isFinite()) {
                uvs[2 * v] = uv.x;
                uvs[2 * v + 1] = uv.y;
            }
        }
        return uvs;
    }

    private static int[] colors(AIMesh source, boolean linear, int[] used) {
        int[] colors = new int[used.length];
        Arrays.fill(colors, 0xFFFFFFFF);
        AIColor4D.Buffer given = source.mColors(0);
        if (given != null) {
            FloatBuffer rgba = memFloatBuffer(given.address(), 4 * source.mNumVertices());
            for (int v = 0; v < used.length; v++) {
                int color = toByte(rgba.get(4 * used[v] + 3));
                for (int channel = 0; channel < 3; channel++) {
                    float value = rgba.get(4 * used[v] + channel);
                    color = color << 8 | toByte(linear ? Color.toSrgb(value) : value);
                }
                colors[v] = color;
            }
        }
        return colors;
    }

    private static int toByte(float channel) {
        return Math.round(255 * Math.max(0, Math.min(1, channel)));
    }
}
