package dev.kuiper.render.draw;

/**
 * How a field's instances lie in the world.
 *
 * @param period the distance after which the field repeats along every axis, or 0 if it does not
 * @param tumbling whether each instance turns slowly about its position, in a way of its own
 */
public record Layout(float period, boolean tumbling) {
    /** Instances are where they are put. */
    public static final Layout PLAIN = new Layout(0, false);

    /** Checks the period. */
    public Layout {
        if (!(period >= 0 && Float.isFinite(period))) {
            throw new IllegalArgumentException("a period must be finite and not negative: " + period);
        }
    }

    /** Whether the field repeats. */
    public boolean wraps() {
        return period > 0;
    }
}
