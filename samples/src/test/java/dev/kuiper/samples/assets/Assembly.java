package dev.kuiper.samples.assets;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;

/** A model being put together. Colours are in the vertices, so a few finishes serve every model. */
final class Assembly {
    static final int ROOT = -1;
    static final Material STONE = Material.of(Color.WHITE).withSpecular(0);
    static final Material PAINT = Material.of(Color.WHITE).withSpecular(0.25f);
    static final Material GLASS = Material.of(Color.WHITE).withSpecular(0.75f);

    private final List<Model.Node> nodes = new ArrayList<>();
    private final List<Model.Part> parts = new ArrayList<>();

    /** A finish that gives off light of an sRGB colour, and reflects a little so that its facets show. */
    static Material lamp(int rgb) {
        return Material.of(new Color(0.125f, 0.125f, 0.125f)).withSpecular(0).withGlow(Color.of(rgb));
    }

    /** Adds a node at its parent's origin, and returns its index. */
    int node(String name, int parent) {
        return node(name, parent, 0, 0, 0);
    }

    /** Adds a node whose pivot is at a point of its parent's space, and returns its index. */
    int node(String name, int parent, float x, float y, float z) {
        nodes.add(new Model.Node(name, parent, new Matrix4f().translation(x, y, z)));
        return nodes.size() - 1;
    }

    Assembly add(int node, Material finish, MeshBuilder mesh) {
        parts.add(new Model.Part(node, mesh.build(), finish));
        return this;
    }

    Model build(String file) {
        return new Model(file, nodes, parts);
    }
}
