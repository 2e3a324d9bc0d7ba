package dev.kuiper.render.model;

import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.bounds.Sphere;
import dev.kuiper.spatial.camera.Placement;
import dev.kuiper.spatial.collision.TriangleTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A tree of named nodes, some of which hold parts. It never changes; a {@link Pose} moves its nodes. */
public final class Model {
    /** The most levels of detail that {@link #levels()} gives. */
    public static final int MOST_LEVELS = 10;

    private final String name;
    private final List<Node> nodes;
    private final List<Part> parts;
    private final Matrix4fc[] rest;
    private final List<Clip> clips;

    /** What {@link #transformed} has put before the roots, and the nodes as they were before that. Clips are about those. */
    final Matrix4fc placement;

    final List<Node> unplaced;
    private @Nullable Sphere sphere;
    private @Nullable Box box;

    /**
     * A place in the tree.
     *
     * @param name may be empty, and need not be unique
     * @param parent the index of an earlier node, or -1 for a root
     * @param transform from this node's space to its parent's
     * @param bone for a skinned leaf, the node that it follows rigidly in a {@link Pose}, in place of its parent; else -1
     */
    public record Node(String name, int parent, Matrix4fc transform, int bone) {
        /** Copies the matrix. */
        public Node {
            transform = new Matrix4f(transform);
        }

        /** A node that follows its parent. */
        public Node(String name, int parent, Matrix4fc transform) {
            this(name, parent, transform, -1);
        }

        /** The node whose motion it shares, or -1. */
        int leader() {
            return bone >= 0 ? bone : parent;
        }
    }

    /**
     * A mesh drawn at a node. Parts may share meshes and materials.
     *
     * @param node the node's index
     * @param mesh the triangles, in the node's space
     * @param material their look
     */
    public record Part(int node, Mesh mesh, Material material) {}

    /**
     * One level of detail of the whole model.
     *
     * @param error the largest error among its parts, in the model's units
     * @param meshLevels for each part, an index into its mesh's levels
     */
    public record Level(float error, List<Integer> meshLevels) {}

    /** A model with at least one part. Each node comes after its parent. */
    public Model(String name, List<Node> nodes, List<Part> parts) {
        this(name, nodes, parts, List.of(), new Matrix4f(), List.copyOf(nodes));
    }

    private Model(
            String name,
            List<Node> nodes,
            List<Part> parts,
            List<Clip> clips,
            Matrix4fc placement,
            List<Node> unplaced) {
        this.clips = List.copyOf(clips);
        this.placement = placement;
        this.unplaced = unplaced;
        clips.forEach(clip -> clip.channels().forEach(channel -> Objects.checkIndex(channel.node(), nodes.size())));
        for (Part part : parts) {
            Deformation bending = part.mesh().deformation();
            if (bending != null && bending.skin() != null) {
                bending.skin().bones().forEach(bone -> Objects.checkIndex(bone.node(), nodes.size()));
            }
        }
        this.name = name;
        this.nodes = List.copyOf(nodes);
        this.parts = List.copyOf(parts);
        if (parts.isEmpty()) {
            throw new IllegalArgumentException(name + " has no parts");
        }
        parts.forEach(part -> Objects.checkIndex(part.node(), nodes.size()));
        rest = new Matrix4fc[nodes.size()];
        for (int i = 0; i < rest.length; i++) {
            Node node = nodes.get(i);
            if (node.parent() >= i) {
                throw new IllegalArgumentException("the node '" + node.name() + "' comes before its parent");
            }
            if (followsBone(node.parent()) || followsBone(node.bone())) {
                throw new IllegalArgumentException("the node '" + node.name() + "' follows a skinned node");
            }
            rest[i] = node.parent() < 0 ? node.transform() : rest[node.parent()].mul(node.transform(), new Matrix4f());
        }
    }

    private boolean followsBone(int node) {
        return node >= 0 && nodes.get(node).bone() >= 0;
    }

    /** A model of one part. */
    public static Model of(String name, Mesh mesh, Material material) {
        return new Model(name, List.of(new Node(name, -1, new Matrix4f())), List.of(new Part(0, mesh, material)));
    }

    /** This model with other clips. Those of a root are in the space that it was made in, however it has been transformed since. */
    public Model withClips(List<Clip> others) {
        return new Model(name, nodes, parts, others, placement, unplaced);
    }

    /** This model moved, turned or scaled as a whole. It shares the meshes. */
    public Model transformed(Matrix4fc transform) {
        List<Node> moved = nodes.stream()
                .map(node -> node.parent() >= 0
                        ? node
                        : new Node(node.name(), -1, transform.mul(node.transform(), new Matrix4f()), node.bone()))
                .toList();
        return new Model(name, moved, parts, clips, transform.mul(placement, new Matrix4f()), unplaced);
    }

    /** This model turned about the Y axis, anticlockwise from above. */
    public Model turned(double radians) {
        return transformed(
                new Matrix4f().set(new Placement().turnTo(radians, 0, 0).orientation()));
    }

    /** This model scaled and moved so that its smallest sphere is centred on the origin and has the given radius. */
    public Model centered(float radius) {
        Sphere now = sphere();
        return transformed(new Matrix4f().scaling(radius / now.radius()).translate(-now.x(), -now.y(), -now.z()));
    }

    /** This model scaled so that the longest side of its box is {@code size}, and stood on the origin with Y up. */
    public Model standing(float size) {
        Box now = box();
        float longest = Math.max(now.maxX() - now.minX(), Math.max(now.maxY() - now.minY(), now.maxZ() - now.minZ()));
        return transformed(new Matrix4f()
                .scaling(size / longest)
                .translate(-(now.minX() + now.maxX()) / 2, -now.minY(), -(now.minZ() + now.maxZ()) / 2));
    }

    /** What messages and debuggers call it. */
    public String name() {
        return name;
    }

    /** The nodes, each after its parent. */
    public List<Node> nodes() {
        return nodes;
    }

    /** The parts. */
    public List<Part> parts() {
        return parts;
    }

    /** Its animations, in the file's order. */
    public List<Clip> clips() {
        return clips;
    }

    /** From a node's space to the model's, in the rest pose. */
    public Matrix4fc restMatrix(int node) {
        return rest[node];
    }

    /** The triangles of all parts, at full detail. */
    public long triangles() {
        return parts.stream().mapToLong(part -> part.mesh().triangles()).sum();
    }

    /** The smallest sphere around the vertices, in the rest pose. */
    public synchronized Sphere sphere() {
        if (sphere == null) {
            sphere = Sphere.around(restPositions());
        }
        return sphere;
    }

    /** The box around the vertices, in the rest pose. */
    public synchronized Box box() {
        if (box == null) {
            box = Box.around(restPositions());
        }
        return box;
    }

    /** A new tree over the triangles of all parts, in the rest pose, for exact collisions. */
    public TriangleTree triangleTree() {
        int[] indices = new int[Math.toIntExact(3 * triangles())];
        int next = 0;
        int firstVertex = 0;
        for (Part part : parts) {
            for (int index : part.mesh().indices()) {
                indices[next++] = firstVertex + index;
            }
            firstVertex += part.mesh().vertices();
        }
        return TriangleTree.of(restPositions(), indices);
    }

    private float[] restPositions() {
        float[] all = new float
                [parts.stream().mapToInt(part -> part.mesh().positions().length).sum()];
        Vector3f point = new Vector3f();
        int next = 0;
        for (Part part : parts) {
            float[] own = part.mesh().positions();
            for (int i = 0; i < own.length; i += 3) {
                rest[part.node()].transformPosition(own[i], own[i + 1], own[i + 2], point);
                all[next++] = point.x;
                all[next++] = point.y;
                all[next++] = point.z;
            }
        }
        return all;
    }

    /**
     * The levels of detail, finest first. At each, every part takes the coarsest of its mesh's levels that is within some error,
     * up to half of the model's radius.
     */
    public List<Level> levels() {
        return levels(MOST_LEVELS);
    }

    /** The same, with at most {@code most} levels. Where there are more, those go that save the least. */
    public List<Level> levels(int most) {
        if (most < 1) {
            throw new IllegalArgumentException("a model has at least 1 level of detail, not " + most);
        }
        List<Level> levels = new ArrayList<>(List.of(new Level(0, Collections.nCopies(parts.size(), 0))));
        List<Double> triangles = new ArrayList<>(List.of((double) triangles()));
        // Steps of a quarter of an octave in the error are fine enough to meet each level of a typical mesh.
        for (int step = -40; step <= -4; step++) {
            Level level = coarsestWithin((float) (sphere().radius() * StrictMath.pow(2, step / 4.0)));
            if (!level.meshLevels().equals(levels.get(levels.size() - 1).meshLevels())) {
                levels.add(level);
                triangles.add(trianglesAt(level));
            }
        }
        while (levels.size() > most) {
            int least = IntStream.range(1, levels.size())
                    .boxed()
                    .max(Comparator.comparingDouble(i -> triangles.get(i) / triangles.get(i - 1)))
                    .orElseThrow();
            levels.remove(least);
            triangles.remove(least);
        }
        return levels;
    }

    private double trianglesAt(Level level) {
        return IntStream.range(0, parts.size())
                .mapToDouble(part -> parts.get(part)
                                .mesh()
                                .levels()
                                .get(level.meshLevels().get(part))
                                .indices()
                                .length
                        / 3.0)
                .sum();
    }

    private Level coarsestWithin(float allowed) {
        List<Integer> chosen = new ArrayList<>();
        float worst = 0;
        for (Part part : parts) {
            float stretch = Pose.stretchOf(rest[part.node()]);
            List<Mesh.Level> own = part.mesh().levels();
            int level = own.size() - 1;
            // A part of no size may grow in a clip, and nothing tells how far.
            while (level > 0 && (stretch == 0 || own.get(level).error() * stretch > allowed)) {
                level--;
            }
            chosen.add(level);
            worst = Math.max(worst, own.get(level).error() * stretch);
        }
        return new Level(worst, List.copyOf(chosen));
    }
}
