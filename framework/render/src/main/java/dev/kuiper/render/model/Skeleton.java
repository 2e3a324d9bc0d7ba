package dev.kuiper.render.model;

import static java.util.stream.Collectors.joining;

import dev.kuiper.render.Failure;
import dev.kuiper.render.model.internal.isolation.ImportReport;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The joints of a pose, found by their nodes' names, and the matrices that they give. */
final class Skeleton {
    private static final Vector3fc ORIGIN = new Vector3f();
    private static final Matrix4fc IDENTITY = new Matrix4f();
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

    Skeleton(Model model, Runnable onChange) {
        this.model = model;
        this.onChange = onChange;
        whole = new Joint(ORIGIN, model, onChange);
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
                .orElseThrow(() -> Failure.ofInput(
                        ImportReport.oneLine(model.name() + " has no node named '" + name + "'. " + names())));
        Joint joint = joints[node];
        if (joint == null) {
            joint = new Joint(model.restMatrix(node).getTranslation(new Vector3f()), carriedBy(node), onChange);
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
                .min(Comparator.comparing(
                                (Integer node) -> partsUnder(node).findAny().isEmpty())
                        .thenComparing(this::isSkinned));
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
        String rest = names.size() > NAMES_SHOWN ? " and more, which 'kuiper inspect' lists" : "";
        return names.isEmpty()
                ? "Its nodes have no names."
                : "Its nodes are " + names.stream().limit(NAMES_SHOWN).collect(joining(", ")) + rest + ".";
    }

    private Stream<Model.Part> partsUnder(int ancestor) {
        return model.parts().stream().filter(part -> {
            int node = part.node();
            while (node >= 0 && node != ancestor) {
                node = model.nodes().get(node).leader();
            }
            return node == ancestor;
        });
    }

    private @Nullable Model carriedBy(int node) {
        List<Model.Part> parts = partsUnder(node).toList();
        return parts.isEmpty() ? null : new Model(model.name(), model.nodes(), parts);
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
            int leader = model.nodes().get(node).leader();
            Matrix4fc above = leader < 0 ? wholeMotion : matrices[leader];
            Matrix4fc restAbove = leader < 0 ? IDENTITY : model.restMatrix(leader);
            Matrix4fc rest = model.restMatrix(node);
            Joint joint = joints[node];
            Matrix4f matrix = matrices[node];
            if (joint != null || isSkinned(node)) {
                above.mul(restAbove.invertAffine(inverse), matrix);
                if (joint != null && isSkinned(node)) {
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
