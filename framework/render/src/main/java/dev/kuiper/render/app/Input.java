package dev.kuiper.render.app;

import org.joml.Vector3d;

/**
 * The keys and the mouse during one step. A sample cannot tell a person from a script.
 *
 * <p>Kuiper implements this interface, and may add methods to it.
 */
public interface Input {
    /** Whether a key is down. */
    boolean held(Key key);

    /** Whether a key went down in this step. */
    boolean pressed(Key key);

    /** 1 while the first key is down, -1 while the second is, and 0 for both or neither. */
    default int axis(Key positive, Key negative) {
        return axis(positive, negative, positive, negative);
    }

    /** Like {@link #axis(Key, Key)}, with a second pair of keys that does the same. */
    default int axis(Key positive, Key negative, Key otherPositive, Key otherNegative) {
        return (held(positive) || held(otherPositive) ? 1 : 0) - (held(negative) || held(otherNegative) ? 1 : 0);
    }

    /** The pixels that the mouse moved to the right in this step, while it was dragged or captured. */
    double mouseX();

    /** The pixels that the mouse moved down in this step, while it was dragged or captured. */
    double mouseY();

    /**
     * Whether a script's {@code CAMERA} lines place the camera in this step. If so, stores where it is and the point that it
     * looks at. Between two lines those may coincide. The sample's entry needs {@link SampleEntry#withFreeCamera()}.
     */
    default boolean camera(Vector3d position, Vector3d target) {
        return false;
    }
}
