package dev.kuiper.render.model.internal.assembly;

import dev.kuiper.render.model.Material;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Triangles of one material, as a file has them. Their numbers are unchecked, but every array must be of the same vertices.
 * The arrays are kept, and never changed. Nodes that are given the same primitive share one mesh.
 */
public final class Primitive {
    final String name;
    final float[] positions;
    final int[] indices;
    final Material material;
    final List<Target> targets = new ArrayList<>();
    Vector3dc origin = new Vector3d();
    float @Nullable [] normals;
    float @Nullable [] uvs;
    float @Nullable [] secondUvs;
    int @Nullable [] colors;
    int[] joints = {};
    float[] weights = {};

    /** What a morph target adds. */
    static final class Target {
        final float @Nullable [] positions;
        final float @Nullable [] normals;

        Target(float @Nullable [] positions, float @Nullable [] normals) {
            this.positions = positions;
            this.normals = normals;
        }
    }

    /**
     * Triangles with positions alone.
     *
     * @param name what the file calls the mesh; may be empty
     * @param indices three for each triangle; with none, nothing is drawn
     */
    public Primitive(String name, float[] positions, int[] indices, Material material) {
        this.name = name;
        this.positions = positions;
        this.indices = indices;
        this.material = material;
    }

    /** The point of its node's space that the positions are relative to, so that floats serve far from zero. */
    public Primitive origin(Vector3dc point) {
        origin = new Vector3d(point);
        return this;
    }

    /** Three floats a vertex, of any length. Without them, normals are made. */
    public Primitive normals(float @Nullable [] values) {
        normals = values;
        return this;
    }

    /** Two floats a vertex, from the top left. */
    public Primitive uvs(float @Nullable [] values) {
        uvs = values;
        return this;
    }

    /** Likewise, for the textures that ask for them. */
    public Primitive secondUvs(float @Nullable [] values) {
        secondUvs = values;
        return this;
    }

    /** {@code 0xAARRGGBB} in sRGB for each vertex. */
    public Primitive colors(int @Nullable [] values) {
        colors = values;
        return this;
    }

    /**
     * The bones that hold the vertices. A vertex that none holds follows the primitive's node.
     *
     * @param bones indices into the bones that it is placed with: any number, but the same, for each vertex in turn
     * @param strengths one for each of those, and 0 where a vertex has fewer; they need not sum to 1
     */
    public Primitive influences(int[] bones, float[] strengths) {
        joints = bones;
        weights = strengths;
        return this;
    }

    /** Adds a morph target: what a weight of 1 adds to each position and normal, or null for nothing. */
    public Primitive morph(float @Nullable [] positionDeltas, float @Nullable [] normalDeltas) {
        targets.add(new Target(positionDeltas, normalDeltas));
        return this;
    }

    int vertices() {
        return positions.length / 3;
    }
}
