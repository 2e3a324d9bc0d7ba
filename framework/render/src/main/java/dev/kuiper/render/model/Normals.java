package dev.kuiper.render.model;

import org.joml.Vector3d;

/** Gives every vertex a normal of unit length. */
final class Normals {
    private Normals() {}

    /** Normalises in place. A zero or broken normal comes from the triangles around it, or else points up. */
    static void mend(float[] positions, float[] normals, int[] indices) {
        double[] faces = null;
        Vector3d normal = new Vector3d();
        for (int at = 0; at < normals.length; at += 3) {
            if (!load(normals, at, normal).normalize().isFinite()) {
                faces = faces == null ? faceSums(positions, indices) : faces;
                if (!normal.set(faces[at], faces[at + 1], faces[at + 2]).normalize().isFinite()) {
                    normal.set(0, 1, 0);
                }
            }
            normals[at] = (float) normal.x;
            normals[at + 1] = (float) normal.y;
            normals[at + 2] = (float) normal.z;
        }
    }

    private static double[] faceSums(float[] positions, int[] indices) {
        double[] sums = new double[positions.length];
        Vector3d a = new Vector3d();
        Vector3d b = new Vector3d();
        Vector3d c = new Vector3d();
        for (int i = 0; i < indices.length; i += 3) {
            load(positions, 3 * indices[i], a);
            load(positions, 3 * indices[i + 1], b).sub(a).cross(load(positions, 3 * indices[i + 2], c).sub(a));
            for (int corner = i; corner < i + 3; corner++) {
                sums[3 * indices[corner]] += b.x;
                sums[3 * indices[corner] + 1] += b.y;
                sums[3 * indices[corner] + 2] += b.z;
            }
        }
        return sums;
    }

    private static Vector3d load(float[] xyz, int at, Vector3d into) {
        return into.set(xyz[at], xyz[at + 1], xyz[at + 2]);
    }
}
