package dev.kuiper.spatial.collision.internal.pairs;

/**
 * Cuts space into columns that run along x, and quantizes coordinates to steps: {@link #STEPS} across a column and
 * {@link #X_STEPS} along it. That keeps order, so boxes that overlap still do in steps. The outer steps reach to
 * infinity.
 *
 * <p>The layout is fitted to a sample of the spheres. It decides how long a search takes, and never what it finds.
 */
final class ColumnLayout {
    static final int STEP_BITS = 7;
    static final int STEPS = 1 << STEP_BITS;
    static final int X_BITS = 16;
    static final int X_STEPS = 1 << X_BITS;

    /** Binning writes to every column at once, and more than this many would not stay in the cache. */
    static final int MAX_COLUMNS = 4096;

    /** A radius is grown by this factor, which covers what {@link CollisionDomain#slack} loses to rounding. */
    static final float GROWTH = 1 + 0x1p-21f;

    /** Adding this to a small positive float leaves the nearest integer in the low bits of the sum. */
    static final float ROUNDER = 0x1p23f;

    static final int ROUNDER_BITS = Float.floatToRawIntBits(ROUNDER);

    private static final int SAMPLES = 256;

    /** How many neighbours along x a sphere should have in its column: most of them then fit one comparison. */
    private static final double WINDOW = 12;

    /** A column of this many spheres is sorted within the second-level cache. */
    private static final double COLUMN_SIZE = 2048;

    /** The narrowest column, in typical radii. In narrower ones most spheres would be binned several times. */
    private static final double MIN_WIDTH = 6;

    final Axis x = new Axis();
    final Axis y = new Axis();
    final Axis z = new Axis();

    int columns() {
        return y.columns * z.columns;
    }

    /** Fits the layout to the first {@code count} rows, with {@code fewest} columns or more where their radii allow. */
    void fit(SphereArrays rows, int count, CollisionDomain domain, int fewest) {
        x.measure(rows.xs, count, domain);
        y.measure(rows.ys, count, domain);
        z.measure(rows.zs, count, domain);
        double across = Math.max(y.extent, z.extent);
        int samples = Math.min(count, SAMPLES);
        double sum = 0;
        double squares = 0;
        for (int i = 0; i < samples; i++) {
            double radius = Math.min(rows.radii[sample(i, count)], across);
            sum += radius;
            squares += radius * radius;
        }
        double diameter = 2 * sum / samples;
        double neighbours = count * diameter / Math.max(x.extent, diameter + Double.MIN_NORMAL);
        double wanted = Math.min(Math.max(Math.max(neighbours / WINDOW, count / COLUMN_SIZE), fewest), MAX_COLUMNS);
        double square = Math.sqrt(y.extent * z.extent / wanted);
        double width = Math.max(Math.max(square, across / wanted), MIN_WIDTH * Math.sqrt(squares / samples));
        x.cut(1, X_STEPS);
        y.cut(Math.max(1, (int) Math.round(y.extent / width)), STEPS);
        z.cut(Math.max(1, Math.min((int) Math.round(z.extent / width), MAX_COLUMNS / y.columns)), STEPS);
    }

    private static int sample(int i, int count) {
        return count <= SAMPLES ? i : scattered(i, count);
    }

    /** Scatters samples over {@code count} rows by the golden ratio, since tables often repeat a pattern. */
    static int scattered(int i, int count) {
        return (int) ((Integer.toUnsignedLong(i * 0x9E3779B9) * count) >>> Integer.SIZE);
    }

    /** The steps along one axis. */
    static final class Axis {
        float origin;
        float scale;
        int lastStep;
        int columns;
        private double extent;

        int step(float coordinate) {
            int bits = Float.floatToRawIntBits((coordinate - origin) * scale + ROUNDER);
            return Math.min(Math.max(bits, ROUNDER_BITS) - ROUNDER_BITS, lastStep);
        }

        private void measure(float[] coordinates, int count, CollisionDomain domain) {
            float low = Float.POSITIVE_INFINITY;
            float high = Float.NEGATIVE_INFINITY;
            for (int i = 0; i < Math.min(count, SAMPLES); i++) {
                float coordinate = domain.wrap(coordinates[sample(i, count)]);
                low = Math.min(low, coordinate);
                high = Math.max(high, coordinate);
            }
            origin = low;
            extent = (double) high - low;
        }

        private void cut(int count, int stepsEach) {
            columns = count;
            lastStep = count * stepsEach - 1;
            scale = (float) Math.min(lastStep / extent, Float.MAX_VALUE);
        }
    }
}
