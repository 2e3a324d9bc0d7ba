package dev.kuiper.render.draw;

import dev.kuiper.render.model.Color;
import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.bounds.Sphere;
import org.joml.Matrix4fc;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;

/**
 * A frame's debug lines, in the world. However many there are, they take one draw call.
 *
 * <p>Kuiper implements this interface, and may add methods to it.
 */
public interface Lines {
    /** A straight line. */
    void line(Vector3dc from, Vector3dc to, Color color);

    /** A sphere, as three circles. */
    void sphere(Sphere sphere, Color color);

    /** A sphere, as three circles around the axes of an orientation. */
    void sphere(Vector3dc center, Quaterniondc orientation, double radius, Color color);

    /** A box, as twelve lines. */
    void box(Box box, Color color);

    /** A box that is turned, scaled or moved by a matrix. */
    void box(Box box, Matrix4fc transform, Color color);
}
