package dev.kuiper.render.model.internal.formats;

import com.fasterxml.jackson.databind.JsonNode;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector4d;

/**
 * What Assimp loses of a glTF node. Its floats would move a node 50 km out by up to 2 mm, and so part two walls.
 *
 * @param transform to its parent
 */
public record GltfNode(String name, String meshName, Matrix4dc transform) {
    static GltfNode of(JsonNode node, JsonNode meshes) {
        return new GltfNode(nameOf(node), nameOf(meshes.path(node.path("mesh").asInt(-1))), transformOf(node));
    }

    static String nameOf(JsonNode thing) {
        return thing.path("name").isTextual() ? thing.path("name").asText() : "";
    }

    static Matrix4d transformOf(JsonNode node) {
        if (node.path("matrix").size() == 16) {
            double[] columns = node.path("matrix")
                    .valueStream()
                    .mapToDouble(JsonNode::asDouble)
                    .toArray();
            return new Matrix4d().set(columns).setRow(3, new Vector4d(0, 0, 0, 1));
        }
        Vector4d move = property(node, "translation");
        Vector4d turn = property(node, "rotation");
        Vector4d scale = property(node, "scale");
        return new Matrix4d()
                .translation(move.x, move.y, move.z)
                .rotate(new Quaterniond(turn.x, turn.y, turn.z, turn.w).normalize())
                .scale(scale.x, scale.y, scale.z);
    }

    /** A node's translation, rotation or scale, or the default for it. */
    static Vector4d property(JsonNode node, String key) {
        JsonNode given = node.path(key);
        boolean rotation = key.equals("rotation");
        Vector4d value = new Vector4d(
                given.path(0).asDouble(),
                given.path(1).asDouble(),
                given.path(2).asDouble(),
                given.path(3).asDouble());
        if (given.size() == (rotation ? 4 : 3) && !(rotation && value.lengthSquared() == 0)) {
            return value;
        }
        return key.equals("scale") ? value.set(1) : value.set(0, 0, 0, 1);
    }
}
