package dev.kuiper.render.model.internal.assimp;

import static java.util.Objects.requireNonNull;

import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.internal.formats.GltfNode;
import dev.kuiper.render.model.internal.formats.PackedNames;
import dev.kuiper.render.model.internal.formats.PreparedFiles;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ImportedFile;
import dev.kuiper.render.model.internal.source.ModelLimit;
import dev.kuiper.render.model.internal.source.ModelText;
import dev.kuiper.render.model.internal.source.Purpose;
import dev.kuiper.spatial.bounds.Box;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIMatrix4x4;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIScene;

/** Turns Assimp's tree of nodes into a model. */
final class SceneReader {
    /** Assimp spreads an FBX node's pivots over a chain of nodes with this in their names. */
    private static final String PIVOT = "_$AssimpFbx$_";

    /** The names that Assimp makes up. */
    private static final Pattern INVENTED =
            Pattern.compile("nodes\\[\\d+]|<\\w+>|\\$dummy_\\w+|\\$ColladaAutoName\\$.*|defaultobject|\\$model\\.\\w+");

    private final AIScene scene;
    private final PreparedFiles prepared;
    private final Purpose purpose;
    private final MeshReader reader;
    private final CameraReader cameras;
    private final List<Matrix4dc> nodeWorlds = new ArrayList<>();
    private final List<String> meshNames = new ArrayList<>();
    private final List<Model.Node> nodes = new ArrayList<>();
    private final List<Placed> placed = new ArrayList<>();
    private final Map<Long, Matrix4d> worlds = new HashMap<>();
    private final Map<Long, Integer> indices = new HashMap<>();

    private record Placed(
            int node, int mesh, Matrix4d world, @Nullable String meshName) {}

    SceneReader(AIScene scene, PreparedFiles prepared, Purpose purpose, MeshReader reader, CameraReader cameras) {
        this.scene = scene;
        this.prepared = prepared;
        this.purpose = purpose;
        this.reader = reader;
        this.cameras = cameras;
    }

    ImportedFile read(String name) {
        AINode root = scene.mRootNode();
        if (root != null) {
            visit(root, -1, new Matrix4d(), new Matrix4d(), 0);
        }
        checkCounts();
        List<Model.Part> parts = parts();
        if (parts.isEmpty()) {
            throw BadModelException.noTriangles();
        }
        tieSkinsToBones();
        Model model = new Model(name, nodes, parts);
        checkSize(model);
        return new ImportedFile(
                model,
                nodeWorlds,
                meshNames,
                Stream.concat(prepared.cameras().stream(), cameras.cameras().stream())
                        .toList());
    }

    /** Adds a node and all below it. {@code pivots} is the product of the pivot nodes since the parent. */
    private void visit(AINode node, int parent, Matrix4d parentWorld, Matrix4d pivots, int depth) {
        String key = ModelText.of(node.mName().data());
        if (cameras.visit(node, key, parent < 0 ? "" : nodes.get(parent).name())) {
            return;
        }
        GltfNode exact = prepared.node(key);
        String name = exact != null ? exact.name() : PackedNames.unpacked(key);
        Matrix4dc own = exact != null && purpose == Purpose.LEVEL ? exact.transform() : matrix(node.mTransformation());
        Matrix4d local = pivots.mul(own, new Matrix4d());
        Matrix4d world = parentWorld.mul(own, new Matrix4d());
        worlds.put(node.address(), world);
        if (!new Matrix4f(world).isFinite()) {
            throw BadModelException.notFinite("the transform of the node '" + name + "' is");
        }
        boolean folded = name.contains(PIVOT) && node.mNumMeshes() == 0;
        int index = folded ? parent : nodes.size();
        indices.put(node.address(), index);
        if (!folded) {
            ModelLimit.DEPTH.check(depth);
            boolean invented = INVENTED.matcher(name).matches() || (parent < 0 && name.matches("ROOT|RootNode"));
            nodes.add(new Model.Node(invented ? "" : name, parent, new Matrix4f(local)));
            nodeWorlds.add(world);
            // Assimp may add a root of its own.
            ModelLimit.NODES.check(nodes.size() - 1L, purpose);
        }
        for (int i = 0; i < node.mNumMeshes(); i++) {
            placed.add(new Placed(
                    index, requireNonNull(node.mMeshes()).get(i), world, exact == null ? null : exact.meshName()));
            ModelLimit.PARTS.check(placed.size(), purpose);
        }
        for (int i = 0; i < node.mNumChildren(); i++) {
            AINode child = AINode.create(requireNonNull(node.mChildren()).get(i));
            visit(child, index, world, folded ? local : new Matrix4d(), folded ? depth : depth + 1);
        }
    }

    private AIMesh meshAt(Placed place) {
        return AIMesh.create(requireNonNull(scene.mMeshes()).get(place.mesh()));
    }

    /** A model pays for every use of a mesh. A level pays once, unless a skin poses each use anew. */
    private void checkCounts() {
        Set<Integer> seen = new HashSet<>();
        List<AIMesh> different = new ArrayList<>();
        long triangles = 0;
        long vertices = 0;
        for (Placed place : placed) {
            AIMesh mesh = meshAt(place);
            triangles += mesh.mNumFaces();
            vertices += mesh.mNumVertices();
            if (seen.add(place.mesh()) || mesh.mNumBones() > 0) {
                different.add(mesh);
            }
        }
        ModelLimit.DIFFERENT_TRIANGLES.check(
                different.stream().mapToLong(AIMesh::mNumFaces).sum(), purpose);
        ModelLimit.DIFFERENT_VERTICES.check(
                different.stream().mapToLong(AIMesh::mNumVertices).sum(), purpose);
        if (purpose == Purpose.MODEL
                && (triangles > ModelLimit.TRIANGLES.most || vertices > ModelLimit.VERTICES.most)) {
            throw (triangles > ModelLimit.TRIANGLES.most ? ModelLimit.TRIANGLES : ModelLimit.VERTICES).refusal(true);
        }
    }

    private List<Model.Part> parts() {
        List<Model.Part> parts = new ArrayList<>();
        Map<Integer, Optional<MeshReader.Surface>> rigid = new HashMap<>();
        for (Placed place : placed) {
            AIMesh source = meshAt(place);
            Optional<MeshReader.Surface> surface = source.mNumBones() > 0
                    ? reader.read(source, new RestPoseSkin(source, worlds, place.world()))
                    : rigid.computeIfAbsent(place.mesh(), absent -> reader.read(source, null));
            surface.ifPresent(found -> {
                parts.add(new Model.Part(place.node(), found.mesh(), found.material()));
                String name = place.meshName() != null
                        ? place.meshName()
                        : PackedNames.unpacked(ModelText.of(source.mName().data()));
                meshNames.add(INVENTED.matcher(name).matches() ? "" : name);
            });
        }
        return parts;
    }

    /** Skins do not bend. Each follows the lowest node that is above all its bones, which is enough for a jointed toy. */
    private void tieSkinsToBones() {
        Map<Integer, Integer> bones = new HashMap<>();
        for (Placed place : placed) {
            AIMesh mesh = meshAt(place);
            RestPoseSkin.bonesOf(mesh)
                    .forEach(bone -> bones.merge(place.node(), indices.getOrDefault(bone, -1), this::commonAncestor));
        }
        nodes.forEach(node -> bones.remove(node.parent()));
        bones.forEach((skinned, bone) -> {
            if (!bones.containsKey(bone)) {
                Model.Node node = nodes.get(skinned);
                nodes.set(skinned, new Model.Node(node.name(), node.parent(), node.transform(), bone));
            }
        });
    }

    private int commonAncestor(int first, int second) {
        int earlier = Math.min(first, second);
        int later = Math.max(first, second);
        return earlier == later
                ? earlier
                : commonAncestor(earlier, nodes.get(later).parent());
    }

    private void checkSize(Model model) {
        Box all = Box.EMPTY;
        IdentityHashMap<Mesh, Box> boxes = new IdentityHashMap<>();
        for (Model.Part part : model.parts()) {
            Matrix4fc rest = model.restMatrix(part.node());
            for (float element : rest.get(new float[16])) {
                if (!MeshReader.isUsable(element)) {
                    throw BadModelException.notFinite("a node's transform is");
                }
            }
            all = all.merge(boxes.computeIfAbsent(part.mesh(), mesh -> Box.around(mesh.positions()))
                    .transform(rest));
        }
        for (float limit : new float[] {all.minX(), all.minY(), all.minZ(), all.maxX(), all.maxY(), all.maxZ()}) {
            if (!MeshReader.isUsable(limit)) {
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

    static Matrix4d matrix(AIMatrix4x4 m) {
        return new Matrix4d(
                m.a1(), m.b1(), m.c1(), 0, m.a2(), m.b2(), m.c2(), 0, m.a3(), m.b3(), m.c3(), 0, m.a4(), m.b4(), m.c4(),
                1);
    }
}
