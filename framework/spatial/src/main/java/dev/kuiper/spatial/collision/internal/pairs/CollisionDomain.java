package dev.kuiper.spatial.collision.internal.pairs;

/**
 * Open space, or a cube that repeats, and the one test that decides whether two spheres in it touch. The test is in
 * doubles, which Java rounds the same way everywhere.
 *
 * @param period the side of the cube, or 0 for open space
 */
public record CollisionDomain(float period) {
    public static final CollisionDomain OPEN = new CollisionDomain(0);

    /** Leaves room for the images of a sphere, which lie up to two periods away. */
    private static final float MAX_PERIOD = 1e36f;

    /** A periodic cube. Refuses a period that is not above 0, or is too large. */
    public static CollisionDomain wrapping(float period) {
        if (!(period >= Float.MIN_NORMAL && period <= MAX_PERIOD)) {
            throw new IllegalArgumentException(
                    "The period must be above 0 and at most %s, not %s".formatted(MAX_PERIOD, period));
        }
        return new CollisionDomain(period);
    }

    boolean wraps() {
        return period > 0;
    }

    /** The image of a coordinate that is at least 0 and less than the period. */
    public float wrap(float coordinate) {
        if ((coordinate >= 0 && coordinate < period) || !wraps()) {
            return coordinate;
        }
        float rest = remainder(coordinate);
        float wrapped = rest < 0 ? rest + period : rest;
        return wrapped < period ? wrapped : 0;
    }

    /** The way from one coordinate to the nearest image of another. */
    public double offset(float from, float to) {
        double offset = (double) to - from;
        if (!wraps() || Math.abs(offset) <= 0.5 * period) {
            return offset;
        }
        // Remainders are exact, and a difference of far-off coordinates is not.
        double near = (double) remainder(to) - remainder(from);
        return near - period * Math.rint(near / period);
    }

    /** No other images touch, of two spheres whose distance and radii add up to less than this in floats. */
    float clearOfImages() {
        return wraps() ? 0.99f * period : Float.POSITIVE_INFINITY;
    }

    /** Whether other images may touch, of spheres with this squared distance and sum of radii, both taken in floats. */
    boolean imagesMayTouch(float squared, float reach) {
        float room = clearOfImages() - reach;
        return wraps() && squared >= room * Math.abs(room);
    }

    /** Most coordinates are their own remainder, which is slow to take. */
    private float remainder(float coordinate) {
        return Math.abs(coordinate) < period ? coordinate : coordinate % period;
    }

    boolean touch(SphereArrays rows, int a, int b) {
        double dx = offset(rows.xs[a], rows.xs[b]);
        double dy = offset(rows.ys[a], rows.ys[b]);
        double dz = offset(rows.zs[a], rows.zs[b]);
        return slack(dx, dy, dz, (double) rows.radii[a] + rows.radii[b]) >= 0;
    }

    /** Negative when centres so far apart are out of reach, and never negative zero. */
    static double slack(double dx, double dy, double dz, double reach) {
        return reach * reach - (dx * dx + dy * dy + dz * dz);
    }
}
