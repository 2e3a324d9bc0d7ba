package dev.kuiper.render.model.internal.assembly;

import static dev.kuiper.render.model.Deformation.BONES_A_VERTEX;

import dev.kuiper.render.model.Deformation;
import dev.kuiper.render.model.internal.source.BadModelException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Matrix4d;
import org.joml.Matrix4f;

/** The strongest bones of each of a primitive's vertices, with weights that sum to 1. */
final class Influences {
    /** Stands for the primitive's own node, which holds the vertices that no bone does. */
    static final SkinJoint OWN_NODE = new SkinJoint(-1, new Matrix4d());

    /** A vertex that loses less of its weight than this does not visibly move. */
    private static final double NEGLIGIBLE = 0.02;

    /** The joints that hold any vertex. */
    final List<SkinJoint> used = new ArrayList<>();

    private final int[] holders;
    private final float[] weights;
    private boolean notFinite;
    private boolean outOfRange;
    private double mostLost;

    Influences(Primitive source, List<SkinJoint> joints, Consumer<String> warnings) {
        holders = new int[BONES_A_VERTEX * source.vertices()];
        weights = new float[holders.length];
        for (int vertex = 0; vertex < source.vertices(); vertex++) {
            keepStrongest(source, joints, vertex);
        }
        int[] renumbered = new int[joints.size() + 1];
        Arrays.fill(renumbered, -1);
        for (int i = 0; i < holders.length; i++) {
            if (weights[i] > 0 && renumbered[holders[i]] < 0) {
                renumbered[holders[i]] = used.size();
                used.add(holders[i] < joints.size() ? joints.get(holders[i]) : OWN_NODE);
            }
            holders[i] = weights[i] > 0 ? renumbered[holders[i]] : 0;
        }
        if (used.stream().anyMatch(joint -> !new Matrix4f(joint.inverseBind()).isFinite())) {
            throw BadModelException.notFinite("a joint's inverse bind matrix is");
        }
        if (notFinite) {
            warnings.accept("some skin weights are not finite, and count as 0.");
        }
        if (outOfRange) {
            warnings.accept("some vertices name a joint that is out of range or missing, and do not follow it.");
        }
        if (mostLost > NEGLIGIBLE) {
            warnings.accept("some vertices are held by more than " + BONES_A_VERTEX
                    + " joints. The weaker influences are left out.");
        }
    }

    private void keepStrongest(Primitive source, List<SkinJoint> joints, int vertex) {
        int each = source.joints.length / source.vertices();
        int first = BONES_A_VERTEX * vertex;
        double all = 0;
        for (int i = each * vertex; i < each * (vertex + 1); i++) {
            int joint = source.joints[i];
            float weight = source.weights[i];
            notFinite |= !Float.isFinite(weight);
            if (!Float.isFinite(weight) || weight <= 0) {
                continue;
            }
            if (joint < 0 || joint >= joints.size() || joints.get(joint).node() < 0) {
                outOfRange = true;
                continue;
            }
            all += weight;
            int weakest = first;
            for (int slot = first + 1; slot < first + BONES_A_VERTEX; slot++) {
                weakest = weights[slot] < weights[weakest] ? slot : weakest;
            }
            if (weight > weights[weakest]) {
                holders[weakest] = joint;
                weights[weakest] = weight;
            }
        }
        if (all == 0) {
            holders[first] = joints.size();
            weights[first] = 1;
            return;
        }
        double kept = 0;
        for (int slot = first; slot < first + BONES_A_VERTEX; slot++) {
            kept += weights[slot];
        }
        for (int slot = first; slot < first + BONES_A_VERTEX; slot++) {
            weights[slot] = (float) (weights[slot] / kept);
        }
        mostLost = Math.max(mostLost, 1 - kept / all);
    }

    /** A skin whose bones are yet to be bound, as those of {@link #used} in turn. */
    Deformation.Skin unbound() {
        return new Deformation.Skin(
                Collections.nCopies(used.size(), new Deformation.Bone(0, new Matrix4f())), holders, weights);
    }
}
