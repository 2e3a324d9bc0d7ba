package dev.kuiper.spatial.camera;

/**
 * A perspective projection. The aspect is left to whatever is drawn on.
 *
 * @param fovY the whole vertical field of view in radians, between 0 and pi
 * @param near the distance to the near plane, above 0
 * @param far the distance to the far plane, which may be infinite
 */
public record Lens(double fovY, double near, double far) {
    /** Refuses a lens that sees nothing. */
    public Lens {
        if (!(fovY > 0 && fovY < Math.PI)) {
            throw new IllegalArgumentException("The field of view must lie between 0 and pi radians, not " + fovY);
        }
        if (!(near > 0 && far > near)) {
            throw new IllegalArgumentException("A lens needs 0 < near < far, not near " + near + " and far " + far);
        }
    }

    /** A lens with a vertical field of view of 45 degrees. */
    public static Lens of(double near, double far) {
        return new Lens(Math.PI / 4, near, far);
    }
}
