package dev.kuiper.render.model.internal.geometry;

import dev.kuiper.render.model.Deformation;

import dev.kuiper.render.model.Mesh;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Gives every vertex a normal of unit length. */
public final class Normals {
    /** Faces that meet at less than 40 degrees are shaded as one smooth surface. */
    private static final float CREASE_COSINE = 0.766f;

    /** How many of the faces around a point are looked at, which keeps the time linear. */
    private static final int MOST_FACES = 64;

    private Normals() {}

    /** Normalises in place. A zero or broken normal comes from one of its triangles, or else points up. */
    public static void mend(Mesh mesh) {
        Vector3d normal = new Vector3d();
        boolean[] good = new boolean[mesh.vertices()];
        for (int v = 0; v < good.length; v++) {
            good[v] = load(mesh.normals(), v, normal).normalize().isFinite();
            store(good[v] ? normal : normal.set(0, 1, 0), mesh.normals(), v);
        }
        int[] indices = mesh.indices();
        for (int i = 0; i < indices.length; i++) {
            if (!good[indices[i]]
                    && ofFace(mesh.positions(), indices, i / 3, normal).isFinite()) {
                store(normal, mesh.normals(), indices[i]);
                good[indices[i]] = true;
            }
        }
    }

    /** The mesh with a vertex for each corner, and new normals: smooth over gentle bends and sharp at edges. */
    public static Mesh creased(Mesh mesh) {
        int corners = mesh.indices().length;
        float[] faces = new float[corners];
        Vector3d face = new Vector3d();
        for (int f = 0; f < corners / 3; f++) {
            store(ofFace(mesh.positions(), mesh.indices(), f, face).isFinite() ? face : face.zero(), faces, f);
        }
        Mesh apart = VertexRemap.select(
                mesh, mesh.indices(), IntStream.range(0, corners).toArray());
        int[] next = VertexRemap.rings(VertexRemap.byPosition(apart.positions()));
        Vector3d other = new Vector3d();
        Vector3d sum = new Vector3d();
        for (int corner = 0; corner < corners; corner++) {
            load(faces, corner / 3, face);
            sum.zero();
            int coincident = corner;
            int seen = 0;
            do {
                // In doubles the sum is exact for all but tiny terms, so corners that share faces weld.
                if (load(faces, coincident / 3, other).dot(face) > CREASE_COSINE) {
                    sum.add(other);
                }
                coincident = next[coincident];
            } while (coincident != corner && ++seen < MOST_FACES);
            store(sum, apart.normals(), corner);
        }
        Deformation bending = apart.deformation();
        if (bending != null) {
            mend(apart);
            bending.morphs().forEach(morph -> turnWith(morph, apart));
        }
        return apart;
    }

    /** Makes a morph target turn a mesh's normals to those that its own shape would be given. */
    private static void turnWith(Deformation.Morph morph, Mesh mesh) {
        float[] positions = mesh.positions().clone();
        for (int i = 0; i < positions.length; i++) {
            positions[i] += morph.positions()[i];
        }
        Mesh morphed = creased(VertexRemap.reshaped(mesh, positions, mesh.normals()));
        mend(morphed);
        for (int i = 0; i < positions.length; i++) {
            morph.normals()[i] = morphed.normals()[i] - mesh.normals()[i];
        }
    }

    /** A triangle's unit normal, which is not finite if it has no area. */
    public static Vector3d ofFace(float[] positions, int[] indices, int face, Vector3d into) {
        int a = 3 * indices[3 * face];
        int c = 3 * indices[3 * face + 2];
        return load(positions, indices[3 * face + 1], into)
                .sub(positions[a], positions[a + 1], positions[a + 2])
                .cross(
                        (double) positions[c] - positions[a],
                        (double) positions[c + 1] - positions[a + 1],
                        (double) positions[c + 2] - positions[a + 2])
                .normalize();
    }

    /** Copies a vertex's three floats into a vector, and returns it. */
    public static Vector3d load(float[] xyz, int vertex, Vector3d into) {
        return into.set(xyz[3 * vertex], xyz[3 * vertex + 1], xyz[3 * vertex + 2]);
    }

    private static void store(Vector3d value, float[] xyz, int vertex) {
        xyz[3 * vertex] = (float) value.x;
        xyz[3 * vertex + 1] = (float) value.y;
        xyz[3 * vertex + 2] = (float) value.z;
    }
}
