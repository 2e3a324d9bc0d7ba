package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.internal.Vec3;
import org.joml.Matrix4dc;

/**
 * The map of a {@link TransformedTree}, measured from where a ray starts or a sphere has its centre. It is overwritten
 * for each mesh, since making new vectors would take as long as the rest of a short query.
 */
final class QueryFrame {
    final Axis x = new Axis();
    final Axis y = new Axis();
    final Axis z = new Axis();

    /** The query's origin in the common space. */
    double originX;

    double originY;
    double originZ;

    /** From there to the tree's own origin. */
    double offsetX;

    double offsetY;
    double offsetZ;

    private double determinant;

    /** Where one of the tree's own axes goes, and a direction across the faces that the other two span. */
    static final class Axis {
        double x;
        double y;
        double z;

        /** The Manhattan length. */
        double length;

        double acrossX;
        double acrossY;
        double acrossZ;

        /** No term of the direction across is larger, so its rounding is a share of this. */
        double acrossSize;

        /** How far the axis itself goes across, which is not negative. */
        double rise;

        double dot(double a, double b, double c) {
            return x * a + y * b + z * c;
        }

        double across(double a, double b, double c) {
            return acrossX * a + acrossY * b + acrossZ * c;
        }

        double across(Axis other) {
            return across(other.x, other.y, other.z);
        }

        private void set(double a, double b, double c) {
            x = a;
            y = b;
            z = c;
            length = Math.abs(a) + Math.abs(b) + Math.abs(c);
        }

        private void cross(Axis u, Axis v) {
            acrossX = u.y * v.z - u.z * v.y;
            acrossY = u.z * v.x - u.x * v.z;
            acrossZ = u.x * v.y - u.y * v.x;
            acrossSize = u.length * v.length;
        }

        /** Under a map that mirrors or flattens. */
        private void mend(Axis u, Axis v) {
            if (acrossX == 0 && acrossY == 0 && acrossZ == 0) {
                squareTo(u.length > v.length ? u : v);
            }
            rise = across(this);
            if (rise < 0) {
                acrossX = -acrossX;
                acrossY = -acrossY;
                acrossZ = -acrossZ;
                rise = -rise;
            }
        }

        /** The map flattens the faces to lines, so any direction square to the lines serves. */
        private void squareTo(Axis line) {
            Vec3 square =
                    line.length == 0 ? vector() : line.vector().cross(vector()).cross(line.vector());
            acrossX = square.x();
            acrossY = square.y();
            acrossZ = square.z();
            acrossSize = line.length == 0 ? length : line.length * line.length * length;
        }

        private Vec3 vector() {
            return new Vec3(x, y, z);
        }
    }

    void measureFrom(double a, double b, double c) {
        originX = a;
        originY = b;
        originZ = c;
    }

    void place(Matrix4dc m) {
        x.set(m.m00(), m.m01(), m.m02());
        y.set(m.m10(), m.m11(), m.m12());
        z.set(m.m20(), m.m21(), m.m22());
        moveTo(m.m30(), m.m31(), m.m32());
        TransformedTree.requireFinite(x.length + y.length + z.length + offsetLength());
    }

    void place(TransformedTree placed) {
        place(placed.x(), placed.y(), placed.z(), placed.offset());
    }

    void place(Vec3 a, Vec3 b, Vec3 c, Vec3 position) {
        x.set(a.x(), a.y(), a.z());
        y.set(b.x(), b.y(), b.z());
        z.set(c.x(), c.y(), c.z());
        moveTo(position.x(), position.y(), position.z());
    }

    /** The Manhattan length of the offset. */
    double offsetLength() {
        return Math.abs(offsetX) + Math.abs(offsetY) + Math.abs(offsetZ);
    }

    /** No placed point of a tree is farther from the tree's own origin. */
    double size(AabbTree tree) {
        return x.length * tree.reach.x() + y.length * tree.reach.y() + z.length * tree.reach.z();
    }

    /** The gap that counts as touching, as {@link TransformedTree#TOLERANCE} has it. */
    double tolerance(AabbTree tree) {
        return TransformedTree.TOLERANCE * (offsetLength() + size(tree));
    }

    boolean mirrors() {
        return determinant < 0;
    }

    /** Whether the directions across are other than the rows of the map's inverse, times one positive number. */
    boolean flattens() {
        return determinant == 0;
    }

    /** The octant of a tree's box that the origin is in, as {@link MeshTree#landmarks} has them. Shear may mislead it. */
    int octant(AabbTree tree) {
        return side(x, tree, 0) | side(y, tree, 1) << 1 | side(z, tree, 2) << 2;
    }

    /** Stores the triangle in a place among the leaves in nine numbers, with two corners swapped if it is {@code mirrored}. */
    void corners(MeshTree tree, int place, boolean mirrored, double[] dest) {
        int at = 9 * place;
        corner(tree.corners, at, dest, 0);
        corner(tree.corners, at + (mirrored ? 6 : 3), dest, 3);
        corner(tree.corners, at + (mirrored ? 3 : 6), dest, 6);
    }

    /** A copy, for the rare steps that may take their time. */
    TransformedTree transform(MeshTree tree) {
        return new TransformedTree(tree, x.vector(), y.vector(), z.vector(), new Vec3(offsetX, offsetY, offsetZ));
    }

    /** Stores the point whose own coordinates start at {@code at}. */
    void corner(float[] own, int at, double[] dest, int to) {
        double a = own[at];
        double b = own[at + 1];
        double c = own[at + 2];
        dest[to] = x.x * a + y.x * b + z.x * c + offsetX;
        dest[to + 1] = x.y * a + y.y * b + z.y * c + offsetY;
        dest[to + 2] = x.z * a + y.z * b + z.z * c + offsetZ;
    }

    private int side(Axis axis, AabbTree tree, int index) {
        double middle = ((double) tree.boxes[index] + tree.boxes[index + 3]) / 2;
        double toMiddle = axis.dot(offsetX, offsetY, offsetZ) + middle * axis.dot(axis.x, axis.y, axis.z);
        // The sign, with no branch. That of a NaN is not the same everywhere, unless the NaN is made canonical.
        return (int) (Double.doubleToLongBits(toMiddle) >>> 63);
    }

    private void moveTo(double a, double b, double c) {
        offsetX = a - originX;
        offsetY = b - originY;
        offsetZ = c - originZ;
        x.cross(y, z);
        y.cross(z, x);
        z.cross(x, y);
        determinant = x.across(x);
        x.rise = determinant;
        y.rise = determinant;
        z.rise = determinant;
        if (!(determinant > 0)) {
            x.mend(y, z);
            y.mend(z, x);
            z.mend(x, y);
        }
    }
}
