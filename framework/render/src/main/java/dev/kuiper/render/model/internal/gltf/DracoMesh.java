package dev.kuiper.render.model.internal.gltf;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;
import static org.lwjgl.assimp.Assimp.AI_MAX_NUMBER_OF_COLOR_SETS;
import static org.lwjgl.assimp.Assimp.AI_MAX_NUMBER_OF_TEXTURECOORDS;
import static org.lwjgl.assimp.Assimp.aiImportFileFromMemory;
import static org.lwjgl.assimp.Assimp.aiReleaseImport;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFloatBuffer;
import static org.lwjgl.system.MemoryUtil.memFree;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelLimit;
import dev.kuiper.render.model.internal.source.ParseGuard;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AIScene;

/**
 * A primitive that Draco has compressed. The only decoder at hand is inside Assimp, which is therefore given a GLB of that
 * one primitive. Its attributes go as colours and texture coordinates, which Assimp passes on without interpreting them.
 */
final class DracoMesh {
    static final String EXTENSION = "KHR_draco_mesh_compression";

    /** By their names in the file. */
    final Map<String, Table> attributes = new HashMap<>();

    final int[] indices;

    private final List<Slot> slots = new ArrayList<>();
    private final int vertices;

    /** An attribute, and the kind and set that it passes through Assimp as. */
    private record Slot(String name, int id, JsonNode accessor, String kind, int set) {}

    DracoMesh(GltfJson json, JsonNode primitive, BufferViews views, ParseGuard guard) {
        JsonNode packed = GltfJson.extension(primitive, EXTENSION);
        vertices = Accessors.count(json.item("accessors", primitive.at("/attributes/POSITION")));
        long corners = primitive.has("indices")
                ? json.item("accessors", primitive.path("indices"))
                        .path("count")
                        .asLong()
                : vertices;
        ModelLimit.TRIANGLES.check(corners / 3);
        // Assimp renumbers the vertices, and morph targets need the old numbers. The first colours carry those.
        int colors = 1;
        int coordinates = 0;
        for (Map.Entry<String, JsonNode> attribute : packed.path("attributes").properties()) {
            String name = attribute.getKey();
            if (name.matches("POSITION|NORMAL|COLOR_0|TEXCOORD_\\d+|(JOINTS|WEIGHTS)_[01]")
                    && primitive.path("attributes").has(name)) {
                JsonNode accessor =
                        json.item("accessors", primitive.path("attributes").path(name));
                int id = attribute.getValue().asInt(-1);
                if (name.equals("POSITION")) {
                    slots.add(new Slot(name, id, accessor, name, 0));
                } else if (Accessors.width(accessor) > 2 && colors < AI_MAX_NUMBER_OF_COLOR_SETS) {
                    slots.add(new Slot(name, id, accessor, "COLOR", colors++));
                } else if (Accessors.width(accessor) == 2 && coordinates < AI_MAX_NUMBER_OF_TEXTURECOORDS) {
                    slots.add(new Slot(name, id, accessor, "TEXCOORD", coordinates++));
                }
            }
        }
        indices = decode(wrapped(views.get(packed.path("bufferView")), corners), guard);
    }

    private byte[] wrapped(ByteBuffer compressed, long corners) {
        int numbers = vertices * 4 * Float.BYTES;
        int length = compressed.remaining();
        byte[] binary = new byte[numbers + (length + 3) / 4 * 4];
        ByteBuffer out = ByteBuffer.wrap(binary).order(ByteOrder.LITTLE_ENDIAN);
        for (int vertex = 0; vertex < vertices; vertex++) {
            out.putFloat(vertex >> 16).putFloat(vertex & 0xFFFF).putLong(0);
        }
        out.put(compressed);
        StringJoiner accessors = new StringJoiner(",")
                .add(accessor("VEC4", Accessors.FLOAT, vertices).replace("{", "{\"bufferView\": 0, "))
                .add(accessor("SCALAR", Accessors.UNSIGNED_INT, corners));
        StringJoiner plain = new StringJoiner(",").add("\"COLOR_0\": 0");
        StringJoiner packed = new StringJoiner(",");
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            String key = "\"" + slot.kind() + (slot.kind().equals("POSITION") ? "" : "_" + slot.set()) + "\": ";
            accessors.add(accessor("VEC" + Accessors.width(slot.accessor()), Accessors.FLOAT, vertices));
            plain.add(key + (i + 2));
            packed.add(key + slot.id());
        }
        String text =
                String.format(Locale.ROOT, """
            {"asset": {"version": "2.0"}, "extensionsUsed": ["%1$s"], "scene": 0, "scenes": [{"nodes": [0]}],
             "nodes": [{"mesh": 0}], "buffers": [{"byteLength": %2$d}], "accessors": [%3$s],
             "bufferViews": [{"buffer": 0, "byteLength": %4$d}, {"buffer": 0, "byteOffset": %4$d, "byteLength": %5$d}],
             "meshes": [{"primitives": [{"indices": 1, "attributes": {%6$s},
               "extensions": {"%1$s": {"bufferView": 1, "attributes": {%7$s}}}}]}]}""", EXTENSION, binary.length, accessors, numbers, length, plain, packed);
        return Glb.write((text + " ".repeat(-text.length() & 3)).getBytes(US_ASCII), binary);
    }

    private static String accessor(String type, int componentType, long count) {
        return "{\"type\": \"" + type + "\", \"componentType\": " + componentType + ", \"count\": " + count + "}";
    }

    private int[] decode(byte[] glb, ParseGuard guard) {
        ByteBuffer file = memAlloc(glb.length).put(0, glb);
        AIScene scene;
        guard.arm(glb.length);
        try {
            scene = aiImportFileFromMemory(file, 0, "glb");
        } finally {
            guard.disarm();
            memFree(file);
        }
        try {
            if (scene == null || scene.mNumMeshes() != 1) {
                throw BadModelException.truncated("its Draco compression does not decode");
            }
            return copy(AIMesh.create(requireNonNull(scene.mMeshes()).get(0)));
        } finally {
            aiReleaseImport(scene);
        }
    }

    private int[] copy(AIMesh mesh) {
        int[] rows = new int[mesh.mNumVertices()];
        FloatBuffer numbers = memFloatBuffer(requireNonNull(mesh.mColors(0)).address(), 4 * rows.length);
        for (int i = 0; i < rows.length; i++) {
            rows[i] = (int) numbers.get(4 * i) << 16 | (int) numbers.get(4 * i + 1);
        }
        slots.forEach(slot -> attributes.put(slot.name(), table(mesh, slot, rows)));
        int[] corners = new int[3 * mesh.mNumFaces()];
        long faces = mesh.mFaces().address();
        for (int face = 0; face < corners.length / 3; face++) {
            AIFace.nmIndices(faces + (long) face * AIFace.SIZEOF).get(corners, 3 * face, 3);
        }
        Arrays.setAll(corners, corner -> rows[corners[corner]]);
        return corners;
    }

    private Table table(AIMesh mesh, Slot slot, int[] rows) {
        long address =
                switch (slot.kind()) {
                    case "COLOR" -> requireNonNull(mesh.mColors(slot.set())).address();
                    case "TEXCOORD" ->
                        requireNonNull(mesh.mTextureCoords(slot.set())).address();
                    default -> mesh.mVertices().address();
                };
        int stride = slot.kind().equals("COLOR") ? 4 : 3;
        float[] decoded = new float[stride * rows.length];
        memFloatBuffer(address, decoded.length).get(decoded);
        int width = Math.min(stride, Accessors.width(slot.accessor()));
        float[] values = new float[width * vertices];
        for (int i = 0; i < rows.length; i++) {
            System.arraycopy(decoded, stride * i, values, width * rows[i], width);
            if (slot.kind().equals("TEXCOORD")) {
                values[2 * rows[i] + 1] = 1 - values[2 * rows[i] + 1];
            }
        }
        // Draco normalises integers only if its own data says so, and encoders often leave that to the accessor.
        float unit = Accessors.unit(slot.accessor());
        if (unit > 1 && IntStream.range(0, values.length).anyMatch(i -> Math.abs(values[i]) > 1.5)) {
            for (int i = 0; i < values.length; i++) {
                values[i] /= unit;
            }
        }
        return new Table(values, width);
    }
}
