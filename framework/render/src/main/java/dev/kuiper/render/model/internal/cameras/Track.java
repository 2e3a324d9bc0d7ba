package dev.kuiper.render.model.internal.cameras;

import dev.kuiper.render.model.Clip.Interpolation;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector4d;

/**
 * The keyframes of a translation, a rotation or a scale. It holds its first and last values outside their times. Unlike a
 * clip's channel it works in doubles, since floats would make a camera 50 km out jitter by 4 mm.
 */
public final class Track {
    /** How long a step takes, since a path has no two keys at one time. */
    private static final double JUMP_SECONDS = 1e-4;

    private final double[] seconds;
    private final Vector4d[] values;
    private final Interpolation interpolation;

    /** Takes sound keys. A cubic track has three values a key: the tangent before it, the value, and the tangent after it. */
    public Track(double[] seconds, Vector4d[] values, Interpolation interpolation) {
        this.seconds = seconds;
        this.values = values;
        this.interpolation = interpolation;
    }

    /** The moments between which it is smooth. */
    DoubleStream breaks() {
        return interpolation == Interpolation.STEP
                ? Arrays.stream(seconds).flatMap(time -> DoubleStream.of(time - JUMP_SECONDS, time))
                : Arrays.stream(seconds);
    }

    Vector3d vector(double time) {
        Vector4d value = at(time, false);
        return new Vector3d(value.x, value.y, value.z);
    }

    Quaterniond rotation(double time) {
        return quaternion(at(time, true));
    }

    private static Quaterniond quaternion(Vector4d value) {
        return new Quaterniond(value.x, value.y, value.z, value.w).normalize();
    }

    private Vector4d at(double time, boolean spherical) {
        int found = Arrays.binarySearch(seconds, time);
        int key = found >= 0 ? found : Math.max(0, -found - 2);
        boolean cubic = interpolation == Interpolation.CUBIC;
        Vector4d from = new Vector4d(values[cubic ? 3 * key + 1 : key]);
        if (time <= seconds[key] || key == seconds.length - 1 || interpolation == Interpolation.STEP) {
            return from;
        }
        double span = seconds[key + 1] - seconds[key];
        double t = (time - seconds[key]) / span;
        if (cubic) {
            return from.lerp(values[3 * key + 4], t * t * (3 - 2 * t))
                    .fma(span * t * (1 - t) * (1 - t), values[3 * key + 2])
                    .fma(span * t * t * (t - 1), values[3 * key + 3]);
        }
        if (spherical) {
            Quaterniond turn = quaternion(from).slerp(quaternion(values[key + 1]), t);
            return from.set(turn.x, turn.y, turn.z, turn.w);
        }
        return from.lerp(values[key + 1], t);
    }
}
