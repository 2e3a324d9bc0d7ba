package dev.kuiper.render.draw.internal.scene;

/**
 * Tells whether something has stood still for long enough to be worth caching. It goes by simulated time and not by
 * frames, so that drawing one moment again changes nothing.
 */
final class Rest {
    /** What is cached costs as much as many frames without it, so a thing that has once changed must rest this long. */
    private static final double SECONDS = 1;

    private boolean seen;
    private long version;
    private double changedAt = Double.NEGATIVE_INFINITY;

    /** Notes the thing's version in a frame, and says whether it rests. It does until it first changes. */
    boolean rests(long now, double seconds) {
        if (seen && now != version) {
            changedAt = seconds;
        }
        seen = true;
        version = now;
        return seconds - changedAt >= SECONDS;
    }
}
