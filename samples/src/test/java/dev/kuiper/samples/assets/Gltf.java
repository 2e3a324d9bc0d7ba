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
import java.util.stream.Stream;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Writes an {@link Assembly}'s model, or the village, as glTF 2.0 with an embedded buffer and no textures. */
final class Gltf {
    private static final int UNSIGNED_SHORT = 5123;
    private static final int FLOAT = 5126;
    private static final int VERTICES = 34962;
    private static final int INDICES = 34963;
    private static final int NO_TARGET = 0;

    private final ObjectNode root = JsonNodeFactory.instance.objectNode();
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    private final Map<ByteBuffer, Integer> accessors = new HashMap<>();
    private final List<Material> materials;
    private final ObjectNode scene;
    private final ArrayNode nodes;

    private Gltf(Stream<Model> models) {
        materials = models.flatMap(model -> model.parts().stream())
                .map(Model.Part::material)
                .distinct()
                .toList();
        root.putObject("asset").put("version", "2.0").put("generator", "Kuiper, scripts/assets");
        scene = root.put("scene", 0).putArray("scenes").addObject();
        nodes = root.putArray("nodes");
    }

    /** The file's text, with a line for each node, mesh and so on. */
    static String of(Model model) {
        Gltf gltf = new Gltf(Stream.of(model));
        for (int i = 0; i < model.nodes().size(); i++) {
            int parent = model.nodes().get(i).parent();
            (parent < 0 ? list(gltf.scene, "nodes") : list(gltf.nodes.get(parent), "children")).add(i);
            gltf.node(model, i, gltf.nodes.addObject());
        }
        return gltf.text();
    }

    static String of(Village village) {
        List<Model> models =
                village.objects.stream().map(Village.Placed::model).distinct().toList();
        Gltf gltf = new Gltf(models.stream());
        models.forEach(model -> gltf.mesh(model, 0, model.name()));
        for (Village.Placed object : village.objects) {
            ObjectNode node = gltf.rootNode(object.position(), Shapes.aboutY(object.degrees()));
            node.put("mesh", models.indexOf(object.model()));
            if (!object.scale().equals(1, 1, 1)) {
                centimetres(node.putArray("scale"), object.scale());
            }
        }
        village.cameras.forEach(gltf::camera);
        return gltf.text();
    }

    private ObjectNode rootNode(Vector3f position, Quaternionf rotation) {
        list(scene, "nodes").add(nodes.size());
        ObjectNode node = nodes.addObject();
        centimetres(node.putArray("translation"), position);
        numbers(node.putArray("rotation"), rotation.x, rotation.y, rotation.z, rotation.w);
        return node;
    }

    private void camera(Village.Shot shot) {
        int node = nodes.size();
        rootNode(shot.positions().get(0), shot.rotations().get(0))
                .put("name", shot.name())
                .put("camera", list(root, "cameras").size());
        list(root, "cameras")
                .addObject()
                .put("name", shot.name())
                .put("type", "perspective")
                .putObject("perspective")
                .put("yfov", 1)
                .put("znear", decimal(0.1f, 1));
        int keys = shot.positions().size();
        if (keys == 1) {
            return;
        }
        ByteBuffer times = allocate(4 * keys);
        ByteBuffer positions = allocate(12 * keys);
        ByteBuffer rotations = allocate(16 * keys);
        for (int key = 0; key < keys; key++) {
            Vector3f at = shot.positions().get(key);
            Quaternionf turn = shot.rotations().get(key);
            times.putFloat(key / 2f);
            positions.putFloat(at.x).putFloat(at.y).putFloat(at.z);
            rotations.putFloat(turn.x).putFloat(turn.y).putFloat(turn.z).putFloat(turn.w);
        }
        int input = accessor(times, NO_TARGET, FLOAT, "SCALAR", keys);
        numbers(list(list(root, "accessors").get(input), "min"), 0);
        numbers(list(list(root, "accessors").get(input), "max"), (keys - 1) / 2f);
        ObjectNode animation = list(root, "animations").addObject().put("name", shot.name());
        channel(animation, node, "translation", input, accessor(positions, NO_TARGET, FLOAT, "VEC3", keys));
        channel(animation, node, "rotation", input, accessor(rotations, NO_TARGET, FLOAT, "VEC4", keys));
    }

    private static void channel(ObjectNode animation, int node, String path, int input, int output) {
        list(animation, "channels")
                .addObject()
                .put("sampler", list(animation, "samplers").size())
                .putObject("target")
                .put("node", node)
                .put("path", path);
        list(animation, "samplers").addObject().put("input", input).put("output", output);
    }

    private String text() {
        materials.forEach(this::material);
        list(root, "buffers")
                .addObject()
                .put("byteLength", buffer.size())
                .put(
                        "uri",
                        "data:application/octet-stream;base64,"
                                + Base64.getEncoder().encodeToString(buffer.toByteArray()));
        StringJoiner file = new StringJoiner(",\n", "{\n", "\n}\n");
        for (Map.Entry<String, JsonNode> property : root.properties()) {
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
        mesh(model, index, name);
    }

    private void mesh(Model model, int index, String name) {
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
            ObjectNode view = list(root, "bufferViews")
                    .addObject()
                    .put("buffer", 0)
                    .put("byteOffset", buffer.size())
                    .put("byteLength", bytes.capacity());
            if (target != NO_TARGET) {
                view.put("target", target);
            }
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

    private static void centimetres(ArrayNode array, Vector3f vector) {
        for (int axis = 0; axis < 3; axis++) {
            array.add(BigDecimal.valueOf(Math.round(100 * vector.get(axis))).divide(BigDecimal.valueOf(100)));
        }
    }

    /** Unlike a float's, a decimal's text is the same on every JDK. */
    private static BigDecimal decimal(float value, int digits) {
        return new BigDecimal(value).round(new MathContext(digits)).stripTrailingZeros();
    }
}
