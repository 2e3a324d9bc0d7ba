package dev.kuiper.spatial.bounds;

import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A solid box at any angle: a centre, three perpendicular unit axes and a size along each. It is immutable. */
public final class OrientedBox implements Volume {
    /** Bounds the relative error of a transformed corner and of its distance along an axis. */
    private static final double SLACK = 0x1p-48;

    private static final Vector3dc[] WORLD = {new Vector3d(1, 0, 0), new Vector3d(0, 1, 0), new Vector3d(0, 0, 1)};

    /** Holds nothing and touches nothing. */
    public static final OrientedBox EMPTY = new OrientedBox(new Vector3d(), WORLD, new Vector3d(-1));

    private final Vector3dc center;
    private final Vector3dc[] axes;
    private final Vector3dc half;

    private OrientedBox(Vector3dc center, Vector3dc[] axes, Vector3dc half) {
        if (!(center.isFinite() && half.isFinite())) {
            throw new IllegalArgumentException("An oriented box needs a finite box and a finite matrix");
        }
        this.center = center;
        this.axes = axes;
        this.half = half;
    }

    /** A finite box under an affine matrix, as {@link #transform} gives it. */
    public static OrientedBox of(Box box, Matrix4fc matrix) {
        if (box.isEmpty()) {
            return EMPTY;
        }
        return new OrientedBox(
                        box.center(new Vector3d()),
                        WORLD,
                        box.size(new Vector3d()).mul(0.5))
                .transform(matrix);
    }

    /**
     * This box under an affine matrix. Rotation, mirroring and scale along its own axes give its very image. Shear
     * gives a box around the image, which keeps the direction of the longest edge.
     */
    public OrientedBox transform(Matrix4fc matrix) {
        if (isEmpty()) {
            return this;
        }
        Matrix4dc m = new Matrix4d(matrix);
        Vector3d[] images = new Vector3d[3];
        double size = m.getTranslation(new Vector3d()).length();
        for (int i = 0; i < 3; i++) {
            images[i] = m.transformDirection(axes[i], new Vector3d());
            size += images[i].length() * (half.get(i) + center.length());
        }
        Vector3dc[] turned = squareUp(images);
        Vector3d extent = new Vector3d(SLACK * size);
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                extent.setComponent(i, extent.get(i) + Math.abs(turned[i].dot(images[j])) * half.get(j));
            }
        }
        return new OrientedBox(m.transformPosition(center, new Vector3d()), turned, extent);
    }

    @Override
    public boolean isEmpty() {
        return half.x() < 0;
    }

    /** Stores the centre in {@code dest} and returns it. */
    public Vector3d center(Vector3d dest) {
        return dest.set(center);
    }

    /** Stores the whole lengths along its own three axes in {@code dest}, and returns it. They are 0 when empty. */
    public Vector3d size(Vector3d dest) {
        return isEmpty() ? dest.zero() : half.mul(2, dest);
    }

    /** Stores the unit axis 0, 1 or 2 in {@code dest} and returns it. The three are right-handed. */
    public Vector3d axis(int index, Vector3d dest) {
        return dest.set(axes[index]);
    }

    /** Stores a corner in {@code dest} and returns it. Bits 0, 1 and 2 of the index pick the far end of each axis. */
    public Vector3d corner(int index, Vector3d dest) {
        Objects.checkIndex(index, 8);
        dest.set(center);
        for (int i = 0; i < 3; i++) {
            step(dest, i, (index & (1 << i)) == 0 ? -half.get(i) : half.get(i));
        }
        return dest;
    }

    /** The space that it holds, in cubic units. */
    public double volume() {
        return isEmpty() ? 0 : 8 * half.x() * half.y() * half.z();
    }

    /** Stores the point of this box nearest to a place in {@code dest}, and returns it. Refused when empty. */
    public Vector3d closestPoint(double x, double y, double z, Vector3d dest) {
        if (isEmpty()) {
            throw new IllegalStateException("The empty box has no closest point");
        }
        dest.set(center);
        for (int i = 0; i < 3; i++) {
            step(dest, i, Math.max(-half.get(i), Math.min(half.get(i), along(i, x, y, z))));
        }
        return dest;
    }

    @Override
    public boolean contains(double x, double y, double z) {
        return !isEmpty() && distanceTo(x, y, z) <= SLACK * (center.length() + half.length());
    }

    /** Whether the box and the sphere share a point. */
    public boolean intersects(Sphere sphere) {
        return !isEmpty() && distanceTo(sphere.x(), sphere.y(), sphere.z()) <= sphere.radius() * (1 + SLACK);
    }

    @Override
    public String toString() {
        return isEmpty()
                ? "OrientedBox[empty]"
                : "OrientedBox[center=%s, size=%s, axes=%s %s %s]"
                        .formatted(center, size(new Vector3d()), axes[0], axes[1], axes[2]);
    }

    double extentAlong(double x, double y, double z) {
        double extent = center.dot(x, y, z);
        for (int i = 0; i < 3; i++) {
            extent += Math.abs(axes[i].dot(x, y, z)) * half.get(i);
        }
        return extent;
    }

    double reachFrom(double x, double y, double z) {
        return Vector3d.length(
                Math.abs(along(0, x, y, z)) + half.x(),
                Math.abs(along(1, x, y, z)) + half.y(),
                Math.abs(along(2, x, y, z)) + half.z());
    }

    Hull hull() {
        double[] planes = new double[24];
        for (int face = 0; face < 6; face++) {
            Vector3dc axis = axes[face / 2];
            double sign = face % 2 == 0 ? 1 : -1;
            planes[4 * face] = sign * axis.x();
            planes[4 * face + 1] = sign * axis.y();
            planes[4 * face + 2] = sign * axis.z();
            planes[4 * face + 3] = half.get(face / 2) - sign * axis.dot(center);
        }
        return new Hull(planes);
    }

    private double distanceTo(double x, double y, double z) {
        return Vector3d.length(
                Math.max(0, Math.abs(along(0, x, y, z)) - half.x()),
                Math.max(0, Math.abs(along(1, x, y, z)) - half.y()),
                Math.max(0, Math.abs(along(2, x, y, z)) - half.z()));
    }

    private double along(int axis, double x, double y, double z) {
        return axes[axis].dot(x - center.x(), y - center.y(), z - center.z());
    }

    private void step(Vector3d point, int axis, double length) {
        point.add(axes[axis].x() * length, axes[axis].y() * length, axes[axis].z() * length);
    }

    /** Right-handed unit axes that follow the images of this box's axes, the longest edge first. */
    private Vector3dc[] squareUp(Vector3d[] images) {
        int first = 0;
        for (int i = 1; i < 3; i++) {
            if (images[i].length() * half.get(i) > images[first].length() * half.get(first)) {
                first = i;
            }
        }
        Vector3d lead = images[first].lengthSquared() > 0
                ? images[first].normalize(new Vector3d())
                : axis(first, new Vector3d());
        int next = (first + 1) % 3;
        int last = (first + 2) % 3;
        // Each of the other two edges proposes the last axis. The one that spans the larger face with the lead wins.
        Vector3d fromNext = lead.cross(images[next], new Vector3d());
        Vector3d fromLast = lead.cross(images[last], new Vector3d()).cross(lead);
        Vector3d proposed =
                fromNext.length() * half.get(next) >= fromLast.length() * half.get(last) ? fromNext : fromLast;
        Vector3d second = proposed.cross(lead, new Vector3d());
        if (!(second.lengthSquared() > 0.5 * proposed.lengthSquared())) {
            // The image is a line or a point, so any perpendicular serves.
            lead.cross(WORLD[lead.minComponent()], second);
        }
        Vector3dc[] turned = new Vector3dc[3];
        turned[first] = lead;
        turned[next] = second.normalize();
        turned[last] = lead.cross(second, new Vector3d());
        return turned;
    }
}
