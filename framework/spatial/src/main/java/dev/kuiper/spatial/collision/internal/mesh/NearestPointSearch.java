package dev.kuiper.spatial.collision.internal.mesh;

import static dev.kuiper.spatial.collision.internal.mesh.WideTree.WIDTH;

import dev.kuiper.spatial.collision.Touch;
import dev.kuiper.spatial.collision.internal.Vec3;
import java.util.Optional;

/** One search of a transformed tree for the point that is nearest to the origin within a radius, or for any. */
public final class NearestPointSearch extends WideDescent {
    final Gap x;
    final Gap y;
    final Gap z;

    private final TransformedTree placed;
    private final double tolerance;
    private final double[] corners = new double[9];

    /** The most that the squares of a unit vector along the three axes add up to: 1 without shear. */
    private final double skew;

    private boolean any;
    private double distance;
    private Vec3 point = Vec3.ZERO;
    private int nearest = -1;

    /**
     * Along a {@link FaceAxis}, a box is above the origin by {@code scale} times its least coordinate plus {@code
     * above}, and below it by {@code below} less {@code scale} times its greatest.
     */
    record Gap(float scale, float above, float below) {
        static Gap of(FaceAxis face, Vec3 position, double reach) {
            double offset = face.along(position);
            // What floats cannot hold is left to the margin.
            boolean fits = face.scale() > 0x1p-100 && face.scale() * (reach + 1) < 0x1p120;
            double margin = face.error() + 0x1p-22 * Math.abs(offset) + (fits ? 0 : face.scale() * reach);
            return Math.abs(offset) < 0x1p120
                    ? new Gap(fits ? (float) face.scale() : 0, (float) (offset - margin), (float) (-offset - margin))
                    : new Gap(0, 0, 0);
        }

        float squared(float least, float most) {
            int bits = Math.max(
                    Float.floatToRawIntBits(least * scale + above), Float.floatToRawIntBits(most * -scale + below));
            float gap = Float.intBitsToFloat(Math.max(bits, 0));
            return gap * gap;
        }
    }

    public NearestPointSearch(TransformedTree placed, double radius) {
        super(placed.tree().wide);
        this.placed = placed;
        tolerance = TransformedTree.TOLERANCE * placed.extent();
        Vec3 reach = placed.tree().reach;
        FaceAxis a = FaceAxis.of(placed.x(), placed.y(), placed.z(), reach.y(), reach.z());
        FaceAxis b = FaceAxis.of(placed.y(), placed.z(), placed.x(), reach.z(), reach.x());
        FaceAxis c = FaceAxis.of(placed.z(), placed.x(), placed.y(), reach.x(), reach.y());
        x = Gap.of(a, placed.offset(), reach.x());
        y = Gap.of(b, placed.offset(), reach.y());
        z = Gap.of(c, placed.offset(), reach.z());
        skew = 1 + a.lean(b) + b.lean(c) + c.lean(a);
        shrinkTo(radius + tolerance);
    }

    /** Runs the search until it finds any point. */
    public boolean touches() {
        any = true;
        descend();
        return nearest >= 0;
    }

    /** Runs the search. {@code origin} is added to the point. */
    public Optional<Touch> touch(Vec3 origin) {
        descend();
        if (nearest < 0) {
            return Optional.empty();
        }
        Vec3 normal =
                distance > tolerance ? point : placed.triangle(nearest).normal().times(-1);
        return Optional.of(
                new Touch(0, point.plus(origin).toJoml(), normal.unitOr(Vec3.Y).toJoml()));
    }

    @Override
    int measure(int node, int at) {
        if (BoxKernels.VECTORS) {
            return SimdBoxKernels.point(this, node, at);
        }
        int lanes = 0;
        for (int lane = 0; lane < WIDTH; lane++) {
            int box = 6 * WIDTH * node + lane;
            int squared = Float.floatToRawIntBits(x.squared(boxes[box], boxes[box + 3 * WIDTH])
                    + y.squared(boxes[box + WIDTH], boxes[box + 4 * WIDTH])
                    + z.squared(boxes[box + 2 * WIDTH], boxes[box + 5 * WIDTH]));
            measures[at + lane] = squared;
            lanes |= (squared <= limit ? 1 : 0) << lane;
        }
        return lanes;
    }

    /**
     * Tries a corner, and two directions that may separate the triangle from the sphere, before the exact test. Spelled
     * out, since most triangles get no farther.
     */
    @Override
    void meet(int leaf) {
        placed.corners(leaf, false, corners);
        double ax = corners[0];
        double ay = corners[1];
        double az = corners[2];
        if (any && ax * ax + ay * ay + az * az < distance * distance) {
            nearest = leaf;
            limit = -1;
            return;
        }
        if (separates(ax + corners[3] + corners[6], ay + corners[4] + corners[7], az + corners[5] + corners[8])) {
            return;
        }
        double ux = corners[3] - ax;
        double uy = corners[4] - ay;
        double uz = corners[5] - az;
        double vx = corners[6] - ax;
        double vy = corners[7] - ay;
        double vz = corners[8] - az;
        if (!separates(uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx)) {
            offer(leaf, placed.triangle(leaf).nearestTo(Vec3.ZERO));
        }
    }

    /** Whether all the corners are beyond the sphere along a direction, or all against it. */
    private boolean separates(double dx, double dy, double dz) {
        double a = dx * corners[0] + dy * corners[1] + dz * corners[2];
        double b = dx * corners[3] + dy * corners[4] + dz * corners[5];
        double c = dx * corners[6] + dy * corners[7] + dz * corners[8];
        double beyond = (distance + tolerance) * (distance + tolerance) * (dx * dx + dy * dy + dz * dz);
        return a * a > beyond
                && b * b > beyond
                && c * c > beyond
                && a * b > 0
                && a * c > 0
                && beyond >= Double.MIN_NORMAL;
    }

    private void offer(int leaf, Vec3 candidate) {
        double length = Math.sqrt(candidate.lengthSquared());
        if (length < distance || (length == distance && (nearest < 0 || NearestTie.goesTo(placed, leaf, nearest)))) {
            point = candidate;
            nearest = leaf;
            shrinkTo(length);
            // Nothing is nearer than a point on the mesh.
            limit = any || length <= tolerance / 32 ? -1 : limit;
        }
    }

    private void shrinkTo(double length) {
        distance = length;
        limit = limitFor((length + tolerance) * (length + tolerance) * skew);
    }
}
