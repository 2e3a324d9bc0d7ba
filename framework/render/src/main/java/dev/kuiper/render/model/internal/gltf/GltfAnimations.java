package dev.kuiper.render.model.internal.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.internal.assembly.Keys;
import dev.kuiper.render.model.internal.assembly.SkinJoint;
import dev.kuiper.render.model.internal.source.BadModelException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Matrix4d;

/** Reads a glTF file's clips and skins, once its nodes have their places in the model. */
final class GltfAnimations {
    private static final Map<String, Clip.Property> PATHS = Map.of(
            "translation", Clip.Property.TRANSLATION,
            "rotation", Clip.Property.ROTATION,
            "scale", Clip.Property.SCALE,
            "weights", Clip.Property.WEIGHTS);
    private static final Map<String, Clip.Interpolation> INTERPOLATIONS = Map.of(
            "STEP", Clip.Interpolation.STEP,
            "LINEAR", Clip.Interpolation.LINEAR,
            "CUBICSPLINE", Clip.Interpolation.CUBIC);
    private static final List<Clip.Property> TRANSFORM =
            List.of(Clip.Property.TRANSLATION, Clip.Property.ROTATION, Clip.Property.SCALE);

    private final GltfJson json;
    private final Accessors accessors;
    private final GltfNodes nodes;
    private final Consumer<String> warnings;
    private final Map<Integer, List<SkinJoint>> skins = new HashMap<>();

    GltfAnimations(GltfJson json, Accessors accessors, GltfNodes nodes, Consumer<String> warnings) {
        this.json = json;
        this.accessors = accessors;
        this.nodes = nodes;
        this.warnings = warnings;
    }

/** The joints of a node's skin; none if it has no skin, or a damaged one. */
    List<SkinJoint> skinOf(JsonNode node) {
        int index = node.path("skin").asInt(-1);
        try {
            return index < 0 ? List.of() : skins.computeIfAbsent(index, absent -> joints(json.item("skins", node.path("skin"))));
        } catch (BadModelException e) {
            warnings.accept("a skin is left out: " + e.getMessage());
            return List.of();
        }
    }

    private List<SkinJoint> joints(JsonNode skin) {
        JsonNode given = skin.path("joints");
        Table binds = skin.has("inverseBindMatrices") ? accessors.floats(skin.path("inverseBindMatrices")) : null;
        if (binds != null && (binds.width != 16 || binds.rows() < given.size())) {
            throw BadModelException.truncated("a skin has fewer inverse bind matrices than joints");
        }
        List<SkinJoint> joints = new ArrayList<>();
        for (int i = 0; i < given.size(); i++) {
            Matrix4d inverseBind = binds == null ? new Matrix4d() : NodeTransform.affine(new Matrix4d().set(binds.values, 16 * i));
            joints.add(new SkinJoint(nodes.placeOf(given.path(i).asInt(-1)), inverseBind));
        }
        return joints;
    }

    /** The keys of those of a clip's channels that are about the nodes that are shown. */
    List<Keys> channels(JsonNode clip) {
        Map<Integer, Map<Clip.Property, JsonNode>> samplers = new LinkedHashMap<>();
        for (JsonNode channel : clip.path("channels")) {
            JsonNode target = channel.path("target");
            String path = target.path("path").asText();
            int node = target.path("node").asInt(-1);
            Clip.Property property = PATHS.get(path);
            JsonNode sampler = clip.path("samplers").path(channel.path("sampler").asInt(-1));
            if (target.has("extensions") && (property == null || node < 0)) {
                continue; // The warning about the extension covers it.
            }
            if (property == null || !json.path("nodes").has(node)) {
                warnings.accept("an animation of " + (property == null ? "'" + path + "'" : "a missing node") + " is left out.");
            } else if (!INTERPOLATIONS.containsKey(interpolation(sampler))) {
                warnings.accept("keys with the unknown interpolation " + interpolation(sampler) + " are left out.");
            } else if (nodes.placeOf(node) >= 0) {
                samplers.computeIfAbsent(node, absent -> new EnumMap<>(Clip.Property.class)).put(property, sampler);
            }
        }
        List<Keys> channels = new ArrayList<>();
        samplers.forEach((node, own) -> addKeys(node, own, channels));
        return channels;
    }

    private static String interpolation(JsonNode sampler) {
        return sampler.path("interpolation").asText("LINEAR");
    }

    private void addKeys(int index, Map<Clip.Property, JsonNode> samplers, List<Keys> channels) {
        JsonNode node = json.path("nodes").path(index);
        int place = nodes.placeOf(index);
        JsonNode morphing = samplers.remove(Clip.Property.WEIGHTS);
        if (morphing != null) {
            int targets = json.path("meshes")
                    .path(node.path("mesh").asInt(-1))
                    .path("primitives")
                    .valueStream()
                    .mapToInt(primitive -> primitive.path("targets").size())
                    .max()
                    .orElse(0);
            for (int drawn : targets == 0 ? List.<Integer>of() : nodes.drawnAt(index)) {
                channels.add(keys(drawn, Clip.Property.WEIGHTS, morphing, targets));
            }
        }
        // The rest of the transform goes along, since a matrix does not tell which axis was mirrored.
        for (Clip.Property property : samplers.isEmpty() ? List.<Clip.Property>of() : TRANSFORM) {
            double[] rest = NodeTransform.property(node, property);
            JsonNode sampler = samplers.get(property);
            channels.add(sampler == null ? Keys.constant(place, property, rest) : keys(place, property, sampler, rest.length));
        }
    }

    /** Keys that cannot be read are given as none, which the assembler warns of. */
    private Keys keys(int place, Clip.Property property, JsonNode sampler, int width) {
        Clip.Interpolation interpolation = INTERPOLATIONS.getOrDefault(interpolation(sampler), Clip.Interpolation.LINEAR);
        try {
            double[] seconds = accessors.floats(sampler.path("input")).doubles();
            double[] values = accessors.floats(sampler.path("output")).doubles();
            boolean fits = values.length == (long) seconds.length * width * (interpolation == Clip.Interpolation.CUBIC ? 3 : 1);
            return new Keys(place, property, interpolation, seconds, fits ? values : new double[0]);
        } catch (BadModelException unreadable) {
            return Keys.constant(place, property);
        }
    }
}
