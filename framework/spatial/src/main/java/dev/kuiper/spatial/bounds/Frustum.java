package dev.kuiper.spatial.bounds;

import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4fc;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/**
 * What a camera sees: the space inside six planes. It is immutable.
 *
 * <p>Planes made from a camera's own numbers stay exact however far the far plane is, so prefer those to a matrix. An
 * unrotated camera looks along -Z with +Y up. {@code mayIntersect} is the fast test for culling, and {@link #intersects}
 * the exact one.
 */
public final class Frustum implements Volume {
    /** How many planes there are. In order: left, right, bottom, top, near, far. */
    public static final int PLANES = 6;

    /** Bounds the relative error of a plane and of a distance from it, so that touching stays a hit. */
    private static final double SLACK = 0x1p-48;

    private final double[] planes;

    private Frustum(double[] planes) {
        this.planes = planes;
    }

    /**
     * What a view-projection matrix sees. It may be off-centre, oblique, sheared, mirrored or without a far plane. The
     * planes are named after clip space, so a projection that flips Y swaps bottom and top.
     *
     * <p>Unless depth runs from 1 to 0, floats cannot hold a far plane beyond about half a million times the near
     * distance, and the frustum then has none.
     */
    public static Frustum of(Matrix4fc viewProjection, DepthRange depth) {
        return new Frustum(ClipPlanes.of(new Matrix4d(viewProjection), depth, 0x1p-19));
    }

    /** What a view-projection matrix of doubles sees. See {@link #of(Matrix4fc, DepthRange)}. */
    public static Frustum of(Matrix4dc viewProjection, DepthRange depth) {
        return new Frustum(ClipPlanes.of(viewProjection, depth, 0x1p-48));
    }

    /**
     * The frustum of a perspective camera.
     *
     * @param orientation from the camera's frame, in which it looks along -Z, to the world's
     * @param fovY the whole vertical field of view in radians, between 0 and pi
     * @param aspect width over height
     * @param near the distance to the near plane, above 0
     * @param far the distance to the far plane, which may be infinite
     */
    public static Frustum perspective(
            Vector3dc eye, Quaterniondc orientation, double fovY, double aspect, double near, double far) {
        if (!(fovY > 0 && fovY < Math.PI)) {
            throw new IllegalArgumentException("The field of view must lie between 0 and pi radians, not " + fovY);
        }
        requirePositive("aspect", aspect);
        requirePositive("near distance", near);
        double slopeY = StrictMath.tan(fovY / 2);
        return of(eye, orientation, slopeY * aspect, slopeY, 0, 0, near, far);
    }

    /**
     * The frustum of an orthographic camera: a box around its line of sight.
     *
     * @param orientation from the camera's frame, in which it looks along -Z, to the world's
     * @param near the distance to the near plane, negative when that is behind the eye
     * @param far the distance to the far plane, which may be infinite
     */
    public static Frustum orthographic(
            Vector3dc eye, Quaterniondc orientation, double halfWidth, double halfHeight, double near, double far) {
        requirePositive("half width", halfWidth);
        requirePositive("half height", halfHeight);
        return of(eye, orientation, 0, 0, halfWidth, halfHeight, near, far);
    }

    /**
     * Stores a plane in {@code dest} and returns it. Its x, y, z is the unit inward normal, and a point is inside when
     * {@code dot(normal, point) + w >= 0}. An infinite far plane has an infinite w.
     *
     * @param index 0 to 5: left, right, bottom, top, near, far
     */
    public Vector4d plane(int index, Vector4d dest) {
        int at = 4 * Objects.checkIndex(index, PLANES);
        return dest.set(planes[at], planes[at + 1], planes[at + 2], planes[at + 3]);
    }

    /** This frustum moved by an offset. */
    public Frustum translated(double x, double y, double z) {
        double[] moved = planes.clone();
        for (int at = 0; at < moved.length; at += 4) {
            moved[at + 3] -= planes[at] * x + planes[at + 1] * y + planes[at + 2] * z;
        }
        return new Frustum(moved);
    }

    @Override
    public boolean isEmpty() {
        return false;
    }

    @Override
    public boolean contains(double x, double y, double z) {
        return hull().contains(x, y, z);
    }

    /** False when the sphere is wholly outside one plane. Near an edge it can be true of a sphere that just misses. */
    public boolean mayIntersect(Sphere sphere) {
        if (sphere.isEmpty()) {
            return false;
        }
        double size = (double) Math.abs(sphere.x()) + Math.abs(sphere.y()) + Math.abs(sphere.z()) + sphere.radius();
        for (int at = 0; at < planes.length; at += 4) {
            double center = planes[at] * sphere.x() + planes[at + 1] * sphere.y() + planes[at + 2] * sphere.z();
            if (isOutside(center + sphere.radius(), planes[at + 3], size)) {
                return false;
            }
        }
        return true;
    }

    /** False when the box is wholly outside one plane. Near an edge it can be true of a box that misses. */
    public boolean mayIntersect(Box box) {
        if (box.isEmpty()) {
            return false;
        }
        double size = box.sizeAlong(1, 1, 1);
        for (int at = 0; at < planes.length; at += 4) {
            if (isOutside(box.extentAlong(planes[at], planes[at + 1], planes[at + 2]), planes[at + 3], size)) {
                return false;
            }
        }
        return true;
    }

    /** False when the box is wholly outside one plane. Near an edge it can be true of a box that misses. */
    public boolean mayIntersect(OrientedBox box) {
        return !box.isEmpty() && !hull().excludes(box);
    }

    Hull hull() {
        return new Hull(planes);
    }

    private static boolean isOutside(double extent, double w, double size) {
        return extent + w < -SLACK * (size + Math.abs(w));
    }

    /** At a distance d along the line of sight, the view reaches {@code half + slope * d} to each side. */
    private static Frustum of(
            Vector3dc eye,
            Quaterniondc orientation,
            double slopeX,
            double slopeY,
            double halfWidth,
            double halfHeight,
            double near,
            double far) {
        if (!(Double.isFinite(near) && far > near)) {
            throw new IllegalArgumentException(
                    "The far plane must lie beyond a finite near plane, not at " + far + " with near at " + near);
        }
        if (!eye.isFinite()) {
            throw new IllegalArgumentException(
                    "The eye must be finite, not " + eye.x() + ", " + eye.y() + ", " + eye.z());
        }
        requirePositive("orientation's squared length", orientation.lengthSquared());
        Frustum frustum = new Frustum(new double[4 * PLANES]);
        frustum.setPlane(0, eye, orientation, 1, 0, -slopeX, halfWidth);
        frustum.setPlane(1, eye, orientation, -1, 0, -slopeX, halfWidth);
        frustum.setPlane(2, eye, orientation, 0, 1, -slopeY, halfHeight);
        frustum.setPlane(3, eye, orientation, 0, -1, -slopeY, halfHeight);
        frustum.setPlane(4, eye, orientation, 0, 0, -1, -near);
        frustum.setPlane(5, eye, orientation, 0, 0, 1, far);
        return frustum;
    }

    /** Takes a normal of any length in the camera's frame, and the eye's distance inside the plane. */
    private void setPlane(int index, Vector3dc eye, Quaterniondc q, double x, double y, double z, double distance) {
        // v + 2 q x (q x v + w v) / |q|^2 rotates v, whatever the length of q.
        double tx = q.y() * z - q.z() * y + q.w() * x;
        double ty = q.z() * x - q.x() * z + q.w() * y;
        double tz = q.x() * y - q.y() * x + q.w() * z;
        double twice = 2 / q.lengthSquared();
        double length = Math.sqrt(x * x + y * y + z * z);
        double nx = (x + twice * (q.y() * tz - q.z() * ty)) / length;
        double ny = (y + twice * (q.z() * tx - q.x() * tz)) / length;
        double nz = (z + twice * (q.x() * ty - q.y() * tx)) / length;
        planes[4 * index] = nx;
        planes[4 * index + 1] = ny;
        planes[4 * index + 2] = nz;
        planes[4 * index + 3] = distance - (nx * eye.x() + ny * eye.y() + nz * eye.z());
    }

    private static void requirePositive(String name, double value) {
        if (!(value > 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException("The " + name + " must be finite and above 0, not " + value);
        }
    }
}
