package dev.kuiper.render.model.internal.assembly;

import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelLimit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A file's nodes, in doubles. A node may be given an anchor: a point of its space that becomes its origin in the model, so
 * that no float has to hold a long way there and back. The anchor of node -1 is a point of the file's own space.
 */
final class NodeTree {
    private static final Vector3dc ZERO = new Vector3d();

    private final List<Entry> nodes = new ArrayList<>();
    private final Map<Integer, Vector3dc> anchors = new HashMap<>();

    private record Entry(String name, int parent, int depth, Matrix4dc transform, Matrix4dc world) {}

    int add(String name, int parent, Matrix4dc transform) {
        int depth = parent < 0 ? 0 : nodes.get(parent).depth() + 1;
        ModelLimit.DEPTH.check(depth);
        Matrix4d own = new Matrix4d(transform);
        Matrix4d world = parent < 0 ? own : world(parent).mul(own, new Matrix4d());
        if (!new Matrix4f(world).isFinite()) {
            throw BadModelException.notFinite("the transform of the node '" + name + "' is");
        }
        nodes.add(new Entry(name, parent, depth, own, world));
        return nodes.size() - 1;
    }

    int size() {
        return nodes.size();
    }

    int parent(int node) {
        return nodes.get(node).parent();
    }

    /** Words for a message. */
    String describe(int node) {
        String name = nodes.get(node).name();
        return name.isEmpty() ? "an unnamed node" : "the node '" + name + "'";
    }

    /** To its parent, as the file has it. */
    Matrix4dc transform(int node) {
        return nodes.get(node).transform();
    }

    /** To the file's coordinates, as the file has it. */
    Matrix4dc world(int node) {
        return nodes.get(node).world();
    }

    Vector3dc anchor(int node) {
        return anchors.getOrDefault(node, ZERO);
    }

    void anchor(int node, Vector3dc point) {
        anchors.put(node, point);
    }

    /** From a node's space in the model to the file's coordinates. */
    Matrix4dc anchoredWorld(int node) {
        return anchors.containsKey(node) ? world(node).translate(anchor(node), new Matrix4d()) : world(node);
    }

    /** The lowest node that is above both, or -1. */
    int commonAncestor(int first, int second) {
        int earlier = Math.min(first, second);
        int later = Math.max(first, second);
        return earlier == later ? earlier : commonAncestor(earlier, parent(later));
    }

    /** The nodes of the model. {@code bones} has the {@link Model.Node#bone} of those that are skinned. */
    List<Model.Node> anchored(Map<Integer, Integer> bones) {
        nodes.forEach(node -> bones.remove(node.parent()));
        List<Model.Node> all = new ArrayList<>(nodes.size());
        for (int i = 0; i < nodes.size(); i++) {
            Entry node = nodes.get(i);
            Matrix4dc transform = anchors.isEmpty()
                    ? node.transform()
                    : new Matrix4d()
                            .translation(anchor(node.parent()).negate(new Vector3d()))
                            .mul(node.transform())
                            .translate(anchor(i));
            int bone = bones.getOrDefault(i, -1);
            all.add(new Model.Node(node.name(), node.parent(), new Matrix4f(transform), bones.containsKey(bone) ? -1 : bone));
        }
        return all;
    }
}
