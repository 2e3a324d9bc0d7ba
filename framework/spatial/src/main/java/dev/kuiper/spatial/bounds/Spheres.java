package dev.kuiper.spatial.bounds;

/**
 * A fixed-size table of spheres, stored as one array of floats a column. A sphere's id is its row.
 *
 * <p>The columns are exposed for loops that cannot afford a call for each sphere. They are live: read them freely, and
 * write only through {@link #set}.
 */
public final class Spheres {
    /** The largest coordinate or radius. Sums of a few such numbers still fit a float. */
    public static final float LIMIT = 1e37f;

    /**
     * The share of a sphere's distance and size that {@link #paddedRadii} adds: sixteen roundings' worth, where a float
     * plane test makes eight.
     */
    public static final float PADDING = 0x1p-20f;

    private final float[] xs;
    private final float[] ys;
    private final float[] zs;
    private final float[] radii;
    private final float[] paddedRadii;

    /** A table of {@code count} spheres, each a point at the origin until it is set. */
    public Spheres(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("The number of spheres cannot be negative: " + count);
        }
        xs = new float[count];
        ys = new float[count];
        zs = new float[count];
        radii = new float[count];
        paddedRadii = new float[count];
    }

    /** How many spheres there are. Ids run from 0 to one less than this. */
    public int count() {
        return xs.length;
    }

    /** Replaces a sphere. Refuses NaN, negative radii and numbers beyond {@link #LIMIT}. */
    public void set(int id, float x, float y, float z, float radius) {
        float size = Math.abs(x) + Math.abs(y) + Math.abs(z) + radius;
        // This runs for every moving sphere in every step, and one test of the sum passes nearly all.
        if (!(size <= LIMIT && radius >= 0)) {
            requireInRange(id, x, y, z, radius);
        }
        xs[id] = x;
        ys[id] = y;
        zs[id] = z;
        radii[id] = radius;
        paddedRadii[id] = radius + PADDING * size;
    }

    private static void requireInRange(int id, float x, float y, float z, float radius) {
        if (!(Math.abs(x) <= LIMIT && Math.abs(y) <= LIMIT && Math.abs(z) <= LIMIT && radius >= 0 && radius <= LIMIT)) {
            throw new IllegalArgumentException(
                    "Sphere %s needs a centre within %s and a radius from 0 to that, not %s, %s, %s with radius %s"
                            .formatted(id, LIMIT, x, y, z, radius));
        }
    }

    /** The x of a sphere's centre. */
    public float x(int id) {
        return xs[id];
    }

    /** The y of a sphere's centre. */
    public float y(int id) {
        return ys[id];
    }

    /** The z of a sphere's centre. */
    public float z(int id) {
        return zs[id];
    }

    /** A sphere's radius. */
    public float radius(int id) {
        return radii[id];
    }

    /** The live column of x, by id. */
    public float[] xs() {
        return xs;
    }

    /** The live column of y, by id. */
    public float[] ys() {
        return ys;
    }

    /** The live column of z, by id. */
    public float[] zs() {
        return zs;
    }

    /** The live column of radii, by id. */
    public float[] radii() {
        return radii;
    }

    /** The live column of radii, each grown by more than a float plane test of that sphere can lose to rounding. */
    public float[] paddedRadii() {
        return paddedRadii;
    }
}
