package dev.kuiper.spatial.collision.internal.bodies;

import static dev.kuiper.spatial.internal.KdOrder.ROW;

import dev.kuiper.spatial.collision.BodyHit;
import dev.kuiper.spatial.collision.internal.Vec3;
import java.util.Optional;

/** Finds the first body that a moving sphere or a ray touches. Its measure is the time. */
public final class PathSearch extends BodySearch {
    private final double[] origin = new double[3];
    private final double[] perUnit = new double[3];
    private Vec3 velocity = Vec3.ZERO;
    private double radius;

    /** The radius, and more than rounding can lose on the way from a far origin. */
    private double reach;

    private int first;

    public PathSearch(BodyTree tree) {
        super(tree);
    }

    /** For a sphere whose centre is at {@code from + rate * time}, from time 0 to {@code duration}. */
    public Optional<BodyHit> find(Vec3 from, Vec3 rate, double duration, double ownRadius, int mask) {
        startAt(from.x(), from.y(), from.z());
        for (int axis = 0; axis < 3; axis++) {
            origin[axis] = from.get(axis);
            // A finite stand-in for infinity, which never meets a zero to make NaN.
            perUnit[axis] = Math.max(-Double.MAX_VALUE, Math.min(Double.MAX_VALUE, 1 / rate.get(axis)));
        }
        velocity = rate;
        radius = ownRadius;
        reach = radius + 0x1p-46 * (radius + from.manhattanLength());
        limit = Math.min(duration, Double.MAX_VALUE);
        first = -1;
        tree.search(this, mask);
        return first < 0
                ? Optional.empty()
                : Optional.of(new BodyHit(
                        tree.handle(first),
                        limit,
                        gapTo(first).plus(velocity.times(limit)).unitOr(Vec3.Y).toJoml()));
    }

    @Override
    double bound(int box) {
        double enter = 0;
        double leave = NEVER;
        for (int axis = 0; axis < 3; axis++) {
            double rate = perUnit[axis];
            double low = (tree.boxes[box + axis] - reach - origin[axis]) * rate;
            double high = (tree.boxes[box + 3 + axis] + reach - origin[axis]) * rate;
            enter = Math.max(enter, rate > 0 ? low : high);
            leave = Math.min(leave, rate > 0 ? high : low);
        }
        return SAFE * enter <= leave ? SAFE * enter : NEVER;
    }

    @Override
    void test(int entry) {
        double time = gapTo(entry).timeToClose(velocity, radius + radius(entry));
        if (time < limit || (time == limit && (first < 0 || tree.slots[entry] < tree.slots[first]))) {
            limit = time;
            first = entry;
        }
    }

    private Vec3 gapTo(int entry) {
        return new Vec3(
                x - tree.spheres[ROW * entry], y - tree.spheres[ROW * entry + 1], z - tree.spheres[ROW * entry + 2]);
    }
}
