package dev.kuiper.spatial.collision;

import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.bounds.OrientedBox;
import dev.kuiper.spatial.bounds.Sphere;
import dev.kuiper.spatial.collision.internal.RoundedBox;
import java.util.Optional;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A sphere moving along a straight line. However fast it goes, it passes through nothing. It is immutable. */
public final class Sweep {
    /** The share of its radius that a sliding sphere stops short of a wall, so that rounding cannot carry it in. */
    private static final double SKIN = 1e-6;

    /** Below this sine a motion runs along a wall and not into it. */
    private static final double GRAZING = 1e-12;

    /** Enough for the three walls of a corner, and for rounding an edge on the way. */
    private static final int MOST_DEFLECTIONS = 6;

    private final Vector3dc start;
    private final double radius;
    private final Vector3dc motion;

    /**
     * A sphere whose centre goes from {@code start} to {@code start + motion}. Both are copied. Against an obstacle
     * that moves too, give the difference of their motions.
     */
    public Sweep(Vector3dc start, double radius, Vector3dc motion) {
        if (!(start.isFinite() && motion.isFinite() && radius >= 0 && Double.isFinite(radius))) {
            throw new IllegalArgumentException(
                    "A sweep needs finite numbers and a radius of 0 or more, not %s, %s, %s with radius %s moving by %s, %s, %s"
                            .formatted(start.x(), start.y(), start.z(), radius, motion.x(), motion.y(), motion.z()));
        }
        this.start = new Vector3d(start);
        this.radius = radius;
        this.motion = new Vector3d(motion);
    }

    /** The first touch of a sphere, if there is one. */
    public Optional<Contact> against(Sphere obstacle) {
        if (obstacle.isEmpty()) {
            return Optional.empty();
        }
        Vector3d center = obstacle.center(new Vector3d());
        return RoundedBox.firstContact(center, center, radius + obstacle.radius(), start, motion);
    }

    /** The first touch of a box's face, edge or corner, if there is one. */
    public Optional<Contact> against(Box obstacle) {
        if (obstacle.isEmpty() || passesBy(obstacle)) {
            return Optional.empty();
        }
        Vector3d min = new Vector3d(obstacle.minX(), obstacle.minY(), obstacle.minZ());
        Vector3d max = new Vector3d(obstacle.maxX(), obstacle.maxY(), obstacle.maxZ());
        return RoundedBox.firstContact(min, max, radius, start, motion);
    }

    /** The first touch of an oriented box's face, edge or corner, if there is one. */
    public Optional<Contact> against(OrientedBox obstacle) {
        if (obstacle.isEmpty()) {
            return Optional.empty();
        }
        Matrix3d axes = new Matrix3d(
                obstacle.axis(0, new Vector3d()), obstacle.axis(1, new Vector3d()), obstacle.axis(2, new Vector3d()));
        Vector3d half = obstacle.size(new Vector3d()).mul(0.5);
        Vector3d from = axes.transformTranspose(start.sub(obstacle.center(new Vector3d()), new Vector3d()));
        Vector3d by = axes.transformTranspose(motion, new Vector3d());
        return RoundedBox.firstContact(half.negate(new Vector3d()), half, radius, from, by)
                .map(local -> new Contact(local.time(), axes.transform(local.normal(), new Vector3d())));
    }

    /**
     * Makes the motion, sliding along the walls that it meets, and stores where the centre ends in {@code dest}.
     *
     * <p>The sphere stops a millionth of its radius short of a wall, so ask which walls it touches with a slightly
     * larger one. A sphere that starts in a wall may leave it, and goes no deeper. After six deflections, each of
     * which goes through the walls once, the rest of the motion is dropped.
     */
    public Vector3d slide(Iterable<Box> walls, Vector3d dest) {
        Vector3d left = new Vector3d(motion);
        Vector3d previousNormal = new Vector3d();
        dest.set(start);
        for (int deflection = 0; deflection < MOST_DEFLECTIONS; deflection++) {
            Optional<Contact> contact = new Sweep(dest, radius, left).firstBlock(walls);
            if (contact.isEmpty()) {
                return dest.add(left);
            }
            Vector3dc normal = contact.get().normal();
            double skin = SKIN * radius + 0x1p-40 * (dest.length() + left.length());
            double time = Math.max(0, contact.get().time() + skin / left.dot(normal));
            dest.add(left.x * time, left.y * time, left.z * time);
            deflect(left.mul(1 - time), normal, previousNormal);
            previousNormal.set(normal);
        }
        return dest;
    }

    /** Turns a motion along a wall, or along the crease of two when that would lead back into the previous one. */
    private static void deflect(Vector3d motion, Vector3dc normal, Vector3dc previousNormal) {
        motion.sub(normal.mul(motion.dot(normal), new Vector3d()));
        Vector3d crease = normal.cross(previousNormal, new Vector3d());
        if (motion.dot(previousNormal) < 0 && crease.lengthSquared() > GRAZING) {
            crease.mul(motion.dot(crease) / crease.lengthSquared(), motion);
        }
    }

    /** A box is convex, so a sphere that is not closing on it when they touch never will. */
    private Optional<Contact> firstBlock(Iterable<Box> walls) {
        Optional<Contact> first = Optional.empty();
        for (Box wall : walls) {
            Optional<Contact> contact = against(wall);
            if (contact.isPresent()
                    && contact.get().normal().dot(motion) < -GRAZING * motion.length()
                    && (first.isEmpty() || contact.get().time() < first.get().time())) {
                first = contact;
            }
        }
        return first;
    }

    private boolean passesBy(Box box) {
        return isApart(start.x(), motion.x(), box.minX(), box.maxX())
                || isApart(start.y(), motion.y(), box.minY(), box.maxY())
                || isApart(start.z(), motion.z(), box.minZ(), box.maxZ());
    }

    private boolean isApart(double from, double by, double min, double max) {
        return from + Math.min(0, by) - max > radius || min - (from + Math.max(0, by)) > radius;
    }
}
