package dev.kuiper.render.model.internal.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kuiper.render.model.internal.assembly.ModelAssembler;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelLimit;
import dev.kuiper.render.model.internal.source.Purpose;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** Adds the nodes and cameras of a glTF scene to a model, under one root, and notes where its meshes go. */
final class GltfNodes {
    /** The names that converters make up for nodes that had none. */
    private static final Pattern INVENTED = Pattern.compile(
            "nodes\\[\\d+]|<\\w+>|\\$dummy_\\w+|\\$ColladaAutoName\\$.*|defaultobject|.*_\\$AssimpFbx\\$_.*");

    /** Every use of a mesh, in the order of the nodes. */
    final List<MeshUse> uses = new ArrayList<>();

    private final GltfJson json;
    private final GltfScene scene;
    private final Accessors accessors;
    private final ModelAssembler assembler;
    private final Purpose purpose;
    private final int[] places;
    private final Map<Integer, List<Integer>> instances = new HashMap<>();
    private final List<Integer> withCameras = new ArrayList<>();

    /** A mesh at a place in the model. {@code node} has its skin and weights, and is missing if the file has no nodes. */
    record MeshUse(int place, JsonNode mesh, JsonNode node, boolean hidden) {}

    GltfNodes(GltfJson json, GltfScene scene, Accessors accessors, ModelAssembler assembler, Purpose purpose) {
        this.json = json;
        this.scene = scene;
        this.accessors = accessors;
        this.assembler = assembler;
        this.purpose = purpose;
        places = new int[json.path("nodes").size()];
        Arrays.fill(places, -1);
        int tops = scene.roots.isEmpty() ? json.path("meshes").size() : scene.roots.size();
        int root = tops == 1 ? -1 : assembler.node("", -1, new Matrix4d());
        scene.roots.forEach(node -> visit(node, root, false));
        if (scene.roots.isEmpty()) {
            for (JsonNode mesh : json.path("meshes")) {
                uses.add(new MeshUse(assembler.node("", root, new Matrix4d()), mesh, json.path("nodes").path(0), false));
            }
        }
        addCameras();
    }

    /** A node's index in the model, or -1 if it is not in the scene. */
    int placeOf(int node) {
        return node >= 0 && node < places.length ? places[node] : -1;
    }

    /** The places that have a node's mesh: its own, or those of its instances. */
    List<Integer> drawnAt(int node) {
        return instances.getOrDefault(node, List.of(places[node]));
    }

    private void visit(int index, int parent, boolean parentHidden) {
        JsonNode node = json.path("nodes").path(index);
        if (!node.isObject()) {
            throw BadModelException.truncated("its nodes have no number " + index);
        }
        String name = GltfJson.nameOf(node);
        boolean invented = INVENTED.matcher(name).matches() || (parent < 0 && name.matches("ROOT|RootNode"));
        int place = assembler.node(invented ? "" : name, parent, NodeTransform.of(node));
        places[index] = place;
        boolean hidden = parentHidden || scene.hides(index);
        JsonNode instancing = GltfJson.extension(node, "EXT_mesh_gpu_instancing").path("attributes");
        boolean instanced = instancing.has("TRANSLATION") || instancing.has("ROTATION") || instancing.has("SCALE");
        JsonNode mesh = node.has("mesh") ? json.item("meshes", node.path("mesh")) : null;
        if (mesh != null && !instanced) {
            uses.add(new MeshUse(place, mesh, node, hidden));
        }
        if (node.has("camera")) {
            withCameras.add(index);
        }
        for (JsonNode child : node.path("children")) {
            visit(child.asInt(), place, hidden);
        }
        if (mesh != null && instanced) {
            List<Integer> own = addInstances(instancing, place);
            instances.put(index, own);
            own.forEach(instance -> uses.add(new MeshUse(instance, mesh, node, hidden)));
        }
    }

    /** Makes a child of each instance. */
    private List<Integer> addInstances(JsonNode attributes, int parent) {
        Table translations = transforms(attributes.path("TRANSLATION"));
        Table rotations = transforms(attributes.path("ROTATION"));
        Table scales = transforms(attributes.path("SCALE"));
        int count = Stream.of(translations, rotations, scales)
                .mapToInt(table -> table == null ? Integer.MAX_VALUE : table.rows())
                .min()
                .orElseThrow();
        List<Integer> children = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Matrix4d transform =
                    NodeTransform.of(row(translations, i, 0, 0, 0), row(rotations, i, 0, 0, 0, 1), row(scales, i, 1, 1, 1));
            if (!transform.isFinite()) {
                throw BadModelException.notFinite("an instance's transform is");
            }
            children.add(assembler.node("", parent, transform));
        }
        return children;
    }

    private @Nullable Table transforms(JsonNode index) {
        if (index.isMissingNode()) {
            return null;
        }
        ModelLimit.NODES.check(json.item("accessors", index).path("count").asLong(), purpose);
        return accessors.floats(index);
    }

    private static double[] row(@Nullable Table table, int row, double... values) {
        for (int column = 0; table != null && column < Math.min(table.width, values.length); column++) {
            values[column] = table.values[row * table.width + column];
        }
        return values;
    }

    private void addCameras() {
        withCameras.sort(Comparator.comparingInt(node -> json.path("nodes").path(node).path("camera").asInt(-1)));
        for (int index : withCameras) {
            JsonNode node = json.path("nodes").path(index);
            JsonNode camera = json.path("cameras").path(node.path("camera").asInt(-1));
            if (camera.isObject()) {
                assembler.camera(
                        GltfJson.nameOf(GltfJson.nameOf(node).isEmpty() ? camera : node),
                        camera.path("perspective").path("yfov").asDouble(),
                        places[index],
                        new Matrix4d());
            }
        }
    }
}
