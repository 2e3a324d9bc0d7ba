package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.Touch;
import dev.kuiper.spatial.collision.internal.Vec3;
import java.util.List;

/**
 * Finds when a moving triangle first touches a still one, by separating axes: along each axis their projections overlap
 * for one span of time, and they touch while all the spans do.
 *
 * <p>One triangle is grown by a cube as wide as rounding can be wrong, and the axes are all the faces that their
 * difference can then have. That is a solid even when they are coplanar, or are lines or points, so those need no case
 * of their own, and no crack opens between neighbours.
 */
final class TrianglePair {
    private static final List<Vec3> CUBE = List.of(Vec3.X, Vec3.Y, Vec3.Z);

    private final Triangle moving;
    private final Triangle still;
    private final Vec3 motion;
    private final double tolerance;
    private double enter;
    private double leave;

    /** The last axis to stop separating them, from the still one to the moving one. */
    private Vec3 lastAxis = Vec3.ZERO;

    /** Looks from time 0 to {@code limit}. */
    TrianglePair(Triangle moving, Vec3 motion, Triangle still, double tolerance, double limit) {
        this.moving = moving;
        this.motion = motion;
        this.still = still;
        this.tolerance = tolerance;
        leave = limit;
    }

    boolean touches() {
        if (separates(still.normal()) || separates(moving.normal())) {
            return false;
        }
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                if (separates(moving.edge(i).cross(still.edge(j)))) {
                    return false;
                }
            }
        }
        for (Vec3 side : CUBE) {
            if (separates(side)) {
                return false;
            }
            for (int i = 0; i < 3; i++) {
                if (separates(moving.edge(i).cross(side))
                        || separates(still.edge(i).cross(side))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** When they first touch, once {@link #touches} has said that they do. */
    double time() {
        return enter;
    }

    /** How they touch, once {@link #touches} has said that they do. {@code origin} is added to the point. */
    Touch touch(Vec3 origin) {
        Vec3 point = moving.movedBy(motion.times(enter)).pointSharedWith(still, 4 * tolerance);
        Vec3 normal =
                lastAxis.unitOr(still.normal().unitOr(moving.normal().times(-1).unitOr(Vec3.Y)));
        return new Touch(enter, point.plus(origin).toJoml(), normal.toJoml());
    }

    private boolean separates(Vec3 axis) {
        double slack = tolerance * axis.manhattanLength();
        double low = still.least(axis) - moving.most(axis) - slack;
        double high = still.most(axis) - moving.least(axis) + slack;
        double speed = motion.dot(axis);
        if (speed == 0) {
            return low > 0 || high < 0;
        }
        double arrival = (speed > 0 ? low : high) / speed;
        // An axis that wins by no more than rounding does not displace an earlier one, since the faces come first.
        if (arrival > enter + 2 * slack / Math.abs(speed)) {
            lastAxis = axis.times(speed > 0 ? -1 : 1);
        }
        enter = Math.max(enter, arrival);
        leave = Math.min(leave, (speed > 0 ? high : low) / speed);
        return enter > leave;
    }
}
