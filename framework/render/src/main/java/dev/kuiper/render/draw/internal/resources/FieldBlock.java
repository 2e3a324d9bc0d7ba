package dev.kuiper.render.draw.internal.resources;

import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.scene.Tumble;
import java.nio.ByteBuffer;
import org.joml.Vector3dc;

/** The {@code Field} block of {@code shaders/field.glsl}: a field as one frame sees it. The CPU culls from the same values. */
public record FieldBlock(
        float anchorX,
        float anchorY,
        float anchorZ,
        float period,
        float inversePeriod,
        float fadeStart,
        float fadeEnd,
        int tumbleTicks) {

    public static final int BYTES = 32;

    public static FieldBlock of(InstanceField field, Vector3dc anchor, double seconds) {
        boolean wraps = field.layout.wraps();
        return new FieldBlock(
                (float) field.inPeriod(anchor.x() - field.origin.x),
                (float) field.inPeriod(anchor.y() - field.origin.y),
                (float) field.inPeriod(anchor.z() - field.origin.z),
                field.layout.period(),
                wraps ? 1 / field.layout.period() : 0,
                wraps ? field.fadeStart() : 0x1p60f,
                wraps ? field.fadeEnd() : 0x1p61f,
                field.layout.tumbling() ? Tumble.ticks(seconds) : 0);
    }

    public void write(ByteBuffer out) {
        out.putFloat(anchorX).putFloat(anchorY).putFloat(anchorZ).putFloat(period);
        out.putFloat(inversePeriod).putFloat(fadeStart).putFloat(fadeEnd).putInt(tumbleTicks);
    }

    /** By how many periods an offset from the anchor is past its nearest image: -1, 0 or 1. */
    public float periodsPast(float offset) {
        return (float) Math.rint(offset * inversePeriod);
    }
}
