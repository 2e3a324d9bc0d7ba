package dev.kuiper.render.model.internal.formats;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kuiper.render.model.SceneCamera;
import dev.kuiper.render.model.internal.cameras.CameraBaker;
import dev.kuiper.render.model.internal.cameras.NodeMotion;
import dev.kuiper.render.model.internal.cameras.Track;
import dev.kuiper.render.model.internal.cameras.Track.Interpolation;
import dev.kuiper.render.model.internal.source.BadModelException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.joml.Matrix4d;
import org.joml.Vector4d;

/** Reads a glTF file's cameras. Assimp would lose their order, their precision and the tangents of their keys. */
final class GltfCameras {
    private final ObjectNode root;
    private final GltfBuffers buffers;
    private final Consumer<String> warnings;

    /** By node, then by what they move. */
    private final Map<Integer, Map<String, JsonNode>> samplers = new HashMap<>();

    private final List<Integer> ancestry = new ArrayList<>();
    private final Map<Integer, List<SceneCamera>> byCamera = new TreeMap<>();

    GltfCameras(ObjectNode root, GltfBuffers buffers, Consumer<String> warnings) {
        this.root = root;
        this.buffers = buffers;
        this.warnings = warnings;
    }

    /** Those of the chosen scene. The nodes must be known to form a forest. */
    List<SceneCamera> read() {
        root.path("animations").forEach(this::index);
        root.path("scenes").path(root.path("scene").asInt()).path("nodes").forEach(this::visit);
        return byCamera.values().stream().flatMap(List::stream).toList();
    }

    /** Each node follows the first clip that moves it, since Blender writes a clip for each object. */
    private void index(JsonNode clip) {
        Map<Integer, Map<String, JsonNode>> own = new HashMap<>();
        for (JsonNode channel : clip.path("channels")) {
            String path = channel.at("/target/path").asText();
            if (List.of("translation", "rotation", "scale").contains(path)) {
                own.computeIfAbsent(channel.at("/target/node").asInt(-1), node -> new HashMap<>())
                        .put(
                                path,
                                clip.path("samplers")
                                        .path(channel.path("sampler").asInt(-1)));
            }
        }
        own.forEach(samplers::putIfAbsent);
    }

    private void visit(JsonNode index) {
        JsonNode node = root.path("nodes").path(index.asInt(-1));
        ancestry.add(index.asInt(-1));
        int number = node.path("camera").asInt(-1);
        if (root.path("cameras").path(number) instanceof ObjectNode camera) {
            String name = GltfNode.nameOf(GltfNode.nameOf(node).isEmpty() ? camera : node);
            byCamera.computeIfAbsent(number, absent -> new ArrayList<>())
                    .add(CameraBaker.bake(
                            name,
                            camera.at("/perspective/yfov").asDouble(),
                            ancestry.stream().map(link -> motion(link, name)).toList()));
        }
        node.path("children").forEach(this::visit);
        ancestry.remove(ancestry.size() - 1);
    }

    private NodeMotion motion(int index, String camera) {
        JsonNode node = root.path("nodes").path(index);
        Map<String, JsonNode> own = samplers.get(index);
        if (own != null) {
            try {
                if (node.has("matrix") && !GltfNode.transformOf(node).equals(new Matrix4d(), 0)) {
                    throw new BadModelException("its node has a matrix");
                }
                return new NodeMotion(
                        new Matrix4d(),
                        track(node, own, "translation"),
                        track(node, own, "rotation"),
                        track(node, own, "scale"));
            } catch (BadModelException e) {
                warnings.accept("an animation of the camera '" + camera + "' is left out: " + e.getMessage());
            }
        }
        return NodeMotion.still(GltfNode.transformOf(node));
    }

    private Track track(JsonNode node, Map<String, JsonNode> own, String path) {
        JsonNode sampler = own.get(path);
        if (sampler == null) {
            return new Track(new double[1], new Vector4d[] {GltfNode.property(node, path)}, Interpolation.LINEAR);
        }
        String kind = sampler.path("interpolation").asText("LINEAR");
        return new Track(
                Arrays.stream(vectors(sampler.path("input"), 1))
                        .mapToDouble(time -> time[0])
                        .toArray(),
                Arrays.stream(vectors(sampler.path("output"), path.equals("rotation") ? 4 : 3))
                        .map(v -> new Vector4d(v[0], v[1], v[2], v.length > 3 ? v[3] : 0))
                        .toArray(Vector4d[]::new),
                Arrays.stream(Interpolation.values())
                        .filter(known -> known.name().equals(kind))
                        .findFirst()
                        .orElseThrow(() -> new BadModelException("its interpolation " + kind + " is unknown")));
    }

    private float[][] vectors(JsonNode index, int width) {
        if (root.path("accessors").path(index.asInt(-1)) instanceof ObjectNode accessor
                && accessor.path("type").asText().equals(width == 1 ? "SCALAR" : "VEC" + width)
                && accessor.has("bufferView")
                && !accessor.has("sparse")) {
            return buffers.vectors(accessor, width);
        }
        throw new BadModelException("its keys are missing, sparse or of the wrong type");
    }
}
