package dev.kuiper.samples.robot;

import java.util.Locale;

/** What the keys can move. The head turns about +Y, and the others about +X. */
enum Part {
    HEAD(-2, 2),
    // A hanging arm swings forward by a negative angle, as far as overhead.
    ARM_LEFT(-3, 1.6),
    ARM_RIGHT(-3, 1.6),
    WHEEL_FRONT_LEFT,
    WHEEL_FRONT_RIGHT,
    WHEEL_REAR_LEFT,
    WHEEL_REAR_RIGHT;

    static final Part[] ALL = values();

    private final double least;
    private final double most;

    Part() {
        this(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    Part(double least, double most) {
        this.least = least;
        this.most = most;
    }

    boolean isWheel() {
        return Double.isInfinite(most);
    }

    /** The nearest angle within the joint's limits, in radians. */
    double limit(double angle) {
        return Math.max(least, Math.min(most, angle));
    }

    /** Its name in {@code --part}, in the state and in the suite's model. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
