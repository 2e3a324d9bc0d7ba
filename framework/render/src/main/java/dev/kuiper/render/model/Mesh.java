package dev.kuiper.render.model;

import dev.kuiper.spatial.bounds.Sphere;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Indexed triangles. A mesh keeps and hands out the arrays that it is given, without copying, so nobody may change
 * them. Its bounds and its levels of detail are worked out when they are first asked for.
 */
public final class Mesh {
    private final float[] positions;
    private final float[] normals;
    private final float[] uvs;
    private final int[] colors;
    private final int[] indices;
    private float[] secondUvs;
    private @Nullable Deformation deformation;
    private List<Level> handMade = List.of();
    private BitSet locked = new BitSet(0);
    private @Nullable Sphere sphere;
    private @Nullable List<Level> levels;

    /** One level of detail: triangles over the mesh's own vertices. */
    public static final class Level {
        private final int[] indices;
        private final float error;

        Level(int[] indices, float error) {
            this.indices = indices;
            this.error = error;
        }

        /** Three vertex indices a triangle. There may be none. */
        public int[] indices() {
            return indices;
        }

        /** An estimate of how far it strays from the full mesh, in the mesh's units. */
        public float error() {
            return error;
        }
    }

    /**
     * A mesh of the given vertices and triangles.
     *
     * @param positions x, y and z for each vertex
     * @param normals likewise, of unit length
     * @param uvs u and v for each vertex; (0, 0) is the top left of a texture
     * @param colors {@code 0xAARRGGBB} in sRGB for each vertex
     * @param indices three for each triangle
     */
    public Mesh(float[] positions, float[] normals, float[] uvs, int[] colors, int[] indices) {
        int vertices = colors.length;
        if (positions.length != 3 * vertices || normals.length != 3 * vertices || uvs.length != 2 * vertices) {
            throw new IllegalArgumentException("the positions, normals, uvs and colours are not of the same vertices");
        }
        if (indices.length == 0
                || indices.length % 3 != 0
                || Arrays.stream(indices).anyMatch(i -> i < 0 || i >= vertices)) {
            throw new IllegalArgumentException("the indices are not triangles of the " + vertices + " vertices");
        }
        this.positions = positions;
        this.normals = normals;
        this.uvs = uvs;
        secondUvs = uvs;
        this.colors = colors;
        this.indices = indices;
    }

    /**
     * This mesh with one more level of detail, made by hand. Such a mesh is not simplified. Boxes and thin poles need
     * this, since a simplifier finds little in them that it may take away.
     *
     * @param coarser what is drawn in its place from afar; its vertices are added to this mesh's, and count in its bounds
     * @param error how far that strays from the full mesh, in the mesh's units; more than the last level's
     */
    public Mesh withLevel(Mesh coarser, float error) {
        if (deformation != null) {
            throw new IllegalArgumentException("a mesh that bends takes no level made by hand");
        }
        List<Level> all = new ArrayList<>(handMade.isEmpty() ? List.of(new Level(indices, 0)) : handMade);
        float last = all.get(all.size() - 1).error();
        if (!(error > last && Float.isFinite(error))) {
            throw new IllegalArgumentException("a level's error must be finite and above " + last + ", not " + error);
        }
        all.add(new Level(
                Arrays.stream(coarser.indices).map(i -> i + vertices()).toArray(), error));
        Mesh both = new Mesh(
                joined(positions, coarser.positions),
                joined(normals, coarser.normals),
                joined(uvs, coarser.uvs),
                IntStream.concat(Arrays.stream(colors), Arrays.stream(coarser.colors))
                        .toArray(),
                indices);
        if (secondUvs != uvs || coarser.secondUvs != coarser.uvs) {
            both.secondUvs = joined(secondUvs, coarser.secondUvs);
        }
        both.handMade = List.copyOf(all);
        return both;
    }

    /** This mesh with a second u and v for each vertex, for the textures that ask for them. */
    public Mesh withSecondUvs(float[] coordinates) {
        if (coordinates.length != uvs.length) {
            throw new IllegalArgumentException("the second uvs are not of the " + vertices() + " vertices");
        }
        Mesh copy = copy();
        copy.secondUvs = coordinates;
        return copy;
    }

    /** This mesh, bending in a {@link Pose}. Its own vertices must be what the deformation gives at rest, in its node's space. */
    public Mesh withDeformation(Deformation bending) {
        if (bending.positions().length != positions.length) {
            throw new IllegalArgumentException("the deformation is not of the " + vertices() + " vertices");
        }
        Mesh copy = copy();
        copy.deformation = bending;
        return copy;
    }

    private Mesh copy() {
        Mesh copy = new Mesh(positions, normals, uvs, colors, indices);
        copy.secondUvs = secondUvs;
        copy.deformation = deformation;
        copy.handMade = handMade;
        copy.locked = locked;
        return copy;
    }

    /** This mesh with vertices that another one has too, and that no level of detail may therefore lose. */
    Mesh withLocked(BitSet vertices) {
        Mesh copy = copy();
        copy.locked = vertices;
        return copy;
    }

    BitSet locked() {
        return locked;
    }

    private static float[] joined(float[] first, float[] second) {
        float[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }

    /** The number of vertices. */
    public int vertices() {
        return colors.length;
    }

    /** The number of triangles at full detail. */
    public int triangles() {
        return indices.length / 3;
    }

    /** Three floats a vertex. */
    public float[] positions() {
        return positions;
    }

    /** Three floats a vertex. */
    public float[] normals() {
        return normals;
    }

    /** Two floats a vertex. */
    public float[] uvs() {
        return uvs;
    }

    /** Two floats a vertex. Unless it was given others, this is the very array of {@link #uvs}. */
    public float[] secondUvs() {
        return secondUvs;
    }

    /** How it bends, or null if it is rigid. */
    public @Nullable Deformation deformation() {
        return deformation;
    }

    /** One {@code 0xAARRGGBB} a vertex. */
    public int[] colors() {
        return colors;
    }

    /** Three a triangle, at full detail. */
    public int[] indices() {
        return indices;
    }

    /** The smallest sphere around the vertices. */
    public synchronized Sphere sphere() {
        if (sphere == null) {
            sphere = Sphere.around(positions);
        }
        return sphere;
    }

    /** The levels of detail, from the full mesh, with no error, to the coarsest. */
    public synchronized List<Level> levels() {
        if (levels == null) {
            levels = handMade.isEmpty() ? Simplifier.levelsOf(this) : handMade;
        }
        return levels;
    }
}
