package dev.kuiper.spatial.camera;

import dev.kuiper.spatial.bounds.Ray;
import org.joml.Vector3d;

/** A point of view. It looks along its placement's -Z, with its +Y up. */
public interface Camera {
    /** Where the camera is and which way it faces. */
    Placement placement();

    /** How it projects what it sees. */
    Lens lens();

    /**
     * The ray from the camera's present position through a point of its picture, for picking.
     *
     * @param x pixels from the left edge, so the centre of the first column is 0.5. It may lie outside the picture.
     * @param y pixels down from the top edge
     * @param width the picture's, in pixels; likewise {@code height}
     */
    default Ray rayThrough(double x, double y, int width, int height) {
        if (width <= 0 || height <= 0) {
            throw new IllegalArgumentException("A picture must be at least 1x1, not " + width + "x" + height);
        }
        if (!(Double.isFinite(x) && Double.isFinite(y))) {
            throw new IllegalArgumentException("A point of a picture must be finite, not " + x + ", " + y);
        }
        double pixel = 2 * StrictMath.tan(lens().fovY() / 2) / height;
        Vector3d direction = new Vector3d((x - width / 2.0) * pixel, (height / 2.0 - y) * pixel, -1);
        return new Ray(placement().position(), placement().orientation().transform(direction));
    }
}
