package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.internal.Vec3;
import org.joml.Matrix4dc;

/**
 * A tree under an affine map, which need have no inverse.
 *
 * @param x where the tree's own X axis goes; likewise {@code y} and {@code z}
 * @param offset where its own origin goes
 */
public record TransformedTree(MeshTree tree, Vec3 x, Vec3 y, Vec3 z, Vec3 offset) {
    /** Shapes touch when they are within this share of their {@link #extent}: some hundred roundings' worth. */
    static final double TOLERANCE = 0x1p-44;

    /** Measures from {@code origin}, so that shapes near it lose no precision by being far from the true origin. */
    public static TransformedTree of(MeshTree tree, Matrix4dc m, Vec3 origin) {
        TransformedTree placed = new TransformedTree(
                tree,
                new Vec3(m.m00(), m.m01(), m.m02()),
                new Vec3(m.m10(), m.m11(), m.m12()),
                new Vec3(m.m20(), m.m21(), m.m22()),
                translation(m).minus(origin));
        requireFinite(placed.x.manhattanLength()
                + placed.y.manhattanLength()
                + placed.z.manhattanLength()
                + placed.offset.manhattanLength());
        return placed;
    }

    /** Takes the sum of the sizes of a matrix's numbers. */
    static void requireFinite(double sum) {
        if (!Double.isFinite(sum)) {
            throw new IllegalArgumentException("A mesh must be placed by a matrix of finite numbers");
        }
    }

    public static Vec3 translation(Matrix4dc m) {
        return new Vec3(m.m30(), m.m31(), m.m32());
    }

    /** The same tree in the same place, measured from another origin. */
    public TransformedTree relativeTo(Vec3 origin) {
        return new TransformedTree(tree, x, y, z, offset.minus(origin));
    }

    /** Negative for a mirror, and 0 for a map that flattens the tree. */
    public double determinant() {
        return x.x() * (y.y() * z.z() - y.z() * z.y())
                + x.y() * (y.z() * z.x() - y.x() * z.z())
                + x.z() * (y.x() * z.y() - y.y() * z.x());
    }

    /** Perpendicular to two opposite faces of every placed box, and the determinant times a row of the inverse. */
    public Vec3 across(int axis) {
        return axis == 0 ? y.cross(z) : axis == 1 ? z.cross(x) : x.cross(y);
    }

    /** No coordinate of a placed corner, nor any term of one, is larger than this. */
    double extent() {
        Vec3 reach = tree.reach;
        return offset.manhattanLength()
                + (x.manhattanLength() * reach.x() + y.manhattanLength() * reach.y() + z.manhattanLength() * reach.z());
    }

    /** The direction in the tree's own space whose dot product with a point is that of the placed point with this. */
    Vec3 pullBack(Vec3 direction) {
        return new Vec3(x.dot(direction), y.dot(direction), z.dot(direction));
    }

    /** A leaf's triangle. Under a mirror its corners are swapped, so that it still faces outwards. */
    Triangle triangle(int leaf) {
        int mirrored = determinant() < 0 ? 1 : 0;
        return new Triangle(corner(leaf, 0), corner(leaf, 1 + mirrored), corner(leaf, 2 - mirrored));
    }

    /** Stores the corners of {@link #triangle} in nine numbers, without allocating. */
    void corners(int leaf, boolean mirrored, double[] dest) {
        float[] own = tree.corners;
        int at = tree.firstCorner(leaf);
        for (int i = 0; i < 9; i += 3) {
            int to = mirrored && i > 0 ? 9 - i : i;
            double a = own[at + i];
            double b = own[at + i + 1];
            double c = own[at + i + 2];
            dest[to] = x.x() * a + y.x() * b + z.x() * c + offset.x();
            dest[to + 1] = x.y() * a + y.y() * b + z.y() * c + offset.y();
            dest[to + 2] = x.z() * a + y.z() * b + z.z() * c + offset.z();
        }
    }

    /** Spelled out: in a recursive search the JIT may not inline a chain of vectors. */
    Vec3 corner(int leaf, int index) {
        int at = tree.firstCorner(leaf) + 3 * index;
        double a = tree.corners[at];
        double b = tree.corners[at + 1];
        double c = tree.corners[at + 2];
        return new Vec3(
                x.x() * a + y.x() * b + z.x() * c + offset.x(),
                x.y() * a + y.y() * b + z.y() * c + offset.y(),
                x.z() * a + y.z() * b + z.z() * c + offset.z());
    }

    /** The placed AABB of a tree with triangles, as its least coordinates and then its greatest. */
    double[] bounds(double margin) {
        double[] box = new double[6];
        for (int axis = 0; axis < 3; axis++) {
            Vec3 row = new Vec3(x.get(axis), y.get(axis), z.get(axis));
            double center = offset.get(axis) + row.dot(tree.center(0));
            double reach = row.abs().dot(tree.halfSize(0)) + margin;
            box[axis] = center - reach;
            box[axis + 3] = center + reach;
        }
        return box;
    }
}
