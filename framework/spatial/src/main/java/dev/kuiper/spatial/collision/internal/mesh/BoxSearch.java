package dev.kuiper.spatial.collision.internal.mesh;

/** A search for the triangles near an AABB of the common space. It can be used again, and allocates nothing. */
public abstract class BoxSearch {
    private final double[] corners = new double[9];
    /** The least coordinates, then the greatest. */
    private final double[] box = new double[6];

    private final InstanceTree.MeshTest searchMesh = this::search;

    /** Takes a triangle's nine coordinates, in an array that the next triangle overwrites. True ends the search. */
    protected abstract boolean stopsAt(int mesh, int triangle, double[] corners);

    /** Finds, once each, at least every triangle that touches the box. */
    public final void run(
            InstanceTree meshes, double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        setBox(minX, minY, minZ, maxX, maxY, maxZ);
        meshes.anyNear(box, searchMesh);
    }

    final void setBox(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        box[0] = minX;
        box[1] = minY;
        box[2] = minZ;
        box[3] = maxX;
        box[4] = maxY;
        box[5] = maxZ;
    }

    /** Searches one mesh that has triangles, and returns whether it was stopped. */
    final boolean search(int mesh, TransformedTree placed) {
        return descend(mesh, placed, placed.determinant() < 0, TransformedTree.TOLERANCE * placed.extent(), 0);
    }

    private boolean descend(int mesh, TransformedTree placed, boolean mirrored, double margin, int node) {
        MeshTree tree = placed.tree();
        if (tree.isLeaf(node)) {
            placed.corners(node, mirrored, corners);
            return nearCorners(margin) && stopsAt(mesh, tree.item(node), corners);
        }
        return nearBox(placed, margin, node)
                && (descend(mesh, placed, mirrored, margin, node + 1)
                        || descend(mesh, placed, mirrored, margin, tree.secondChild(node)));
    }

    private boolean nearCorners(double margin) {
        for (int axis = 0; axis < 3; axis++) {
            double a = corners[axis];
            double b = corners[axis + 3];
            double c = corners[axis + 6];
            if (Math.min(a, Math.min(b, c)) - margin > box[axis + 3]
                    || Math.max(a, Math.max(b, c)) + margin < box[axis]) {
                return false;
            }
        }
        return true;
    }

    private boolean nearBox(TransformedTree placed, double margin, int node) {
        float[] boxes = placed.tree().boxes;
        int at = 6 * node;
        double x = ((double) boxes[at + 3] + boxes[at]) * 0.5;
        double y = ((double) boxes[at + 4] + boxes[at + 1]) * 0.5;
        double z = ((double) boxes[at + 5] + boxes[at + 2]) * 0.5;
        for (int axis = 0; axis < 3; axis++) {
            double a = placed.x().get(axis);
            double b = placed.y().get(axis);
            double c = placed.z().get(axis);
            double center = a * x + b * y + c * z + placed.offset().get(axis);
            double reach = Math.abs(a * (x - boxes[at]))
                    + Math.abs(b * (y - boxes[at + 1]))
                    + Math.abs(c * (z - boxes[at + 2]))
                    + 2 * margin;
            if (center - reach > box[axis + 3] || center + reach < box[axis]) {
                return false;
            }
        }
        return true;
    }
}
