package dev.kuiper.render.model;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Works out where a clip has each node of a model in its parent, and the weights of its morph targets. It allocates nothing once it is made. */
final class ClipSampler {
    final Clip clip;

    /** For each node that the clip morphs, its weights; else null. */
    final float[] @Nullable [] weights;

    private final Model model;
    private final @Nullable Trs[] moved;
    private final Matrix4f local = new Matrix4f();
    private final Quaternionf turn = new Quaternionf();

    /** A node's translation, rotation and scale. */
    private static final class Trs {
        final float[] translation;
        final float[] rotation;
        final float[] scale;

        Trs(Matrix4fc rest) {
            Vector3f size = rest.getScale(new Vector3f()).mul(rest.determinant3x3() < 0 ? -1 : 1, 1, 1);
            Quaternionf turn = new Matrix3f(rest)
                    .scale(1 / size.x, 1 / size.y, 1 / size.z)
                    .getNormalizedRotation(new Quaternionf());
            translation = new float[] {rest.m30(), rest.m31(), rest.m32()};
            rotation = new float[] {turn.x, turn.y, turn.z, turn.w};
            scale = new float[] {size.x, size.y, size.z};
        }
    }

    ClipSampler(Model model, Clip clip) {
        this.model = model;
        this.clip = clip;
        moved = new Trs[model.nodes().size()];
        weights = new float[moved.length][];
        for (Clip.Channel channel : clip.channels()) {
            int node = Objects.checkIndex(channel.node(), moved.length);
            if (channel.property() == Clip.Property.WEIGHTS) {
                int perKey = channel.values().length / channel.times().length;
                weights[node] = new float[channel.interpolation() == Clip.Interpolation.CUBIC ? perKey / 3 : perKey];
            } else if (moved[node] == null) {
                moved[node] = new Trs(model.unplaced.get(node).transform());
            }
        }
    }

    void sample(double seconds) {
        for (int i = 0; i < clip.channels().size(); i++) {
            Clip.Channel channel = clip.channels().get(i);
            int node = channel.node();
            channel.sample(
                    seconds,
                    switch (channel.property()) {
                        case TRANSLATION -> requireNonNull(moved[node]).translation;
                        case ROTATION -> requireNonNull(moved[node]).rotation;
                        case SCALE -> requireNonNull(moved[node]).scale;
                        case WEIGHTS -> requireNonNull(weights[node]);
                    });
        }
    }

    /** From a node's space to its parent's, or for a root to the model's. It holds until the next call. */
    Matrix4fc local(int node) {
        Trs trs = moved[node];
        if (trs == null) {
            return model.nodes().get(node).transform();
        }
        return model.nodes().get(node).parent() < 0 ? model.placement.mul(matrixOf(trs), local) : matrixOf(trs);
    }

    private Matrix4f matrixOf(Trs trs) {
        turn.set(trs.rotation[0], trs.rotation[1], trs.rotation[2], trs.rotation[3])
                .normalize();
        return local.translation(trs.translation[0], trs.translation[1], trs.translation[2])
                .rotate(turn.isFinite() ? turn : turn.identity())
                .scale(trs.scale[0], trs.scale[1], trs.scale[2]);
    }
}
