package dev.kuiper.render.model.internal.formats;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelLimit;
import dev.kuiper.render.model.internal.source.Purpose;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Restates a glTF file's meshes, and the nodes' uses of them, in the forms that Assimp reads rightly. */
final class GltfMeshes {
    /** Lower modes are points and lines. */
    private static final int TRIANGLES = 4;

    private static final int COORDINATE_SETS = 8;

    private final ObjectNode root;
    private final GltfBuffers buffers;
    private final Purpose purpose;

    GltfMeshes(ObjectNode root, GltfBuffers buffers, Purpose purpose) {
        this.purpose = purpose;
        this.root = root;
        this.buffers = buffers;
    }

    void prepare() {
        for (ObjectNode mesh : GltfPreprocessor.objects(root.path("meshes"))) {
            List<ObjectNode> drawn = GltfPreprocessor.objects(mesh.path("primitives")).stream()
                    .filter(this::hasTriangles)
                    .toList();
            drawn.forEach(this::prepare);
            mesh.putArray("primitives").addAll(drawn);
        }
        for (ObjectNode skin : GltfPreprocessor.objects(root.path("skins"))) {
            // They are optional, but Assimp crashes without them.
            if (!skin.has("inverseBindMatrices")) {
                skin.put(
                        "inverseBindMatrices",
                        buffers.addIdentities(skin.path("joints").size()));
            }
        }
        copyMeshesForEachSkin();
        GltfPreprocessor.objects(root.path("nodes")).forEach(this::expandInstances);
    }

    private JsonNode accessor(JsonNode index) {
        return root.path("accessors").path(index.asInt(-1));
    }

    /** One primitive without any makes Assimp refuse the whole file. */
    private boolean hasTriangles(ObjectNode primitive) {
        JsonNode positions = primitive.at("/attributes/POSITION");
        JsonNode corners = primitive.has("indices") ? primitive.path("indices") : positions;
        return !positions.isMissingNode()
                && primitive.path("mode").asInt(TRIANGLES) >= TRIANGLES
                && accessor(corners).path("count").asLong(3) >= 3;
    }

    private void prepare(ObjectNode primitive) {
        primitive.remove("targets");
        ModelLimit.TRIANGLES.check(
                accessor(primitive.path("indices")).path("count").asLong() / 3);
        JsonNode given = primitive.path("attributes");
        JsonNode compressed = primitive.at("/extensions/KHR_draco_mesh_compression/attributes");
        Map<String, JsonNode> kept = new TreeMap<>();
        for (Map.Entry<String, JsonNode> attribute : given.properties()) {
            String name = attribute.getKey();
            if (accessor(attribute.getValue()) instanceof ObjectNode accessor) {
                ModelLimit.VERTICES.check(accessor.path("count").asLong());
                boolean allZero = !accessor.has("bufferView") && !accessor.has("sparse") && !compressed.has(name);
                if (allZero && !name.equals("POSITION")) {
                    continue;
                }
                if (name.matches("POSITION|NORMAL|TANGENT|(TEXCOORD|WEIGHTS)_\\d+")) {
                    buffers.widen(accessor);
                }
            }
            kept.put(name, attribute.getValue());
        }
        // Assimp refuses sets that have gaps, or are out of order.
        for (int set = COORDINATE_SETS - 1; set > 0; set--) {
            if (kept.containsKey("TEXCOORD_" + set)) {
                kept.putIfAbsent("TEXCOORD_" + (set - 1), kept.get("TEXCOORD_" + set));
            }
        }
        primitive.putObject("attributes").setAll(kept);
    }

    /** Assimp keeps bones in the mesh, so the last skin would pose every use of it. */
    private void copyMeshesForEachSkin() {
        ArrayNode meshes = root.withArrayProperty("meshes");
        Set<Integer> taken = new HashSet<>();
        Map<List<Integer>, Integer> copies = new HashMap<>();
        for (ObjectNode node : GltfPreprocessor.objects(root.path("nodes"))) {
            int mesh = node.path("mesh").asInt(-1);
            if (meshes.has(mesh)) {
                List<Integer> use = List.of(mesh, node.path("skin").asInt(-1));
                if (taken.add(mesh)) {
                    copies.put(use, mesh);
                }
                node.put(
                        "mesh",
                        copies.computeIfAbsent(
                                use, absent -> meshes.add(meshes.get(mesh)).size() - 1));
            }
        }
    }

    /** Makes a child of each instance, where Assimp would draw one mesh at the node itself. */
    private void expandInstances(ObjectNode node) {
        JsonNode attributes = node.at("/extensions/EXT_mesh_gpu_instancing/attributes");
        Map<String, float[][]> transforms = new HashMap<>();
        for (String key : List.of("translation", "rotation", "scale")) {
            if (accessor(attributes.path(key.toUpperCase(Locale.ROOT))) instanceof ObjectNode accessor) {
                ModelLimit.NODES.check(accessor.path("count").asLong(), purpose);
                transforms.put(key, buffers.vectors(accessor, key.equals("rotation") ? 4 : 3));
            }
        }
        if (transforms.isEmpty() || !node.has("mesh")) {
            return;
        }
        int count =
                transforms.values().stream().mapToInt(all -> all.length).min().orElseThrow();
        ArrayNode nodes = root.withArrayProperty("nodes");
        ModelLimit.NODES.check(nodes.size() + (long) count, purpose);
        JsonNode mesh = node.remove("mesh");
        for (int i = 0; i < count; i++) {
            node.withArrayProperty("children").add(nodes.size());
            ObjectNode instance = nodes.addObject().set("mesh", mesh);
            for (Map.Entry<String, float[][]> transform : transforms.entrySet()) {
                ArrayNode vector = instance.putArray(transform.getKey());
                for (float component : transform.getValue()[i]) {
                    if (!Float.isFinite(component)) {
                        throw BadModelException.notFinite("an instance's transform is");
                    }
                    vector.add(component);
                }
            }
        }
    }
}
