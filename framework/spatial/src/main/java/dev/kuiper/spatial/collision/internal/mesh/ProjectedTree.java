package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.internal.Vec3;

/**
 * One of two placed trees, projected on the six directions across their boxes' faces. It holds the projections of one
 * of its nodes, against which the other tree tests any number of its own.
 *
 * <p>Boxes are taken at twice their size, as sums and differences of their faces, which spares the halving.
 */
final class ProjectedTree {
    final TransformedTree placed;
    final MeshTree tree;

    private final TransformedTree other;
    private final float[] boxes;
    private final double margin;
    final double lengthX;
    final double lengthY;
    final double lengthZ;
    final OwnAxis x;
    final OwnAxis y;
    final OwnAxis z;
    final OtherAxis u;
    final OtherAxis v;
    final OtherAxis w;

    private int leaf;

    /** The held triangle's normal in the other tree's own space, and the span that the triangle has along it. */
    private double normalX;

    private double normalY;
    private double normalZ;
    private double planeLeast;
    private double planeMost;

    /** A direction across this tree's faces, and the span that the held node has along it. */
    static final class OwnAxis {
        final double scale;
        final double offset;
        final double margin;
        double center;
        double reach;

        OwnAxis(FaceAxis face, Vec3 fromOther, double margin) {
            scale = face.scale();
            offset = 2 * face.along(fromOther);
            this.margin = 2 * (margin + face.error());
        }

        void hold(double sum, double size) {
            center = scale * sum + offset;
            reach = scale * size + margin;
        }
    }

    /** A direction across the other tree's faces, in this tree's own space, and the held node's span along it. */
    static final class OtherAxis {
        final double x;
        final double y;
        final double z;
        final double absX;
        final double absY;
        final double absZ;
        final double offset;
        final double margin;
        double center;
        double reach;

        /** From the middle of the span to the centre of the node's box, which differ for a triangle. */
        double shift;

        OtherAxis(FaceAxis face, TransformedTree placed, Vec3 fromOther, double margin) {
            x = face.along(placed.x());
            y = face.along(placed.y());
            z = face.along(placed.z());
            absX = Math.abs(x);
            absY = Math.abs(y);
            absZ = Math.abs(z);
            offset = 2 * face.along(fromOther);
            this.margin = 2 * (margin + face.error());
        }

        double along(double a, double b, double c) {
            return x * a + y * b + z * c;
        }

        double reach(double sizeX, double sizeY, double sizeZ) {
            return absX * sizeX + absY * sizeY + absZ * sizeZ;
        }

        void hold(double sumX, double sumY, double sumZ, double sizeX, double sizeY, double sizeZ) {
            center = along(sumX, sumY, sumZ) + offset;
            reach = reach(sizeX, sizeY, sizeZ) + margin;
            shift = 0;
        }

        void narrowTo(float[] corners, int at) {
            double a = along(corners[at], corners[at + 1], corners[at + 2]);
            double b = along(corners[at + 3], corners[at + 4], corners[at + 5]);
            double c = along(corners[at + 6], corners[at + 7], corners[at + 8]);
            double least = Math.min(a, Math.min(b, c));
            double most = Math.max(a, Math.max(b, c));
            shift = center - (least + most + offset);
            center = least + most + offset;
            reach = most - least + margin;
        }
    }

    ProjectedTree(
            TransformedTree placed, FaceAxis[] faces, TransformedTree other, FaceAxis[] otherFaces, double margin) {
        this.placed = placed;
        this.other = other;
        this.margin = margin;
        tree = placed.tree();
        boxes = tree.boxes;
        lengthX = Math.sqrt(placed.x().lengthSquared());
        lengthY = Math.sqrt(placed.y().lengthSquared());
        lengthZ = Math.sqrt(placed.z().lengthSquared());
        Vec3 fromOther = placed.offset().minus(other.offset());
        x = new OwnAxis(faces[0], fromOther, margin);
        y = new OwnAxis(faces[1], fromOther, margin);
        z = new OwnAxis(faces[2], fromOther, margin);
        u = new OtherAxis(otherFaces[0], placed, fromOther, margin);
        v = new OtherAxis(otherFaces[1], placed, fromOther, margin);
        w = new OtherAxis(otherFaces[2], placed, fromOther, margin);
    }

    /** The sum of the placed sides of a node's box. */
    double spread(int node) {
        int at = 6 * node;
        return ((double) boxes[at + 3] - boxes[at]) * lengthX
                + ((double) boxes[at + 4] - boxes[at + 1]) * lengthY
                + ((double) boxes[at + 5] - boxes[at + 2]) * lengthZ;
    }

    void holdBox(int node) {
        int at = 6 * node;
        double sumX = (double) boxes[at + 3] + boxes[at];
        double sumY = (double) boxes[at + 4] + boxes[at + 1];
        double sumZ = (double) boxes[at + 5] + boxes[at + 2];
        double sizeX = (double) boxes[at + 3] - boxes[at];
        double sizeY = (double) boxes[at + 4] - boxes[at + 1];
        double sizeZ = (double) boxes[at + 5] - boxes[at + 2];
        x.hold(sumX, sizeX);
        y.hold(sumY, sizeY);
        z.hold(sumZ, sizeZ);
        u.hold(sumX, sumY, sumZ, sizeX, sizeY, sizeZ);
        v.hold(sumX, sumY, sumZ, sizeX, sizeY, sizeZ);
        w.hold(sumX, sumY, sumZ, sizeX, sizeY, sizeZ);
    }

    /** Holds a leaf by its triangle's own spans, and by its plane. */
    void holdTriangle(int node) {
        leaf = node;
        holdBox(node);
        int at = tree.firstCorner(node);
        u.narrowTo(tree.corners, at);
        v.narrowTo(tree.corners, at);
        w.narrowTo(tree.corners, at);
        holdPlane(node);
    }

    /** The leaf that is held. */
    int leaf() {
        return leaf;
    }

    /**
     * Negative when a node's box is apart from what the other tree holds. Otherwise it grows with the distance between
     * the centres of their boxes.
     */
    double distance(int node, ProjectedTree held) {
        int at = 6 * node;
        double sumX = (double) boxes[at + 3] + boxes[at];
        double sumY = (double) boxes[at + 4] + boxes[at + 1];
        double sumZ = (double) boxes[at + 5] + boxes[at + 2];
        double sizeX = (double) boxes[at + 3] - boxes[at];
        double sizeY = (double) boxes[at + 4] - boxes[at + 1];
        double sizeZ = (double) boxes[at + 5] - boxes[at + 2];
        double gapX = held.u.center - x.scale * sumX;
        double gapY = held.v.center - y.scale * sumY;
        double gapZ = held.w.center - z.scale * sumZ;
        if (Math.abs(gapX) > held.u.reach + x.scale * sizeX
                || Math.abs(gapY) > held.v.reach + y.scale * sizeY
                || Math.abs(gapZ) > held.w.reach + z.scale * sizeZ) {
            return -1;
        }
        double gapU = held.x.center - u.along(sumX, sumY, sumZ);
        double gapV = held.y.center - v.along(sumX, sumY, sumZ);
        double gapW = held.z.center - w.along(sumX, sumY, sumZ);
        if (Math.abs(gapU) > held.x.reach + u.reach(sizeX, sizeY, sizeZ)
                || Math.abs(gapV) > held.y.reach + v.reach(sizeX, sizeY, sizeZ)
                || Math.abs(gapW) > held.z.reach + w.reach(sizeX, sizeY, sizeZ)) {
            return -1;
        }
        gapX += held.u.shift;
        gapY += held.v.shift;
        gapZ += held.w.shift;
        return (gapX * gapX + gapY * gapY + gapZ * gapZ) + (gapU * gapU + gapV * gapV + gapW * gapW);
    }

    /** Whether a node's box reaches the plane of the triangle that the other tree holds. */
    boolean nearPlane(int node, ProjectedTree held) {
        int at = 6 * node;
        double center = held.height(
                (double) boxes[at + 3] + boxes[at],
                (double) boxes[at + 4] + boxes[at + 1],
                (double) boxes[at + 5] + boxes[at + 2]);
        double reach = Math.abs(held.normalX) * ((double) boxes[at + 3] - boxes[at])
                + Math.abs(held.normalY) * ((double) boxes[at + 4] - boxes[at + 1])
                + Math.abs(held.normalZ) * ((double) boxes[at + 5] - boxes[at + 2]);
        return !(Math.abs(center - (held.planeLeast + held.planeMost)) > reach + (held.planeMost - held.planeLeast));
    }

    /** Whether a leaf's triangle reaches that plane. */
    boolean crossesPlane(int node, ProjectedTree held) {
        float[] corners = tree.corners;
        int at = tree.firstCorner(node);
        double a = held.height(corners[at], corners[at + 1], corners[at + 2]);
        double b = held.height(corners[at + 3], corners[at + 4], corners[at + 5]);
        double c = held.height(corners[at + 6], corners[at + 7], corners[at + 8]);
        return !(Math.min(a, Math.min(b, c)) > held.planeMost || Math.max(a, Math.max(b, c)) < held.planeLeast);
    }

    private double height(double a, double b, double c) {
        return normalX * a + normalY * b + normalZ * c;
    }

    /** All three corners are projected, since rounding may leave a sliver's normal far from square to it. */
    private void holdPlane(int node) {
        Vec3 a = placed.corner(node, 0);
        Vec3 b = placed.corner(node, 1);
        Vec3 c = placed.corner(node, 2);
        Vec3 normal = b.minus(a).cross(c.minus(a));
        normalX = normal.dot(other.x());
        normalY = normal.dot(other.y());
        normalZ = normal.dot(other.z());
        double height = normal.dot(a);
        double slack =
                margin * normal.manhattanLength() + Math.abs(normal.dot(b) - height) + Math.abs(normal.dot(c) - height);
        planeLeast = height - normal.dot(other.offset()) - slack;
        planeMost = height - normal.dot(other.offset()) + slack;
    }
}
