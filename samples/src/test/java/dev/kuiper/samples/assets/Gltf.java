package dev.kuiper.samples.assets;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.Model;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.joml.Matrix4fc;

/** Writes an {@link Assembly}'s model as glTF 2.0 with an embedded buffer: translated nodes and no textures. */
final class Gltf {
    private static final int UNSIGNED_SHORT = 5123;
    private static final int FLOAT = 5126;
    private static final int VERTICES = 34962;
    private static final int INDICES = 34963;

    private final ObjectNode root = JsonNodeFactory.instance.objectNode();
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    private final Map<ByteBuffer, Integer> accessors = new HashMap<>();
    private final List<Material> materials;

    private Gltf(Model model) {
        materials = model.parts().stream().map(Model.Part::material).distinct().toList();
        root.putObject("asset").put("version", "2.0").put("generator", "Kuiper, scripts/assets");
        ObjectNode scene = root.put("scene", 0).putArray("scenes").addObject();
        ArrayNode nodes = root.putArray("nodes");
        for (int i = 0; i < model.nodes().size(); i++) {
            int parent = model.nodes().get(i).parent();
            (parent < 0 ? list(scene, "nodes") : list(nodes.get(parent), "children")).add(i);
            node(model, i, nodes.addObject());
        }
        materials.forEach(this::material);
        list(root, "buffers")
                .addObject()
                .put("byteLength", buffer.size())
                .put(
                        "uri",
                        "data:application/octet-stream;base64,"
                                + Base64.getEncoder().encodeToString(buffer.toByteArray()));
    }

    /** The file's text, with a line for each node, mesh and so on. */
    static String of(Model model) {
        StringJoiner file = new StringJoiner(",\n", "{\n", "\n}\n");
        for (Map.Entry<String, JsonNode> property : new Gltf(model).root.properties()) {
            StringJoiner lines = new StringJoiner(",\n    ", "[\n    ", "\n  ]");
            property.getValue().forEach(item -> lines.add(item.toString()));
            file.add("  \"" + property.getKey() + "\": "
                    + (property.getValue().isArray() ? lines : property.getValue()));
        }
        return file.toString();
    }

    private void node(Model model, int index, ObjectNode node) {
        String name = model.nodes().get(index).name();
        Matrix4fc place = model.nodes().get(index).transform();
        numbers(node.put("name", name).putArray("translation"), place.m30(), place.m31(), place.m32());
        node.put("mesh", index);
        ArrayNode primitives =
                list(root, "meshes").addObject().put("name", name).putArray("primitives");
        for (Model.Part part : model.parts()) {
            if (part.node() == index) {
                ObjectNode primitive = primitives.addObject();
                primitive
                        .putObject("attributes")
                        .put("POSITION", vectors(part.mesh().positions()))
                        .put("NORMAL", vectors(part.mesh().normals()))
                        .put("COLOR_0", colors(part.mesh()));
                primitive.put("indices", indices(part.mesh())).put("material", materials.indexOf(part.material()));
            }
        }
    }

    private void material(Material material) {
        ObjectNode json = list(root, "materials").addObject();
        ObjectNode surface = json.putObject("pbrMetallicRoughness");
        Color color = material.color();
        numbers(surface.putArray("baseColorFactor"), color.red(), color.green(), color.blue(), 1);
        surface.put("metallicFactor", 0).put("roughnessFactor", decimal(1 - material.specular(), 6));
        Color glow = material.glow();
        numbers(json.putArray("emissiveFactor"), glow.red(), glow.green(), glow.blue());
    }

    private int vectors(float[] values) {
        ByteBuffer bytes = allocate(4 * values.length);
        bytes.asFloatBuffer().put(values);
        int index = accessor(bytes, VERTICES, FLOAT, "VEC3", values.length / 3);
        ObjectNode accessor = (ObjectNode) list(root, "accessors").get(index);
        ArrayNode min = accessor.putArray("min");
        ArrayNode max = accessor.putArray("max");
        for (int axis = 0; axis < 3; axis++) {
            float least = values[axis];
            float most = least;
            for (int i = axis; i < values.length; i += 3) {
                least = Math.min(least, values[i]);
                most = Math.max(most, values[i]);
            }
            // Nine digits name a float exactly, as the format demands of these.
            min.add(decimal(least, 9));
            max.add(decimal(most, 9));
        }
        return index;
    }

    private int colors(Mesh mesh) {
        ByteBuffer bytes = allocate(8 * mesh.vertices());
        for (int argb : mesh.colors()) {
            Color color = Color.of(argb);
            for (float channel : new float[] {color.red(), color.green(), color.blue(), 1}) {
                bytes.putShort((short) Math.round(channel * 0xFFFF));
            }
        }
        int index = accessor(bytes, VERTICES, UNSIGNED_SHORT, "VEC4", mesh.vertices());
        ((ObjectNode) list(root, "accessors").get(index)).put("normalized", true);
        return index;
    }

    private int indices(Mesh mesh) {
        if (mesh.vertices() > 0xFFFF) {
            throw new IllegalArgumentException(mesh.vertices() + " vertices are too many for 16-bit indices");
        }
        ByteBuffer bytes = allocate(2 * mesh.indices().length);
        for (int index : mesh.indices()) {
            bytes.putShort((short) index);
        }
        return accessor(bytes, INDICES, UNSIGNED_SHORT, "SCALAR", mesh.indices().length);
    }

    /** Equal data, such as two wheels', is stored once. */
    private int accessor(ByteBuffer bytes, int target, int component, String type, int count) {
        return accessors.computeIfAbsent(bytes.rewind(), added -> {
            list(root, "accessors")
                    .addObject()
                    .put("bufferView", accessors.size())
                    .put("componentType", component)
                    .put("type", type)
                    .put("count", count);
            list(root, "bufferViews")
                    .addObject()
                    .put("buffer", 0)
                    .put("byteOffset", buffer.size())
                    .put("byteLength", bytes.capacity())
                    .put("target", target);
            byte[] padded = new byte[(bytes.capacity() + 3) & ~3];
            bytes.get(0, padded, 0, bytes.capacity());
            buffer.writeBytes(padded);
            return accessors.size();
        });
    }

    private static ByteBuffer allocate(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static ArrayNode list(JsonNode owner, String name) {
        return owner.withArrayProperty(name);
    }

    private static void numbers(ArrayNode array, float... values) {
        for (float value : values) {
            array.add(decimal(value, 6));
        }
    }

    /** Unlike a float's, a decimal's text is the same on every JDK. */
    private static BigDecimal decimal(float value, int digits) {
        return new BigDecimal(value).round(new MathContext(digits)).stripTrailingZeros();
    }
}
