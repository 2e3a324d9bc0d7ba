package dev.kuiper.render.draw.internal.resources;

import java.nio.ByteBuffer;

/** The {@code Field} block of {@code shaders/field.glsl}: a field as one frame sees it. The CPU culls from the same values. */
public record FieldBlock(
        float anchorX,
        float anchorY,
        float anchorZ,
        float period,
        float inversePeriod,
        float fadeStart,
        float fadeEnd,
        int tumbleTicks,
        boolean exact) {

    public static final int BYTES = 36;

    public void write(ByteBuffer out) {
        out.putFloat(anchorX).putFloat(anchorY).putFloat(anchorZ).putFloat(period);
        out.putFloat(inversePeriod)
                .putFloat(fadeStart)
                .putFloat(fadeEnd)
                .putInt(tumbleTicks)
                .putInt(exact ? 1 : 0);
    }

    /** By how many periods an offset from the anchor is past its nearest image: -1, 0 or 1. */
    public float periodsPast(float offset) {
        return (float) Math.rint(offset * inversePeriod);
    }

    /** Takes an offset from the anchor along one axis to that of the nearest image. */
    public float nearest(float offset) {
        return offset - periodsPast(offset) * period;
    }

    /**
     * How many images of the field lie within half a period of the anchor. Along each axis those are the one that the anchor is
     * in and the nearer of its two neighbours. Bits 0, 1 and 2 of an image's number choose the neighbour in x, y and z.
     */
    public int images() {
        return period > 0 ? 8 : 1;
    }

    /** What to take from an offset from the anchor along one axis, to get to the same point of an image. */
    public float past(float anchor, int neighbour) {
        return neighbour == 0 ? 0 : anchor < period / 2 ? period : -period;
    }
}
