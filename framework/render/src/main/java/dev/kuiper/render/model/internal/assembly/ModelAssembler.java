package dev.kuiper.render.model.internal.assembly;

import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.SceneCamera;
import dev.kuiper.render.model.internal.cameras.CameraBaker;
import dev.kuiper.render.model.internal.cameras.NodeMotion;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ImportedFile;
import dev.kuiper.render.model.internal.source.ModelLimit;
import dev.kuiper.render.model.internal.source.Purpose;
import dev.kuiper.spatial.bounds.Box;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4fc;
import org.joml.Vector3d;

/**
 * Takes what a reader finds in a file, in the file's own coordinates, and makes the model. It enforces the limits, and turns
 * bad numbers into a warning or a {@link BadModelException}.
 */
public final class ModelAssembler {
    /** A node whose inverse stretches by more than this has no space to hold a skin's vertices in. */
    private static final double FLAT = 1e9;

    private final String name;
    private final Purpose purpose;
    private final Consumer<String> warnings;
    private final NodeTree tree = new NodeTree();
    private final Animations animations;
    private final List<Placed> placed = new ArrayList<>();
    private final List<Mount> mounts = new ArrayList<>();
    private final Set<Use> different = new HashSet<>();
    private long differentTriangles;
    private long differentVertices;

    private record Use(Primitive primitive, List<SkinJoint> skin, List<Float> restWeights) {}

    private record Placed(int node, Use use) {}

    private record Mount(String name, double fovY, int node, Matrix4dc turn) {}

    record Drawn(int node, Shape shape) {}

    /** {@code warnings} gets each line once. */
    public ModelAssembler(String name, Purpose purpose, Consumer<String> warnings) {
        this.name = name;
        this.purpose = purpose;
        Set<String> given = new HashSet<>();
        this.warnings = line -> {
            if (given.add(line)) {
                warnings.accept(line);
            }
        };
        animations = new Animations(tree, this.warnings);
    }

    /**
     * Adds a node, and returns its index, which counts from 0. Add them depth first.
     *
     * @param parent an earlier node, or -1
     */
    public int node(String nodeName, int parent, Matrix4dc transform) {
        // A reader may add a root of its own.
        ModelLimit.NODES.check(tree.size(), purpose);
        return tree.add(nodeName, parent, transform);
    }

    /** Draws a primitive at a node, with no skin and no morph target at work. */
    public void part(int node, Primitive primitive) {
        part(node, primitive, List.of(), List.of());
    }

    /**
     * Draws a primitive at a node.
     *
     * @param skin what its influences count from, or none; with some, the node's own transform is ignored
     * @param restWeights those of its morph targets at rest; any that are missing are 0
     */
    public void part(int node, Primitive primitive, List<SkinJoint> skin, List<Float> restWeights) {
        if (primitive.indices.length == 0) {
            return;
        }
        Use use = new Use(primitive, skin, restWeights);
        placed.add(new Placed(node, use));
        ModelLimit.PARTS.check(placed.size(), purpose);
        // A level pays once for a mesh, unless a skin poses each use anew.
        if (different.add(use) || !skin.isEmpty()) {
            differentTriangles += primitive.indices.length / 3;
            differentVertices += primitive.vertices();
            ModelLimit.DIFFERENT_TRIANGLES.check(differentTriangles, purpose);
            ModelLimit.DIFFERENT_VERTICES.check(differentVertices, purpose);
        }
    }

    /**
     * Adds a clip, once its nodes are there. Give a node that it moves keys for all of translation, rotation and scale. A level
     * uses clips for its cameras alone.
     */
    public void clip(String clipName, List<Keys> channels) {
        animations.add(clipName, channels);
    }

    /**
     * Adds a camera. In a level it follows the clips.
     *
     * @param fovY in radians; an impossible one, such as 0, gives the usual angle
     * @param turn from a frame that looks along -Z, with Y up, to the node's space
     */
    public void camera(String cameraName, double fovY, int node, Matrix4dc turn) {
        mounts.add(new Mount(cameraName, fovY, node, turn));
    }

    /** The model. Call it once. */
    public ImportedFile assemble() {
        if (placed.isEmpty()) {
            throw BadModelException.noTriangles();
        }
        boolean level = purpose == Purpose.LEVEL;
        if (!level) {
            checkEveryUse();
        }
        List<Drawn> drawn = shapes();
        if (level) {
            Anchors.ofLevel(tree, drawn);
            warnOfMotion(drawn);
        } else {
            Anchors.ofModel(tree, drawn, animations::moves);
        }
        List<Model.Part> parts = drawn.stream()
                .map(part -> new Model.Part(
                        part.node(), part.shape().meshAt(part.node(), tree, !level), part.shape().source.material))
                .toList();
        Model model = new Model(name, tree.anchored(leadingBones(drawn)), parts);
        model = level ? model : model.withClips(animations.clips());
        checkSize(model);
        return new ImportedFile(
                model,
                IntStream.range(0, tree.size()).mapToObj(tree::anchoredWorld).toList(),
                drawn.stream().map(part -> part.shape().source.name).toList(),
                mounts.stream().map(this::bake).toList(),
                tree.anchor(-1));
    }

    private void checkEveryUse() {
        long triangles = 0;
        long vertices = 0;
        for (Placed place : placed) {
            triangles += place.use().primitive().indices.length / 3;
            vertices += place.use().primitive().vertices();
        }
        if (triangles > ModelLimit.TRIANGLES.most || vertices > ModelLimit.VERTICES.most) {
            throw (triangles > ModelLimit.TRIANGLES.most ? ModelLimit.TRIANGLES : ModelLimit.VERTICES).refusal(true);
        }
    }

    private List<Drawn> shapes() {
        Map<Use, Shape> shapes = new HashMap<>();
        Map<Integer, Integer> standIns = new HashMap<>();
        List<Drawn> drawn = new ArrayList<>();
        for (Placed place : placed) {
            Shape shape = shapes.computeIfAbsent(
                    place.use(), use -> new Shape(use.primitive(), use.skin(), use.restWeights(), warnings));
            int node = shape.joints.isEmpty() || !isFlat(tree.world(place.node()))
                    ? place.node()
                    : standIns.computeIfAbsent(place.node(), flat -> tree.add("", -1, new Matrix4d()));
            drawn.add(new Drawn(node, shape));
        }
        return drawn;
    }

    private static boolean isFlat(Matrix4dc world) {
        return !(world.invertAffine(new Matrix4d()).getScale(new Vector3d()).length() < FLAT);
    }

    private void warnOfMotion(List<Drawn> parts) {
        BitSet changing = animations.changing();
        if (parts.stream()
                .anyMatch(part -> changing.get(part.node())
                        || part.shape().joints.stream().anyMatch(joint -> joint.node() >= 0 && changing.get(joint.node())))) {
            warnings.accept("the animations of its objects are left out, since a level is drawn at rest.");
        }
    }

    /** For each skinned node, the lowest node that is above all its bones. */
    private Map<Integer, Integer> leadingBones(List<Drawn> parts) {
        Map<Integer, Integer> bones = new HashMap<>();
        for (Drawn part : parts) {
            for (SkinJoint joint : part.shape().joints) {
                if (joint.node() >= 0) {
                    bones.merge(part.node(), joint.node(), tree::commonAncestor);
                }
            }
        }
        return bones;
    }

    private SceneCamera bake(Mount mount) {
        List<NodeMotion> chain = new ArrayList<>(List.of(NodeMotion.still(mount.turn())));
        for (int node = mount.node(); node >= 0; node = tree.parent(node)) {
            chain.add(0, purpose == Purpose.LEVEL ? animations.motion(node) : NodeMotion.still(tree.transform(node)));
        }
        return CameraBaker.bake(mount.name(), mount.fovY(), chain);
    }

    private void checkSize(Model model) {
        Box all = Box.EMPTY;
        IdentityHashMap<Mesh, Box> boxes = new IdentityHashMap<>();
        float[] elements = new float[16];
        for (Model.Part part : model.parts()) {
            Matrix4fc rest = model.restMatrix(part.node());
            for (float element : rest.get(elements)) {
                if (!Shape.isUsable(element)) {
                    throw BadModelException.notFinite("a node's transform is");
                }
            }
            all = all.merge(boxes.computeIfAbsent(part.mesh(), mesh -> Box.around(mesh.positions()))
                    .transform(rest));
        }
        double away = tree.anchor(-1).length();
        for (double limit : new double[] {all.minX(), all.minY(), all.minZ(), all.maxX(), all.maxY(), all.maxZ(), away}) {
            if (!Shape.isUsable(limit)) {
                throw BadModelException.notFinite("a position is");
            }
        }
        // The exact box visits every vertex of every use, which a level has too many of.
        Box box = purpose == Purpose.MODEL ? model.box() : all;
        if (Math.max(box.maxX() - box.minX(), Math.max(box.maxY() - box.minY(), box.maxZ() - box.minZ())) < 1e-18f) {
            throw new BadModelException(
                    "all the triangles lie in one point. Check the model's scale and export it again.");
        }
    }
}
