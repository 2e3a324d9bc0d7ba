package dev.kuiper.render.model.internal.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelLimit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Checks that a glTF file's nodes are a forest, and chooses those that are shown. */
final class GltfScene {
    /** The indices of the top nodes. There are none if the file has no nodes. */
    final List<Integer> roots;

    private final JsonNode nodes;
    private final BitSet coarser = new BitSet();

    /** An empty scene gives way to the first that has nodes, and then to all the nodes. */
    GltfScene(GltfJson json, Consumer<String> warnings) {
        nodes = json.path("nodes");
        List<Integer> all = forest();
        JsonNode scenes = json.path("scenes");
        int chosen = IntStream.concat(IntStream.of(json.path("scene").asInt(0)), IntStream.range(0, scenes.size()))
                .filter(scene -> !scenes.path(scene).path("nodes").isEmpty())
                .findFirst()
                .orElse(-1);
        roots = chosen < 0 ? all : indices(scenes.path(chosen).path("nodes")).stream().filter(node -> node >= 0).toList();
        for (JsonNode node : nodes) {
            indices(GltfJson.extension(node, "MSFT_lod").path("ids")).stream()
                    .filter(nodes::has)
                    .forEach(coarser::set);
        }
        if (chosen >= 0 && scenes.size() > 1) {
            BitSet seen = new BitSet();
            findsNewMesh(roots, seen);
            if (scenes.valueStream().anyMatch(scene -> findsNewMesh(indices(scene.path("nodes")), seen))) {
                String name = GltfJson.nameOf(scenes.path(chosen));
                warnings.accept("only its scene " + (name.isEmpty() ? "number " + chosen : "'" + name + "'")
                        + " is shown. The meshes of its other scenes are left out.");
            }
        }
    }

    /** Whether a node and all below it are marked as invisible, or as a coarser level of detail of another. */
    boolean hides(int node) {
        return coarser.get(node)
                || !GltfJson.extension(nodes.path(node), "KHR_node_visibility")
                        .path("visible")
                        .asBoolean(true);
    }

    static List<Integer> indices(JsonNode array) {
        List<Integer> indices = new ArrayList<>(array.size());
        array.forEach(index -> indices.add(index.asInt(-1)));
        return indices;
    }

    private boolean findsNewMesh(List<Integer> tops, BitSet seen) {
        boolean found = false;
        for (int node : tops) {
            if (nodes.has(node) && !seen.get(node)) {
                seen.set(node);
                boolean below = findsNewMesh(indices(nodes.path(node).path("children")), seen);
                found |= !hides(node) && (below || nodes.path(node).has("mesh"));
            }
        }
        return found;
    }

    /** Refuses nodes that are not a forest within the limits, and returns its roots. */
    private List<Integer> forest() {
        boolean[] hasParent = new boolean[nodes.size()];
        for (JsonNode node : nodes) {
            for (JsonNode child : node.path("children")) {
                int index = child.asInt(-1);
                if (index < 0 || index >= hasParent.length || hasParent[index]) {
                    throw BadModelException.truncated("the node " + child.asText() + " is missing, or has two parents");
                }
                hasParent[index] = true;
            }
        }
        List<Integer> tops =
                IntStream.range(0, nodes.size()).filter(i -> !hasParent[i]).boxed().toList();
        int reached = 0;
        List<Integer> level = tops;
        for (int depth = 1; !level.isEmpty(); depth++) {
            ModelLimit.DEPTH.check(depth);
            reached += level.size();
            List<Integer> next = new ArrayList<>();
            level.forEach(node -> nodes.path(node).path("children").forEach(child -> next.add(child.asInt())));
            level = next;
        }
        if (reached < nodes.size()) {
            throw BadModelException.truncated("a node is its own ancestor");
        }
        return tops;
    }
}
