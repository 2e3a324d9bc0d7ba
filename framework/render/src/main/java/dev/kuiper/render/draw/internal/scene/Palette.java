package dev.kuiper.render.draw.internal.scene;

import static java.util.Objects.requireNonNull;

import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.Deformation;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Pose;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/**
 * The matrices and morph weights that the GPU needs to draw one model in motion. A pose is one frame of them, and a clip is
 * sampled into many, so that each instance can show another with no work on the CPU.
 */
final class Palette {
    static final int VEC4_BYTES = 16;

    /** A crowd shows the nearest frame, so this is as high as a display's rate goes. */
    private static final int FRAMES_A_SECOND = 240;

    // A long clip of a large model gets fewer, to bound its memory and the time to sample it.
    private static final int MOST_VEC4S = 1 << 21;
    private static final int MOST_NODE_SAMPLES = 1 << 21;
    private static final int MOST_FRAMES = 1 << 16;

    /** The size of a frame, in vec4s. It is 0 if no part needs any. */
    final int frameSize;

    final int frames;

    /** For each part, where in a frame its matrices start, or -1 for one that needs none; and where its weights do. */
    final int[] matrices;

    final int[] weights;

    private final Model model;
    private final @Nullable Clip clip;
    private final Matrix4f bone = new Matrix4f();

    /** The parts that are the first with their matrices. Parts of one skin or one node share them. */
    private final BitSet writesMatrices = new BitSet();

    /** With a clip every part has matrices. In a pose only those that bend do, since the others' fit their push constants. */
    Palette(Model model, @Nullable Clip clip) {
        this.model = model;
        this.clip = clip;
        matrices = new int[model.parts().size()];
        weights = new int[matrices.length];
        Map<Object, Integer> shared = new HashMap<>();
        int size = 0;
        for (int i = 0; i < matrices.length; i++) {
            Model.Part part = model.parts().get(i);
            Deformation bending = part.mesh().deformation();
            Deformation.Skin skin = bending == null ? null : bending.skin();
            if (bending == null && clip == null) {
                matrices[i] = -1;
                continue;
            }
            Integer known = shared.putIfAbsent(skin == null ? part.node() : skin.bones(), size);
            matrices[i] = known == null ? size : known;
            writesMatrices.set(i, known == null);
            size += known != null ? 0 : 3 * (skin == null ? 1 : skin.bones().size());
            weights[i] = size;
            size += bending == null ? 0 : (bending.morphs().size() + 3) / 4;
        }
        frameSize = size;
        int most = Math.min(
                MOST_FRAMES,
                Math.min(
                        MOST_VEC4S / Math.max(1, size),
                        MOST_NODE_SAMPLES / model.nodes().size()));
        frames = clip == null ? 1 : (int) Math.max(1, Math.min(most, Math.rint(clip.seconds() * FRAMES_A_SECOND)));
    }

    /** The frame that an instance of phase 0 shows. */
    int frameAt(double seconds) {
        return clip == null || frames == 1
                ? 0
                : (int) Math.floorMod(Math.round(seconds / clip.seconds() * frames), (long) frames);
    }

    /** Hands over the pose of each frame of the clip in turn. */
    void forEachFrame(Consumer<Pose> action) {
        Clip played = requireNonNull(clip);
        Pose pose = new Pose(model);
        for (int frame = 0; frame < frames; frame++) {
            action.accept(pose.play(played, played.seconds() * frame / frames));
        }
    }

    void writeFrame(Pose pose, ByteBuffer out) {
        for (int i = 0; i < matrices.length; i++) {
            Model.Part part = model.parts().get(i);
            Deformation bending = part.mesh().deformation();
            Deformation.Skin skin = bending == null ? null : bending.skin();
            if (writesMatrices.get(i) && skin == null) {
                putRows(pose.matrix(part.node()), out);
            }
            for (int b = 0;
                    writesMatrices.get(i) && skin != null && b < skin.bones().size();
                    b++) {
                Deformation.Bone own = skin.bones().get(b);
                putRows(pose.matrix(own.node()).mul(own.inverseBind(), bone), out);
            }
            int morphs = bending == null ? 0 : bending.morphs().size();
            for (int morph = 0; morph < (morphs + 3) / 4 * 4; morph++) {
                out.putFloat(morph < morphs ? pose.weight(part, morph) : 0);
            }
        }
    }

    private static void putRows(Matrix4fc matrix, ByteBuffer out) {
        for (int i = 0; i < 12; i++) {
            out.putFloat(matrix.get(i % 4, i / 4));
        }
    }
}
