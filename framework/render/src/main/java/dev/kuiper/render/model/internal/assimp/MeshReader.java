package dev.kuiper.render.model.internal.assimp;

import static org.lwjgl.assimp.Assimp.AI_MAX_NUMBER_OF_TEXTURECOORDS;
import static org.lwjgl.system.MemoryUtil.memFloatBuffer;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.internal.formats.ModelFormat;
import dev.kuiper.render.model.internal.geometry.Normals;
import dev.kuiper.render.model.internal.geometry.VertexRemap;
import dev.kuiper.render.model.internal.source.BadModelException;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIVector3D;

/** Copies the triangles of one of Assimp's meshes, with only the vertices that they use. */
final class MeshReader {
    /** Squares of coordinates must fit a float. */
    private static final double LARGEST = 1e18;

    private final ModelFormat format;
    private final MaterialReader materials;

    /** A mesh with the material that its texture coordinates were made for. */
    record Surface(Mesh mesh, Material material) {}

    MeshReader(ModelFormat format, MaterialReader materials) {
        this.format = format;
        this.materials = materials;
    }

    static boolean isUsable(float coordinate) {
        return Math.abs(coordinate) <= LARGEST;
    }

    /** The mesh, unless it has no triangles. */
    Optional<Surface> read(AIMesh source, @Nullable RestPoseSkin skin) {
        int count = source.mNumVertices();
        int[] indices = triangles(source);
        if (indices.length == 0) {
            return Optional.empty();
        }
        float[] positions = floats(source.mVertices().address(), 3 * count);
        // STL has only the faces' normals, and many programs leave those zero.
        AIVector3D.Buffer given = format == ModelFormat.STL ? null : source.mNormals();
        float[] normals = given == null ? new float[3 * count] : floats(given.address(), 3 * count);
        if (skin != null) {
            skin.apply(positions, normals);
        }
        for (int i = 0; i < 3 * indices.length; i++) {
            if (!isUsable(positions[3 * indices[i / 3] + i % 3])) {
                throw BadModelException.notFinite("a position is");
            }
        }
        MaterialReader.Look look = materials.lookOf(source);
        float[] uvs = uvs(source, look);

        Mesh mesh = new Mesh(positions, normals, uvs, colors(source), indices);
        if (given == null) {
            mesh = Normals.creased(mesh);
        }
        Normals.mend(mesh);
        return Optional.of(new Surface(VertexRemap.welded(mesh), look.material()));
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
            throw BadModelException.truncated("a face uses a vertex that is not there");
        }
        return Arrays.copyOf(indices, next);
    }

    private static float[] floats(long address, int count) {
        float[] floats = new float[count];
        memFloatBuffer(address, count).get(floats);
        return floats;
    }

    private static float[] uvs(AIMesh source, MaterialReader.Look look) {
        float[] uvs = new float[2 * source.mNumVertices()];
        AIVector3D.Buffer channel = source.mTextureCoords(look.channel());
        for (int other = 0; channel == null && other < AI_MAX_NUMBER_OF_TEXTURECOORDS; other++) {
            channel = source.mTextureCoords(other);
        }
        if (channel == null || look.material().texture() == null) {
            return uvs;
        }
        FloatBuffer uvw = memFloatBuffer(channel.address(), 3 * source.mNumVertices());
        Vector2f uv = new Vector2f();
        for (int v = 0; v < uvs.length / 2; v++) {
            look.mapping().transformPosition(uv.set(uvw.get(3 * v), uvw.get(3 * v + 1)));
            if (uv.isFinite()) {
                uvs[2 * v] = uv.x;
                uvs[2 * v + 1] = uv.y;
            }
        }
        return uvs;
    }

    private int[] colors(AIMesh source) {
        int[] colors = new int[source.mNumVertices()];
        Arrays.fill(colors, 0xFFFFFFFF);
        AIColor4D.Buffer given = source.mColors(0);
        if (given != null) {
            FloatBuffer rgba = memFloatBuffer(given.address(), 4 * source.mNumVertices());
            // Assimp leaves alpha at 0 for colours that have none.
            boolean hasAlpha = IntStream.range(0, colors.length).anyMatch(v -> rgba.get(4 * v + 3) > 0);
            // Scanners write OBJ and PLY colours from 0 to 255, too.
            boolean bytes = format != ModelFormat.GLTF
                    && IntStream.range(0, rgba.limit()).anyMatch(i -> i % 4 < 3 && rgba.get(i) >= 2);
            for (int v = 0; v < colors.length; v++) {
                int color = hasAlpha ? toByte(rgba.get(4 * v + 3)) : 255;
                for (int channel = 0; channel < 3; channel++) {
                    float value = rgba.get(4 * v + channel) / (bytes ? 255 : 1);
                    color = color << 8 | toByte(format == ModelFormat.GLTF ? Color.toSrgb(value) : value);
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
