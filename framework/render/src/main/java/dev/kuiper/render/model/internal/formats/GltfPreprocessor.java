package dev.kuiper.render.model.internal.formats;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kuiper.render.model.SceneCamera;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelLimit;
import dev.kuiper.render.model.internal.source.ModelSource;
import dev.kuiper.render.model.internal.source.ModelText;
import dev.kuiper.render.model.internal.source.Purpose;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks a glTF or GLB file, and rewrites it as plain glTF with nothing but what is drawn. */
final class GltfPreprocessor {
    private static final int GLB_HEADER = 12;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;

    private GltfPreprocessor() {}

    static PreparedFiles prepare(byte[] file, ModelSource source, Purpose purpose, Consumer<String> warnings) {
        Map<Integer, byte[]> chunks =
                ModelText.startsWith(file, "glTF") ? chunks(file) : Map.of(JSON_CHUNK, ModelText.withoutMark(file));
        String text = ModelText.of(ByteBuffer.wrap(chunks.getOrDefault(JSON_CHUNK, new byte[0])));
        if (!(GltfJson.read(text) instanceof ObjectNode root) || !root.has("asset")) {
            throw new BadModelException("the file is not glTF: it has no 'asset'.");
        }
        if (!root.path("asset").path("version").asText().startsWith("2")) {
            throw oldVersion();
        }
        if (objects(root.path("meshes")).isEmpty()) {
            throw BadModelException.noTriangles();
        }
        ModelLimit.NODES.check(root.path("nodes").size(), purpose);
        objects(root.path("nodes")).forEach(GltfPreprocessor::checkTransform);
        chooseScene(root, checkTree(root.path("nodes")));
        objects(root.path("materials")).forEach(GltfPreprocessor::liftChannel);
        GltfBuffers buffers = new GltfBuffers(root, chunks.get(BINARY_CHUNK), source);
        if (purpose == Purpose.MODEL) {
            root.remove("animations");
        }
        List<SceneCamera> cameras = new GltfCameras(root, buffers, warnings).read();
        root.remove(List.of("animations", "cameras"));
        new GltfMeshes(root, buffers, purpose).prepare();
        Map<String, GltfNode> nodes = new HashMap<>();
        for (ObjectNode node : objects(root.path("nodes"))) {
            String key = "#" + nodes.size();
            nodes.put(key, GltfNode.of(node, root.path("meshes")));
            // Lights are among the extensions, and are not drawn.
            node.put("name", key).remove(List.of("camera", "extensions"));
        }
        return buffers.bundle(GltfJson.write(root)).with(nodes, cameras);
    }

    /** JavaScript writes NaN as null, which Assimp would take for no transform. */
    private static void checkTransform(ObjectNode node) {
        if (Stream.of("matrix", "translation", "rotation", "scale")
                .flatMap(key -> node.path(key).valueStream())
                .anyMatch(element -> !element.isNumber())) {
            throw BadModelException.notFinite("a node's transform is");
        }
    }

    private static BadModelException oldVersion() {
        return new BadModelException("only glTF 2 is read. Export the model as that.");
    }

    static List<ObjectNode> objects(JsonNode array) {
        List<ObjectNode> objects = new ArrayList<>();
        for (JsonNode item : array) {
            if (!(item instanceof ObjectNode object)) {
                throw BadModelException.truncated("an object is expected in place of a " + item.getNodeType());
            }
            objects.add(object);
        }
        return objects;
    }

    private static Map<Integer, byte[]> chunks(byte[] file) {
        ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        if (file.length < GLB_HEADER || in.getInt(8) < GLB_HEADER || in.getInt(8) > file.length) {
            throw BadModelException.truncated("it is shorter than its header says");
        }
        if (in.getInt(4) == 1) {
            throw oldVersion();
        }
        in.limit(in.getInt(8)).position(GLB_HEADER);
        Map<Integer, byte[]> chunks = new HashMap<>();
        while (in.remaining() >= 2 * Integer.BYTES) {
            int length = in.getInt();
            int type = in.getInt();
            if (length < 0 || length > in.remaining()) {
                throw BadModelException.truncated("a chunk runs past its end");
            }
            byte[] chunk = new byte[length];
            in.get(chunk);
            chunks.putIfAbsent(type, chunk);
        }
        return chunks;
    }

    /** Refuses nodes that are not a forest within the limits, and returns its roots. */
    private static List<Integer> checkTree(JsonNode nodes) {
        boolean[] hasParent = new boolean[nodes.size()];
        for (JsonNode node : nodes) {
            for (JsonNode child : node.path("children")) {
                int index = child.asInt(-1);
                if (index < 0 || index >= hasParent.length || hasParent[index]) {
                    throw BadModelException.truncated("the node " + child + " is missing, or has two parents");
                }
                hasParent[index] = true;
            }
        }
        List<Integer> roots = IntStream.range(0, nodes.size())
                .filter(i -> !hasParent[i])
                .boxed()
                .toList();
        int reached = 0;
        List<Integer> level = roots;
        for (int depth = 1; !level.isEmpty(); depth++) {
            ModelLimit.DEPTH.check(depth);
            reached += level.size();
            level = level.stream()
                    .flatMap(node -> nodes.path(node).path("children").valueStream())
                    .map(JsonNode::asInt)
                    .toList();
        }
        if (reached < nodes.size()) {
            throw BadModelException.truncated("a node is its own ancestor");
        }
        return roots;
    }

    /** An empty scene gives way to the first that has nodes, then to all the nodes, and then to all the meshes. */
    private static void chooseScene(ObjectNode root, List<Integer> roots) {
        JsonNode scenes = root.path("scenes");
        OptionalInt chosen = IntStream.concat(
                        IntStream.of(root.path("scene").asInt(0)), IntStream.range(0, scenes.size()))
                .filter(scene -> !scenes.path(scene).path("nodes").isEmpty())
                .findFirst();
        if (chosen.isEmpty()) {
            ArrayNode shown = root.putArray("scenes").addObject().putArray("nodes");
            roots.forEach(shown::add);
            if (roots.isEmpty()) {
                ArrayNode nodes = root.putArray("nodes");
                for (int mesh = 0; mesh < root.path("meshes").size(); mesh++) {
                    nodes.addObject().put("mesh", mesh);
                    shown.add(mesh);
                }
            }
        }
        root.put("scene", chosen.orElse(0));
    }

    /** A texture's transform may name another set of coordinates, which Assimp overlooks. */
    private static void liftChannel(ObjectNode material) {
        if (material.at("/pbrMetallicRoughness/baseColorTexture") instanceof ObjectNode texture
                && texture.at("/extensions/KHR_texture_transform/texCoord").isInt()) {
            texture.set("texCoord", texture.at("/extensions/KHR_texture_transform/texCoord"));
        }
    }
}
