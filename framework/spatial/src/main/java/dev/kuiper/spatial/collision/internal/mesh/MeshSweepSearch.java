package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.Touch;
import dev.kuiper.spatial.collision.internal.Vec3;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One search for the first touch of a moving tree on a still one. It descends both at once, earliest first, and drops a
 * pair of boxes that one of their six face directions keeps apart until after the best touch so far.
 *
 * <p>Triangles touch when they are a tolerance apart, and boxes are dropped unless they come within half of that sooner.
 * So when thousands of pairs tie, as in a flat landing, the first that is found drops all the others.
 */
public final class MeshSweepSearch {
    private static final double NEVER = Double.POSITIVE_INFINITY;

    private final TransformedTree moving;
    private final TransformedTree still;
    private final Vec3 motion;
    private final double tolerance;
    private final Axis[] axes = new Axis[6];
    private final Vec3 movingScale;
    private final Vec3 stillScale;
    private @Nullable TrianglePair first;
    private double firstTime = NEVER;

    /** A second result of {@link #arrival}: a time before which the boxes are more than half a tolerance apart. */
    private double closeArrival;

    /** A direction, with the offset and the motion along it, and the time that a tolerance and a half takes. Its vectors are kept as plain numbers, for the inner loop. */
    private record Axis(LocalAxis moving, LocalAxis still, double offset, double speed, double lag) {}

    /** A direction in one tree's own space, and its absolute value. */
    private record LocalAxis(double x, double y, double z, double absX, double absY, double absZ) {
        LocalAxis(Vec3 own) {
            this(own.x(), own.y(), own.z(), Math.abs(own.x()), Math.abs(own.y()), Math.abs(own.z()));
        }

        double along(Vec3 point) {
            return x * point.x() + y * point.y() + z * point.z();
        }

        double reach(Vec3 half) {
            return absX * half.x() + absY * half.y() + absZ * half.z();
        }
    }

    public MeshSweepSearch(TransformedTree moving, Vec3 motion, TransformedTree still) {
        this.moving = moving;
        this.still = still;
        this.motion = motion;
        tolerance = TransformedTree.TOLERANCE * (moving.extent() + still.extent());
        for (int i = 0; i < axes.length; i++) {
            Vec3 axis = (i < 3 ? still : moving).across(i % 3).unitOr(Vec3.X);
            double offset = still.offset().minus(moving.offset()).dot(axis);
            axes[i] = new Axis(
                    new LocalAxis(moving.pullBack(axis)),
                    new LocalAxis(still.pullBack(axis)),
                    offset,
                    motion.dot(axis),
                    1.5 * tolerance / Math.abs(motion.dot(axis)));
        }
        movingScale = scale(moving);
        stillScale = scale(still);
    }

    /** Runs the search. {@code origin} is added to the point. */
    public Optional<Touch> firstTouch(Vec3 origin) {
        if (arrival(0, 0) < NEVER) {
            descend(0, 0, 0);
        }
        return Optional.ofNullable(first).map(pair -> pair.touch(origin));
    }

    /** {@code arrival} is the {@link #closeArrival} of the two nodes. */
    private void descend(int a, int b, double arrival) {
        if (arrival >= firstTime) {
            return;
        }
        MeshTree treeA = moving.tree();
        MeshTree treeB = still.tree();
        if (treeA.isLeaf(a) && treeB.isLeaf(b)) {
            testTriangles(a, b);
            return;
        }
        boolean splitA =
                treeB.isLeaf(b) || (!treeA.isLeaf(a) && spread(treeA, a, movingScale) > spread(treeB, b, stillScale));
        int a1 = splitA ? a + 1 : a;
        int b1 = splitA ? b : b + 1;
        int a2 = splitA ? treeA.secondChild(a) : a;
        int b2 = splitA ? b : treeB.secondChild(b);
        double arrival1 = arrival(a1, b1);
        double close1 = closeArrival;
        double arrival2 = arrival(a2, b2);
        double close2 = closeArrival;
        if (arrival1 <= arrival2) {
            descend(a1, b1, close1);
            descend(a2, b2, close2);
        } else {
            descend(a2, b2, close2);
            descend(a1, b1, close1);
        }
    }

    private void testTriangles(int a, int b) {
        TrianglePair pair = new TrianglePair(
                moving.triangle(a), motion, still.triangle(b), tolerance, Math.min(1, Math.nextDown(firstTime)));
        if (pair.touches()) {
            first = pair;
            firstTime = pair.time();
        }
    }

    /**
     * A time before which two nodes' boxes do not touch. For boxes that overlap at the start it is negative, and the
     * lower the nearer their centres are, so that the search begins where a touch is likeliest.
     */
    private double arrival(int a, int b) {
        Vec3 centerA = moving.tree().center(a);
        Vec3 centerB = still.tree().center(b);
        Vec3 halfA = moving.tree().halfSize(a);
        Vec3 halfB = still.tree().halfSize(b);
        double enter = 0;
        double close = 0;
        double apart = 0;
        double leave = 1;
        closeArrival = NEVER;
        for (Axis axis : axes) {
            double gap = axis.offset + axis.still.along(centerB) - axis.moving.along(centerA);
            // Twice the tolerance is more than the triangles' cube reaches along any unit axis.
            double reach = axis.moving.reach(halfA) + axis.still.reach(halfB) + 2 * tolerance;
            apart += gap * gap;
            if (axis.speed != 0) {
                double ahead = Math.copySign(reach, axis.speed);
                double time = (gap - ahead) / axis.speed;
                enter = Math.max(enter, time);
                close = time + axis.lag > close ? time + axis.lag : close;
                leave = Math.min(leave, (gap + ahead) / axis.speed);
                if (enter > leave) {
                    return NEVER;
                }
            } else if (Math.abs(gap) > reach) {
                return NEVER;
            }
        }
        closeArrival = close;
        return enter > 0 ? enter : -1 / apart;
    }

    private static double spread(MeshTree tree, int node, Vec3 scale) {
        return tree.halfSize(node).dot(scale);
    }

    private static Vec3 scale(TransformedTree placed) {
        return new Vec3(
                Math.sqrt(placed.x().lengthSquared()),
                Math.sqrt(placed.y().lengthSquared()),
                Math.sqrt(placed.z().lengthSquared()));
    }
}
