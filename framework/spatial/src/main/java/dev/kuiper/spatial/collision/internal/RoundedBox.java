package dev.kuiper.spatial.collision.internal;

import dev.kuiper.spatial.collision.Contact;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Finds when a moving point first comes within a radius of an axis-aligned box.
 *
 * <p>The planes of the box's faces cut the path into at most seven pieces. Along each, the same face, edge or corner is
 * nearest, so the gap from it changes at a steady rate and its length is the root of a quadratic.
 */
public final class RoundedBox {
    private RoundedBox() {}

    /** The first contact of a point that goes from {@code start} to {@code start + motion}, if there is one. */
    public static Optional<Contact> firstContact(
            Vector3dc min, Vector3dc max, double radius, Vector3dc start, Vector3dc motion) {
        Vector3d gap = new Vector3d();
        Vector3d rate = new Vector3d();
        Vector3d approach = new Vector3d();
        double from = 0;
        while (from < 1) {
            double to = 1;
            for (int axis = 0; axis < 3; axis++) {
                to = earlier(to, from, (min.get(axis) - start.get(axis)) / motion.get(axis));
                to = earlier(to, from, (max.get(axis) - start.get(axis)) / motion.get(axis));
            }
            for (int axis = 0; axis < 3; axis++) {
                double midway = start.get(axis) + motion.get(axis) * (from + to) / 2;
                double nearest = Math.max(min.get(axis), Math.min(max.get(axis), midway));
                boolean beside = nearest != midway || min.get(axis) == max.get(axis);
                gap.setComponent(axis, beside ? start.get(axis) - nearest + motion.get(axis) * from : 0);
                rate.setComponent(axis, beside ? motion.get(axis) : 0);
            }
            double time = from + new Vec3(gap.x, gap.y, gap.z).timeToClose(new Vec3(rate.x, rate.y, rate.z), radius);
            if (gap.lengthSquared() > 0 && (from == 0 || time > from)) {
                approach.set(gap);
            }
            if (time <= to) {
                gap.add(rate.mul(time - from));
                // With no radius there is no gap left to point along, so the side it came from serves.
                Vector3d normal = radius > 0 && gap.lengthSquared() > 0 ? gap : approach;
                return Optional.of(
                        new Contact(time, normal.lengthSquared() > 0 ? normal.normalize() : wayOut(min, max, start)));
            }
            from = to;
        }
        return Optional.empty();
    }

    private static double earlier(double best, double after, double crossing) {
        return crossing > after && crossing < best ? crossing : best;
    }

    /** The outward normal of the face nearest to a point inside. */
    private static Vector3d wayOut(Vector3dc min, Vector3dc max, Vector3dc point) {
        Vector3d normal = new Vector3d(0, 1, 0);
        double least = Double.POSITIVE_INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            double below = point.get(axis) - min.get(axis);
            double above = max.get(axis) - point.get(axis);
            if (Math.min(below, above) < least) {
                least = Math.min(below, above);
                normal.zero().setComponent(axis, below < above ? -1 : 1);
            }
        }
        return normal;
    }
}
