package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.internal.Vec3;

/** An AABB tree whose items are the triangles of a mesh, with a copy of their corners. */
public final class MeshTree extends AabbTree {
    /**
     * Among fewer triangles a giant widens only a few boxes. The tree's shape decides which point a contact reports,
     * so a change to this changes the marks that replays show.
     */
    private static final int CROWD = 4096;

    /** The steps in {@link #columns} from a corner to the next, from an axis to the next, and from a node to the next. */
    static final int CORNER = WideTree.WIDTH;

    static final int AXIS = 3 * CORNER;
    static final int NODE = 3 * AXIS;

    /** Nine floats a triangle, in the order of the leaves. */
    final float[] corners;

    /**
     * The same for each wide node, with a lane a triangle, so that a vector holds one coordinate of them all. Every node
     * has room, so a search need not wait for memory to tell it where a node's are.
     */
    final float[] columns;

    /** For each wide node that holds triangles, the greatest absolute value among their coordinates. */
    final float[] reaches;

    /** For each octant, the coordinates of a corner that lies far out in it. Bits 0, 1 and 2 stand for +X, +Y and +Z. */
    final float[] landmarks = new float[3 * 8];

    /** Copies a mesh with three coordinates a vertex and three indices a triangle. */
    public MeshTree(float[] xyz, int[] indices) {
        super(boxes(xyz, indices), centers(xyz, indices), CROWD);
        corners = new float[3 * indices.length];
        for (int i = 0; i < indices.length; i++) {
            System.arraycopy(xyz, 3 * indices[3 * order[i / 3] + i % 3], corners, 3 * i, 3);
        }
        reaches = new float[wide.children.length];
        columns = new float[Math.multiplyExact(NODE, reaches.length)];
        for (int node = 0; node < reaches.length; node++) {
            long group = wide.children[node];
            int first = 9 * WideTree.member(group, 0);
            int count = WideTree.holdsLeaves(group) ? WideTree.size(group) : 0;
            for (int i = 0; i < 9 * count; i++) {
                columns[NODE * node + i % 3 * AXIS + i / 3 % 3 * CORNER + i / 9] = corners[first + i];
                reaches[node] = Math.max(reaches[node], Math.abs(corners[first + i]));
            }
        }
        for (int octant = 0; octant < 8 && !isEmpty(); octant++) {
            System.arraycopy(corners, outermost(octant), landmarks, 3 * octant, 3);
        }
    }

    /** Where a leaf's triangle starts in {@link #corners}. */
    int firstCorner(int leaf) {
        return 9 * place(leaf);
    }

    /** Corner 0, 1 or 2 of a leaf's triangle. */
    Vec3 corner(int leaf, int index) {
        int at = firstCorner(leaf) + 3 * index;
        return new Vec3(corners[at], corners[at + 1], corners[at + 2]);
    }

    /** Where the triangle starts whose first corner is farthest along an octant's diagonal. */
    private int outermost(int octant) {
        Vec3 diagonal = new Vec3((octant & 1) - 0.5, (octant >> 1 & 1) - 0.5, (octant >> 2) - 0.5);
        int outermost = 0;
        double most = Double.NEGATIVE_INFINITY;
        for (int at = 0; at < corners.length; at += 9) {
            double along = diagonal.x() * corners[at] + diagonal.y() * corners[at + 1] + diagonal.z() * corners[at + 2];
            if (along > most) {
                most = along;
                outermost = at;
            }
        }
        return outermost;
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
