package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.internal.Vec3;

/** An AABB tree whose items are the triangles of a mesh, with a copy of their corners. */
public final class MeshTree extends AabbTree {
    /** Nine floats a triangle, in the order of the leaves. */
    final float[] corners;

    /** Copies a mesh with three coordinates a vertex and three indices a triangle. */
    public MeshTree(float[] xyz, int[] indices) {
        super(boxes(xyz, indices), centers(xyz, indices));
        corners = new float[3 * indices.length];
        for (int i = 0; i < indices.length; i++) {
            System.arraycopy(xyz, 3 * indices[3 * order[i / 3] + i % 3], corners, 3 * i, 3);
        }
    }

    /** Where a leaf's triangle starts in {@link #corners}. */
    int firstCorner(int leaf) {
        return 9 * ~links[leaf];
    }

    /** Corner 0, 1 or 2 of a leaf's triangle. */
    Vec3 corner(int leaf, int index) {
        int at = firstCorner(leaf) + 3 * index;
        return new Vec3(corners[at], corners[at + 1], corners[at + 2]);
    }

    private static float[] boxes(float[] xyz, int[] indices) {
        float[] boxes = new float[2 * indices.length];
        for (int first = 0; first < indices.length; first += 3) {
            for (int axis = 0; axis < 3; axis++) {
                float a = xyz[3 * indices[first] + axis];
                float b = xyz[3 * indices[first + 1] + axis];
                float c = xyz[3 * indices[first + 2] + axis];
                boxes[2 * first + axis] = Math.min(a, Math.min(b, c));
                boxes[2 * first + 3 + axis] = Math.max(a, Math.max(b, c));
            }
        }
        return boxes;
    }

    private static float[][] centers(float[] xyz, int[] indices) {
        float[][] centers = new float[3][indices.length / 3];
        for (int i = 0; i < indices.length; i++) {
            for (int axis = 0; axis < 3; axis++) {
                // Only the order matters, and three quarters cannot overflow.
                centers[axis][i / 3] += xyz[3 * indices[i] + axis] / 4;
            }
        }
        return centers;
    }
}
