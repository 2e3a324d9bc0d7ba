package dev.kuiper.render.model;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/**
 * How a mesh bends: its vertices as they were modelled, the morph targets that are added to those, and the skin that then moves
 * them. The mesh's own vertices are the result at rest. It keeps its arrays, so nobody may change them.
 */
public final class Deformation {
    /** How many bones may hold one vertex. */
    public static final int BONES_A_VERTEX = 4;

    private final float[] positions;
    private final float[] normals;
    private final List<Morph> morphs;
    private final @Nullable Skin skin;
    private @Nullable BentBounds bounds;

    /** A morph target: what a weight of 1 adds to each position and normal. */
    public static final class Morph {
        private final float[] positions;
        private final float[] normals;
        private final float restWeight;

        /** Both arrays have three floats a vertex. */
        public Morph(float[] positions, float[] normals, float restWeight) {
            if (positions.length != normals.length
                    || !isFinite(positions)
                    || !isFinite(normals)
                    || !Float.isFinite(restWeight)) {
                throw new IllegalArgumentException("a morph target needs as many normals as positions, all finite");
            }
            this.positions = positions;
            this.normals = normals;
            this.restWeight = restWeight;
        }

        /** What it adds to the positions. */
        public float[] positions() {
            return positions;
        }

        /** What it adds to the normals. */
        public float[] normals() {
            return normals;
        }

        /** Its weight where no clip sets one. */
        public float restWeight() {
            return restWeight;
        }
    }

    /**
     * A node that holds vertices.
     *
     * @param node its index in the model
     * @param inverseBind from the space that the mesh was modelled in to the node's
     */
    public record Bone(int node, Matrix4fc inverseBind) {}

    /** Bones, and which of them hold each vertex. A skinned mesh ignores the node that it is drawn at. */
    public static final class Skin {
        private final List<Bone> bones;
        private final int[] holders;
        private final float[] weights;

        /**
         * A skin of at least one bone.
         *
         * @param holders {@link #BONES_A_VERTEX} indices into {@code bones} for each vertex
         * @param weights one for each of those; a vertex's sum to 1
         */
        public Skin(List<Bone> bones, int[] holders, float[] weights) {
            if (holders.length != weights.length
                    || !isFinite(weights)
                    || !bones.stream().allMatch(bone -> bone.inverseBind().isFinite())) {
                throw new IllegalArgumentException("a skin needs a finite weight for each holder, and finite matrices");
            }
            for (int i = 0; i + BONES_A_VERTEX <= weights.length; i += BONES_A_VERTEX) {
                double sum = 0;
                for (int held = i; held < i + BONES_A_VERTEX; held++) {
                    sum += weights[held] < 0 ? Double.NaN : weights[held];
                }
                if (!(Math.abs(sum - 1) < 1e-3)) {
                    throw new IllegalArgumentException(
                            "the weights of vertex " + i / BONES_A_VERTEX + " are negative, or do not sum to 1");
                }
            }
            if (Arrays.stream(holders).anyMatch(bone -> bone < 0 || bone >= bones.size())) {
                throw new IllegalArgumentException("a vertex is held by none of the skin's " + bones.size() + " bones");
            }
            this.bones = List.copyOf(bones);
            this.holders = holders;
            this.weights = weights;
        }

        /** Its bones. */
        public List<Bone> bones() {
            return bones;
        }

        /** For each vertex, {@link #BONES_A_VERTEX} indices into the bones. */
        public int[] holders() {
            return holders;
        }

        /** A weight for each holder. */
        public float[] weights() {
            return weights;
        }
    }

    /** Positions and normals have three floats a vertex. The skin is null for a mesh that only morphs. */
    public Deformation(float[] positions, float[] normals, List<Morph> morphs, @Nullable Skin skin) {
        if (normals.length != positions.length
                || morphs.stream().anyMatch(morph -> morph.positions.length != positions.length)
                || (skin != null && 3L * skin.holders.length != (long) BONES_A_VERTEX * positions.length)) {
            throw new IllegalArgumentException(
                    "the positions, normals, morph targets and skin are not of the same vertices");
        }
        this.positions = positions;
        this.normals = normals;
        this.morphs = List.copyOf(morphs);
        this.skin = skin;
    }

    static boolean isFinite(float[] values) {
        return IntStream.range(0, values.length).allMatch(i -> Float.isFinite(values[i]));
    }

    synchronized BentBounds bounds() {
        if (bounds == null) {
            bounds = new BentBounds(this);
        }
        return bounds;
    }

    /** The positions before any morph or bone. */
    public float[] positions() {
        return positions;
    }

    /** The normals before any morph or bone. */
    public float[] normals() {
        return normals;
    }

    /** Its morph targets. */
    public List<Morph> morphs() {
        return morphs;
    }

    /** Its skin, if it has one. */
    public @Nullable Skin skin() {
        return skin;
    }
}
