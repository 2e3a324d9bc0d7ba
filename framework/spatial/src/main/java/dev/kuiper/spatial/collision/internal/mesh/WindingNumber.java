package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.internal.Vec3;

/**
 * Counts how often a mesh wraps round a point: the triangles that a ray along +X leaves by, less those that it enters
 * by. Neighbours judge their common edge by the same sum, so a ray through an edge or a corner meets just one of them.
 */
public final class WindingNumber {
    private WindingNumber() {}

    /** The winding number of the triangles under a node, 0 for all, around a point in the tree's own space. */
    public static int around(MeshTree tree, int node, Vec3 point) {
        float[] boxes = tree.boxes;
        int at = 6 * node;
        if (point.x() > boxes[at + 3]
                || point.y() < boxes[at + 1]
                || point.y() > boxes[at + 4]
                || point.z() < boxes[at + 2]
                || point.z() > boxes[at + 5]) {
            return 0;
        }
        if (!tree.isLeaf(node)) {
            return around(tree, node + 1, point) + around(tree, tree.secondChild(node), point);
        }
        Vec3 a = tree.corner(node, 0).minus(point);
        Vec3 b = tree.corner(node, 1).minus(point);
        Vec3 c = tree.corner(node, 2).minus(point);
        int facing = crossing(a, b) + crossing(b, c) + crossing(c, a);
        return facing * a.dot(b.cross(c)) > 0 ? facing : 0;
    }

    /** Seen along the ray: 1 when an edge passes it on the +Y side going towards +Z, and -1 when coming back. */
    private static int crossing(Vec3 from, Vec3 to) {
        if ((from.z() > 0) == (to.z() > 0)) {
            return 0;
        }
        if (from.z() > 0) {
            return -crossing(to, from);
        }
        return from.y() * to.z() > to.y() * from.z() ? 1 : 0;
    }
}
