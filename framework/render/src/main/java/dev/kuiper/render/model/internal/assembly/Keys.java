package dev.kuiper.render.model.internal.assembly;

import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.internal.cameras.Track;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/** A {@link Clip.Channel} as a file has it: unchecked, and in doubles, which cameras and far models need. */
public final class Keys {
    final int node;
    final Clip.Property property;
    private final Clip.Interpolation interpolation;
    private final double[] seconds;
    private final double[] values;

    /** {@code node} is an index from {@link ModelAssembler#node}. The rest is as a channel has it. */
    public Keys(int node, Clip.Property property, Clip.Interpolation interpolation, double[] seconds, double[] values) {
        this.node = node;
        this.property = property;
        this.interpolation = interpolation;
        this.seconds = seconds;
        this.values = values;
    }

    /** One key, which holds for ever. */
    public static Keys constant(int node, Clip.Property property, double... value) {
        return new Keys(node, property, Clip.Interpolation.LINEAR, new double[1], value);
    }

    private boolean isCubic() {
        return interpolation == Clip.Interpolation.CUBIC;
    }

    private int width() {
        return switch (property) {
            case TRANSLATION, SCALE -> 3;
            case ROTATION -> 4;
            case WEIGHTS -> Math.max(1, values.length / Math.max(1, seconds.length * (isCubic() ? 3 : 1)));
        };
    }

    boolean movesNode() {
        return property != Clip.Property.WEIGHTS;
    }

    boolean varies() {
        int width = width();
        return IntStream.range(width, values.length).anyMatch(i -> values[i] != values[i - width]);
    }

    /** Why they cannot be played, or null if they can. */
    @Nullable
    String fault() {
        if (seconds.length == 0 || values.length != (long) seconds.length * width() * (isCubic() ? 3 : 1)) {
            return "are missing, or do not fit their times";
        }
        if (!Arrays.stream(seconds).allMatch(Shape::isUsable)
                || !Arrays.stream(values).allMatch(Shape::isUsable)) {
            return "are not finite";
        }
        return IntStream.range(1, seconds.length).anyMatch(key -> seconds[key] < seconds[key - 1])
                ? "are out of order"
                : null;
    }

    /** The channel, in a parent's space whose origin has moved to {@code anchor}. */
    Clip.Channel channel(Vector3dc anchor) {
        float[] times = new float[seconds.length];
        for (int key = 0; key < times.length; key++) {
            times[key] = (float) seconds[key];
        }
        float[] shifted = new float[values.length];
        for (int i = 0; i < shifted.length; i++) {
            boolean isPoint = property == Clip.Property.TRANSLATION && (!isCubic() || i / 3 % 3 == 1);
            shifted[i] = (float) (isPoint ? values[i] - anchor.get(i % 3) : values[i]);
        }
        return new Clip.Channel(node, property, interpolation, times, shifted);
    }

    Track track() {
        int width = width();
        Vector4d[] vectors = new Vector4d[values.length / width];
        Arrays.setAll(vectors, i -> new Vector4d(Arrays.copyOf(Arrays.copyOfRange(values, width * i, width * (i + 1)), 4)));
        return new Track(seconds, vectors, Track.Interpolation.values()[interpolation.ordinal()]);
    }
}
