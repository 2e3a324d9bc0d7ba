package dev.kuiper.render.model.internal.assembly;

import static java.util.Objects.requireNonNull;

import dev.kuiper.render.model.Deformation;
import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.internal.geometry.Normals;
import dev.kuiper.render.model.internal.geometry.Skinning;
import dev.kuiper.render.model.internal.geometry.VertexRemap;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.spatial.bounds.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A primitive that has been checked, given normals and welded. It makes the mesh for each node that it is drawn at. */
final class Shape {
    private static final int MOST_BONES = 1024;
    private static final int MOST_MORPHS = 256;

    /** Squares of coordinates must fit a float. */
    private static final double LARGEST = 1e18;

    final Primitive source;

    /** The joints that hold its vertices; none if it has no skin. */
    final List<SkinJoint> joints;

    /** Around its positions, which are relative to its source's origin, before it bends. */
    final Box box;

    private final Mesh modelled;
    private final Consumer<String> warnings;
    private final Map<Vector3dc, Mesh> byAnchor = new HashMap<>();

    Shape(Primitive source, List<SkinJoint> skin, List<Float> restWeights, Consumer<String> warnings) {
        this.source = source;
        this.warnings = warnings;
        Mesh mesh = checked();
        Influences influences =
                skin.isEmpty() || source.joints.length == 0 ? null : new Influences(source, skin, warnings);
        joints = influences == null ? List.of() : influences.used;
        if (influences != null || !source.targets.isEmpty()) {
            mesh = mesh.withDeformation(new Deformation(
                    mesh.positions(), mesh.normals(), morphs(restWeights), influences == null ? null : influences.unbound()));
        }
        if (source.normals == null) {
            mesh = Normals.creased(mesh);
        }
        Normals.mend(mesh);
        modelled = VertexRemap.welded(mesh);
        box = Box.around(modelled.positions());
    }

    static boolean isUsable(double coordinate) {
        return Math.abs(coordinate) <= LARGEST;
    }

    private Mesh checked() {
        int count = source.vertices();
        for (int index : source.indices) {
            if (index < 0 || index >= count) {
                throw BadModelException.truncated("a face uses a vertex that is not there");
            }
            for (int axis = 0; axis < 3; axis++) {
                if (!isUsable(source.positions[3 * index + axis] + source.origin.get(axis))) {
                    throw BadModelException.notFinite("a position is");
                }
            }
        }
        int[] colors = source.colors;
        if (colors == null) {
            colors = new int[count];
            Arrays.fill(colors, 0xFFFFFFFF);
        }
        Mesh mesh = new Mesh(
                source.positions,
                source.normals == null ? new float[3 * count] : source.normals.clone(),
                usable(source.uvs, 2 * count),
                colors,
                source.indices);
        return source.secondUvs == null ? mesh : mesh.withSecondUvs(usable(source.secondUvs, 2 * count));
    }

    /** The values with zeros for those that are absent or not usable. It is the same array if all are sound. */
    private static float[] usable(float @Nullable [] values, int length) {
        if (values == null) {
            return new float[length];
        }
        float[] sound = values;
        for (int i = 0; i < length; i++) {
            if (!isUsable(values[i])) {
                sound = sound == values ? values.clone() : sound;
                sound[i] = 0;
            }
        }
        return sound;
    }

    private List<Deformation.Morph> morphs(List<Float> restWeights) {
        boolean tooMany = source.targets.size() > MOST_MORPHS;
        if (tooMany) {
            warnings.accept("a mesh has more than " + MOST_MORPHS + " morph targets, so it keeps its default shape.");
        }
        List<Deformation.Morph> morphs = new ArrayList<>();
        for (int i = 0; i < source.targets.size(); i++) {
            Primitive.Target target = source.targets.get(i);
            float weight = i < restWeights.size() ? restWeights.get(i) : 0;
            if (tooMany && weight == 0) {
                continue;
            }
            float[] positions = usable(target.positions, source.positions.length);
            if (!isUsable(weight) || (target.positions != null && positions != target.positions)) {
                warnings.accept("some numbers of a morph target are not finite, and count as 0.");
            }
            morphs.add(new Deformation.Morph(
                    positions, usable(target.normals, positions.length), isUsable(weight) ? weight : 0));
        }
        return morphs;
    }

    /** The mesh at rest in a node's space. It bends only if {@code animated}. */
    Mesh meshAt(int node, NodeTree tree, boolean animated) {
        return joints.isEmpty()
                ? byAnchor.computeIfAbsent(tree.anchor(node), anchor -> unskinned(anchor, animated))
                : skinned(node, tree, animated);
    }

    private Mesh unskinned(Vector3dc anchor, boolean animated) {
        Vector3d shift = source.origin.sub(anchor, new Vector3d());
        Deformation bending = modelled.deformation();
        if (bending == null && shift.lengthSquared() == 0) {
            return modelled;
        }
        float[] positions = modelled.positions().clone();
        for (int i = 0; i < positions.length; i++) {
            positions[i] = (float) (positions[i] + shift.get(i % 3));
        }
        if (bending == null) {
            return VertexRemap.reshaped(modelled, positions, modelled.normals());
        }
        Mesh rest = bent(new Deformation(positions, modelled.normals(), bending.morphs(), null));
        return animated ? withDeformation(rest, positions, bending.morphs(), null) : rest;
    }

    private Mesh skinned(int node, NodeTree tree, boolean animated) {
        Deformation bending = requireNonNull(modelled.deformation());
        Deformation.Skin unbound = requireNonNull(bending.skin());
        Matrix4d toNode = tree.anchoredWorld(node).invertAffine(new Matrix4d());
        List<Deformation.Bone> bones = new ArrayList<>();
        List<Deformation.Bone> atRest = new ArrayList<>();
        for (SkinJoint joint : joints) {
            int holder = joint.node() < 0 ? node : joint.node();
            Matrix4d inverseBind = new Matrix4d()
                    .translation(tree.anchor(holder).negate(new Vector3d()))
                    .mul(joint.inverseBind())
                    .translate(source.origin);
            Matrix4f whole = new Matrix4f(toNode.mul(tree.anchoredWorld(holder), new Matrix4d()).mul(inverseBind));
            if (!whole.isFinite() || !new Matrix4f(inverseBind).isFinite()) {
                throw BadModelException.notFinite("a joint's transform is");
            }
            bones.add(new Deformation.Bone(holder, new Matrix4f(inverseBind)));
            atRest.add(new Deformation.Bone(holder, whole));
        }
        Mesh rest = bent(new Deformation(
                modelled.positions(),
                modelled.normals(),
                bending.morphs(),
                new Deformation.Skin(atRest, unbound.holders(), unbound.weights())));
        if (animated && bones.size() > MOST_BONES) {
            warnings.accept("a skin has more than " + MOST_BONES + " joints, so its mesh stays in the rest pose.");
            return rest;
        }
        Deformation.Skin skin = new Deformation.Skin(bones, unbound.holders(), unbound.weights());
        return animated ? withDeformation(rest, modelled.positions(), bending.morphs(), skin) : rest;
    }

    /** The rigid mesh that a deformation gives at rest, if its bones lead all the way to the mesh's space. */
    private Mesh bent(Deformation bending) {
        Mesh rest = VertexRemap.reshaped(modelled, new float[3 * modelled.vertices()], new float[3 * modelled.vertices()]);
        Skinning.bend(bending, null, bone -> new Matrix4d(), rest.positions(), rest.normals());
        for (float coordinate : rest.positions()) {
            if (!isUsable(coordinate)) {
                throw BadModelException.notFinite("a position is");
            }
        }
        Normals.mend(rest);
        return rest;
    }

    private Mesh withDeformation(
            Mesh rest, float[] positions, List<Deformation.Morph> morphs, Deformation.@Nullable Skin skin) {
        Deformation whole = new Deformation(positions, modelled.normals(), morphs, skin);
        if (source.targets.size() <= MOST_MORPHS) {
            return rest.withDeformation(whole);
        }
        Mesh morphed = bent(new Deformation(positions, modelled.normals(), morphs, null));
        return skin == null
                ? rest
                : rest.withDeformation(new Deformation(morphed.positions(), morphed.normals(), List.of(), skin));
    }
}
