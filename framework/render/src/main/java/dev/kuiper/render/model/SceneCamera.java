package dev.kuiper.render.model;

import java.util.List;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;

/**
 * A camera of a {@link Scene}.
 *
 * @param name may be empty
 * @param fovY its whole vertical field of view, in radians
 * @param path where it is over time, from 0 seconds on. One that stands still has one key.
 */
public record SceneCamera(String name, double fovY, List<SceneCamera.Key> path) {
    /**
     * A moment of a camera's path. Between two, it moves and turns evenly.
     *
     * @param seconds later than the key before
     * @param position in the file's coordinates
     * @param orientation from the camera's frame, in which it looks along -Z, to the file's
     */
    public record Key(double seconds, Vector3dc position, Quaterniondc orientation) {}
}
