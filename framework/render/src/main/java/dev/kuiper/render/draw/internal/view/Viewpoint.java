package dev.kuiper.render.draw.internal.view;

import dev.kuiper.spatial.camera.Lens;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A camera at one moment, in the world. */
public record Viewpoint(Vector3dc position, Quaterniondc orientation, Lens lens, int width, int height) {

    public double aspect() {
        return (double) width / height;
    }

    /** How many pixels a unit covers at a distance of one, in the middle of the picture. */
    public float focalLength() {
        return (float) (height / 2.0 / StrictMath.tan(lens.fovY() / 2));
    }

    public View seenFrom(Vector3dc anchor) {
        return View.perspective(position.sub(anchor, new Vector3d()), orientation, lens, aspect());
    }
}
