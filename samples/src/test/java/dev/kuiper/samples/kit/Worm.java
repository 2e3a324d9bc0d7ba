package dev.kuiper.samples.kit;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import org.joml.Matrix4f;

/**
 * An animated glTF file: a red column, half a unit wide and 2 high, of three rings. {@code Bend} turns the bone of its top ring,
 * at a height of 1, a quarter about Z in a second. {@code Swell} triples its depth in two seconds, with a morph target.
 */
public final class Worm {
    private static final int VERTICES = 12;

    private Worm() {}

    /** Writes {@code worm.gltf} into a folder. */
    public static Path write(Path folder) throws IOException {
        ByteBuffer data = ByteBuffer.allocate(760).order(ByteOrder.LITTLE_ENDIAN);
        for (int vertex = 0; vertex < VERTICES; vertex++) {
            int ring = vertex / 4;
            float x = vertex % 4 < 2 ? 0.25f : -0.25f;
            float z = (vertex + 1) % 4 < 2 ? 0.25f : -0.25f;
            data.putFloat(12 * vertex, x).putFloat(12 * vertex + 4, ring).putFloat(12 * vertex + 8, z);
            data.putFloat(144 + 12 * vertex + 8, 2 * z);
            data.putFloat(288 + 16 * vertex, 1);
            data.put(480 + 4 * vertex, (byte) (ring / 2));
        }
        data.position(528);
        for (int quad = 0; quad < 8; quad++) {
            int next = quad / 4 * 4 + (quad + 1) % 4;
            for (int corner : new int[] {quad, next, next + 4, quad, next + 4, quad + 4}) {
                data.put((byte) corner);
            }
        }
        float half = (float) Math.sqrt(0.5);
        data.asFloatBuffer()
                .put(new Matrix4f().get(new float[16]))
                .put(new Matrix4f().translation(0, -1, 0).get(new float[16]))
                .put(new float[] {0, 1, 0, 2, 0, 0, 0, 1, 0, 0, half, half});
        String text = """
                {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0, 1]}],
                 "nodes": [{"name": "worm", "mesh": 0, "skin": 0}, {"name": "foot", "children": [2]},
                           {"name": "neck", "translation": [0, 1, 0]}],
                 "skins": [{"joints": [1, 2], "inverseBindMatrices": 5}],
                 "materials": [{"doubleSided": true,
                                "pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1], "metallicFactor": 0}}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "WEIGHTS_0": 2, "JOINTS_0": 3},
                                             "indices": 4, "material": 0, "targets": [{"POSITION": 1}]}]}],
                 "animations": [
                   {"name": "Bend", "samplers": [{"input": 6, "output": 8}],
                    "channels": [{"sampler": 0, "target": {"node": 2, "path": "rotation"}}]},
                   {"name": "Swell", "samplers": [{"input": 7, "output": 6}],
                    "channels": [{"sampler": 0, "target": {"node": 0, "path": "weights"}}]}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 12, "type": "VEC3"},
                               {"bufferView": 0, "byteOffset": 144, "componentType": 5126, "count": 12, "type": "VEC3"},
                               {"bufferView": 0, "byteOffset": 288, "componentType": 5126, "count": 12, "type": "VEC4"},
                               {"bufferView": 0, "byteOffset": 480, "componentType": 5121, "count": 12, "type": "VEC4"},
                               {"bufferView": 0, "byteOffset": 528, "componentType": 5121, "count": 48, "type": "SCALAR"},
                               {"bufferView": 0, "byteOffset": 576, "componentType": 5126, "count": 2, "type": "MAT4"},
                               {"bufferView": 0, "byteOffset": 704, "componentType": 5126, "count": 2, "type": "SCALAR"},
                               {"bufferView": 0, "byteOffset": 712, "componentType": 5126, "count": 2, "type": "SCALAR"},
                               {"bufferView": 0, "byteOffset": 720, "componentType": 5126, "count": 2, "type": "VEC4"}],
                 "bufferViews": [{"buffer": 0, "byteLength": 760}],
                 "buffers": [{"byteLength": 760, "uri": "data:application/octet-stream;base64,DATA"}]}
                """;
        return Files.writeString(
                folder.resolve("worm.gltf"),
                text.replace("DATA", Base64.getEncoder().encodeToString(data.array())));
    }
}
