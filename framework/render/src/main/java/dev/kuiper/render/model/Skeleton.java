package dev.kuiper.render.model;

import static java.util.stream.Collectors.joining;

import dev.kuiper.render.Failure;
import dev.kuiper.render.model.internal.isolation.ImportReport;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The joints of a pose, found by their nodes' names, and the matrices that they give. */
final class Skeleton {
    private static final Vector3fc ORIGIN = new Vector3f();
    private static final Matrix4fc IDENTITY = new Matrix4f();
    private static final int WHOLE = -1;
    private static final int NAMES_SHOWN = 100;

    final Joint whole;

    private final Model model;
    private final Runnable onChange;
    private final @Nullable Joint[] joints;
    private final Matrix4f wholeMotion = new Matrix4f();
    private final Matrix4f[] motions;
    private final Vector3f parentPivot = new Vector3f();
    private final Matrix4f played = new Matrix4f();
    private final Matrix4f inverse = new Matrix4f();
    private boolean named;

    /** The nodes, each after the one that it follows. A skinned node may come before its bone in the model. */
    private final int[] order;

    private final BitSet hasSkin = new BitSet();

    Skeleton(Model model, Runnable onChange) {
        this.model = model;
        this.onChange = onChange;
        for (Model.Part part : model.parts()) {
            Deformation bending = part.mesh().deformation();
            if (bending != null && bending.skin() != null) {
                hasSkin.set(part.node());
            }
        }
        whole = new Joint(ORIGIN, () -> carriedBy(WHOLE), onChange);
        joints = new Joint[model.nodes().size()];
        motions = new Matrix4f[joints.length];
        Arrays.setAll(motions, node -> new Matrix4f());
        order = IntStream.range(0, joints.length)
                .boxed()
                .sorted(Comparator.comparing(this::isSkinned))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    Joint joint(String name) {
        int node = find(name::equals)
                .or(() -> find(name::equalsIgnoreCase))
                .map(this::mover)
                .orElseThrow(() -> Failure.ofInput(
                        ImportReport.oneLine(model.name() + " has no node named '" + name + "'. " + names())));
        Joint joint = joints[node];
        if (joint == null) {
            joint = new Joint(model.restMatrix(node).getTranslation(new Vector3f()), () -> carriedBy(node), onChange);
            joints[node] = joint;
            named = true;
        }
        return joint;
    }

    /** Whether the model can only have moved as a whole. */
    boolean isRigid() {
        return !named;
    }

    /** Files repeat names, as for a bone and its mesh. The one meant moves something, and is the bone if both do. */
    private Optional<Integer> find(Predicate<String> matches) {
        return IntStream.range(0, joints.length)
                .filter(node -> matches.test(model.nodes().get(node).name()))
                .boxed()
                .min(Comparator.comparing((Integer node) -> carriedBy(mover(node)).length == 0)
                        .thenComparing(this::isSkinned));
    }

    /** A skin ignores its own node, so that node's name stands for the bone that is above all of the skin's. */
    private int mover(int node) {
        boolean bends = model.parts().stream().anyMatch(part -> part.node() == node && skinOf(part) != null);
        return bends && isSkinned(node) ? model.nodes().get(node).bone() : node;
    }

    private static Deformation.@Nullable Skin skinOf(Model.Part part) {
        Deformation bending = part.mesh().deformation();
        return bending == null ? null : bending.skin();
    }

    private boolean isSkinned(int node) {
        return model.nodes().get(node).bone() >= 0;
    }

    private String names() {
        List<String> names = model.nodes().stream()
                .map(Model.Node::name)
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        String rest = names.size() > NAMES_SHOWN ? " and more, which 'kuiper inspect --json' lists" : "";
        return names.isEmpty()
                ? "Its nodes have no names."
                : "Its nodes are " + names.stream().limit(NAMES_SHOWN).collect(joining(", ")) + rest + ".";
    }

    /** The vertices that a node moves, in the model at rest. */
    private float[] carriedBy(int ancestor) {
        boolean[] follows = new boolean[joints.length];
        for (int node : order) {
            int leader = model.nodes().get(node).leader();
            follows[node] = ancestor == WHOLE || node == ancestor || (leader >= 0 && follows[leader]);
        }
        FloatBuffer carried = FloatBuffer.allocate(Math.toIntExact(model.parts().stream()
                .mapToLong(part -> 3 * moved(part, follows).count())
                .sum()));
        Vector3f point = new Vector3f();
        for (Model.Part part : model.parts()) {
            float[] own = part.mesh().positions();
            moved(part, follows).forEach(vertex -> {
                point.set(own[3 * vertex], own[3 * vertex + 1], own[3 * vertex + 2]);
                model.restMatrix(part.node()).transformPosition(point);
                carried.put(point.x).put(point.y).put(point.z);
            });
        }
        return carried.array();
    }

    /** Those of a part's vertices that some nodes move. */
    private static IntStream moved(Model.Part part, boolean[] nodes) {
        Deformation.Skin skin = skinOf(part);
        if (skin == null) {
            return IntStream.range(0, nodes[part.node()] ? part.mesh().vertices() : 0);
        }
        IntPredicate pulls = slot -> skin.weights()[slot] != 0
                && nodes[skin.bones().get(skin.holders()[slot]).node()];
        return IntStream.range(0, part.mesh().vertices()).filter(vertex -> IntStream.range(
                        Deformation.BONES_A_VERTEX * vertex, Deformation.BONES_A_VERTEX * (vertex + 1))
                .anyMatch(pulls));
    }

    /** Works out each node's matrix. A node's motion is its parent's, then its own joint's, so children follow. */
    void pose(Matrix4f[] matrices) {
        whole.applyTo(wholeMotion.identity(), ORIGIN);
        for (int node : order) {
            int parent = model.nodes().get(node).leader();
            motions[node].set(parent < 0 ? wholeMotion : motions[parent]);
            Joint joint = joints[node];
            if (joint != null) {
                joint.applyTo(motions[node], pivotOf(parent));
            }
            motions[node].mul(model.restMatrix(node), matrices[node]);
        }
    }

    /** Works out each node's matrix in a clip, with the joints on top. */
    void pose(Matrix4f[] matrices, ClipSampler clip) {
        whole.applyTo(wholeMotion.identity(), ORIGIN);
        for (int node : order) {
            // A skin's own node holds only the vertices that no bone does, and a clip leaves those with its parent.
            boolean rigid = isSkinned(node) && !hasSkin.get(node);
            int leader = rigid
                    ? model.nodes().get(node).bone()
                    : model.nodes().get(node).parent();
            Matrix4fc above = leader < 0 ? wholeMotion : matrices[leader];
            Matrix4fc restAbove = leader < 0 ? IDENTITY : model.restMatrix(leader);
            Matrix4fc rest = model.restMatrix(node);
            Joint joint = joints[node];
            Matrix4f matrix = matrices[node];
            if (joint != null || rigid) {
                above.mul(restAbove.invertAffine(inverse), matrix);
                if (joint != null && rigid) {
                    joint.applyTo(matrix, pivotOf(leader));
                } else if (joint != null) {
                    restAbove.mul(clip.local(node), played).mul(rest.invertAffine(inverse));
                    joint.applyTo(matrix, pivotOf(leader), played);
                }
                // A node that is flat at rest has no axes there for a joint to use, and is left to the clip.
                if (matrix.mul(rest).isFinite()) {
                    continue;
                }
            }
            above.mul(clip.local(node), matrix);
        }
    }

    private Vector3fc pivotOf(int node) {
        Joint joint = node < 0 ? whole : joints[node];
        return joint != null ? joint.pivot() : model.restMatrix(node).getTranslation(parentPivot);
    }
}
