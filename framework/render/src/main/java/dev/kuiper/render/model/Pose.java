package dev.kuiper.render.model;

import dev.kuiper.render.model.internal.geometry.Skinning;
import dev.kuiper.spatial.bounds.Sphere;
import java.util.Arrays;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Where each node of a model is now. It starts as the rest pose, a {@link Clip} moves it, and its {@link Joint}s act on top of that. */
public final class Pose {
    private static final Sphere UNIT = new Sphere(0, 0, 0, 1);

    private final Model model;
    private final Matrix4f[] matrices;
    private @Nullable Skeleton skeleton;
    private @Nullable ClipSampler sampler;
    private long version;
    private boolean stale;

    /** Whether any mesh may differ from its shape at rest. */
    private boolean bent;

    /** For each node, the weights of its morph targets; null where they are at rest. */
    private final float[] @Nullable [] weights;

    // Kept, because a moving model is asked for them in every frame.
    private float @Nullable [] restStretches;
    private Sphere merged = Sphere.EMPTY;
    private long mergedVersion = -1;

    /** The rest pose of a model. */
    public Pose(Model model) {
        this.model = model;
        matrices = new Matrix4f[model.nodes().size()];
        weights = new float[matrices.length][];
        Arrays.setAll(matrices, node -> new Matrix4f(model.restMatrix(node)));
    }

    /** The model that is posed. */
    public Model model() {
        return model;
    }

    /** From a node's space to the model's. It is live: ask again after a joint moves, and copy it to keep it. */
    public Matrix4fc matrix(int node) {
        refresh();
        return matrices[node];
    }

    /** The weight of one of a part's morph targets: the clip's, or else the one at rest. */
    public float weight(Model.Part part, int morph) {
        refresh();
        float[] played = weights[part.node()];
        if (played != null && morph < played.length) {
            return played[morph];
        }
        Deformation bending = part.mesh().deformation();
        if (bending == null) {
            throw new IndexOutOfBoundsException("the part has no morph targets");
        }
        return bending.morphs().get(morph).restWeight();
    }

    private void refresh() {
        if (!stale) {
            return;
        }
        stale = false;
        bent = sampler != null || !skeleton().isRigid();
        if (sampler == null) {
            skeleton().pose(matrices);
            Arrays.fill(weights, null);
        } else {
            skeleton().pose(matrices, sampler);
            copyWeights(sampler.weights);
        }
    }

    private void copyWeights(float[] @Nullable [] source) {
        for (int node = 0; node < weights.length; node++) {
            float[] from = source[node];
            float[] to = weights[node];
            if (from != null && to != null && from.length == to.length) {
                System.arraycopy(from, 0, to, 0, from.length);
            } else {
                weights[node] = from == null ? null : from.clone();
            }
        }
    }

    private void changed() {
        stale = true;
        version++;
    }

    /** The joint of the node with a name; letter case counts only if it must. A wrong name is a {@link dev.kuiper.render.Failure} that lists the right ones. */
    public Joint joint(String name) {
        return skeleton().joint(name);
    }

    /** The joint that moves the whole model, about its origin. */
    public Joint whole() {
        return skeleton().whole;
    }

    /**
     * Puts the nodes and morph targets where a clip has them at a time, in place of any earlier clip. Outside its keys a clip holds
     * still, and {@link Clip#REST} gives the rest pose back.
     */
    public Pose play(Clip clip, double seconds) {
        if (Double.isNaN(seconds)) {
            throw new IllegalArgumentException("the time in a clip must be a number");
        }
        if (clip.channels().isEmpty()) {
            if (sampler != null) {
                sampler = null;
                changed();
            }
            return this;
        }
        if (sampler == null || sampler.clip != clip) {
            sampler = new ClipSampler(model, clip);
        }
        sampler.sample(seconds);
        changed();
        return this;
    }

    /** Like {@link #play}, but the clip starts again whenever it ends. */
    public Pose loop(Clip clip, double seconds) {
        return play(clip, clip.seconds() > 0 ? seconds - clip.seconds() * Math.floor(seconds / clip.seconds()) : 0);
    }

    /** A new array of a part's vertices in the model's space, morphed and skinned on the CPU. */
    public float[] positions(Model.Part part) {
        refresh();
        float[] positions = part.mesh().positions().clone();
        Deformation bending = part.mesh().deformation();
        if (bending != null) {
            Skinning.bend(
                    bending,
                    weights[part.node()],
                    node -> new Matrix4d(matrix(node)),
                    positions,
                    new float[positions.length]);
        }
        if (bending == null || bending.skin() == null) {
            Vector3f point = new Vector3f();
            for (int i = 0; i < positions.length; i += 3) {
                matrix(part.node()).transformPosition(positions[i], positions[i + 1], positions[i + 2], point);
                positions[i] = point.x;
                positions[i + 1] = point.y;
                positions[i + 2] = point.z;
            }
        }
        return positions;
    }

    private Skeleton skeleton() {
        if (skeleton == null) {
            skeleton = new Skeleton(model, this::changed);
        }
        return skeleton;
    }

    /** Makes this another pose of the same model, then transformed as a whole. It holds until one of its own joints moves, or it plays. */
    public void set(Pose source, Matrix4fc transform) {
        if (source.model != model) {
            throw new IllegalArgumentException("a pose of " + source.model.name() + " does not fit " + model.name());
        }
        for (int node = 0; node < matrices.length; node++) {
            transform.mul(source.matrix(node), matrices[node]);
        }
        copyWeights(source.weights);
        bent = source.bent;
        stale = false;
        version++;
    }

    /** A number that is 0 for the rest pose and grows with every change. */
    public long version() {
        return version;
    }

    /** A sphere around a part as it is now, morphed and skinned. Its cost follows the bones, and not the vertices. */
    public Sphere sphere(Model.Part part) {
        BentBounds bounds = boundsIfBent(part);
        return bounds != null ? bounds.sphere(this, part) : part.mesh().sphere().transform(matrix(part.node()));
    }

    private @Nullable BentBounds boundsIfBent(Model.Part part) {
        refresh();
        Deformation bending = part.mesh().deformation();
        return bent && bending != null ? bending.bounds() : null;
    }

    /** The parts' spheres merged: quick, and somewhat larger than the smallest sphere. */
    public Sphere mergedSphere() {
        if (mergedVersion != version) {
            mergedVersion = version;
            merged = Sphere.EMPTY;
            for (int i = 0; i < model.parts().size(); i++) {
                merged = merged.merge(sphere(model.parts().get(i)));
            }
        }
        return merged;
    }

    /** The most that this pose enlarges any part or any bone of a skin, beside the rest pose. */
    public float stretch() {
        if (restStretches == null) {
            restStretches = new float[matrices.length];
            for (Model.Part part : model.parts()) {
                restStretches[part.node()] = stretchOf(model.restMatrix(part.node()));
            }
        }
        float most = 0;
        for (int i = 0; i < model.parts().size(); i++) {
            Model.Part part = model.parts().get(i);
            BentBounds bounds = boundsIfBent(part);
            float rest = restStretches[part.node()];
            if (bounds != null) {
                most = Math.max(most, bounds.stretch(this, part));
            } else {
                most = Math.max(most, rest == 0 ? 1 : stretchOf(matrix(part.node())) / rest);
            }
        }
        return most;
    }

    static float stretchOf(Matrix4fc matrix) {
        return UNIT.transform(matrix).radius();
    }
}
