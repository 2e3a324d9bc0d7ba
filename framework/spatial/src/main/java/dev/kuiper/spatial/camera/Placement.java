package dev.kuiper.spatial.camera;

import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Where a thing is and which way it faces, now and one simulation step ago, so that a frame can show it between the
 * two. It starts at the origin, facing -Z with +Y up. It makes no objects as it moves, though from Java 21
 * on each sine of {@link StrictMath} may take a small array.
 *
 * <p>Call {@link #beginStep} before each step's changes, and after a jump that should not be seen as motion.
 */
public final class Placement {
    /** Below this squared sine, two directions are too nearly parallel to define a third. */
    private static final double PARALLEL = 1e-12;

    private final Vector3d position = new Vector3d();
    private final Quaterniond orientation = new Quaterniond();
    private final Vector3d previousPosition = new Vector3d();
    private final Quaterniond previousOrientation = new Quaterniond();

    private final Vector3d right = new Vector3d();
    private final Vector3d above = new Vector3d();
    private final Vector3d back = new Vector3d();
    private final Vector3d move = new Vector3d();
    private final Matrix3d axes = new Matrix3d();

    /** The live position: changing it moves the thing. */
    public Vector3d position() {
        return position;
    }

    /** The live unit rotation from the thing's own frame to the world's: changing it turns the thing. */
    public Quaterniond orientation() {
        return orientation;
    }

    /** Remembers the present position and orientation as the previous step's. */
    public Placement beginStep() {
        previousPosition.set(position);
        previousOrientation.set(orientation);
        return this;
    }

    /** Stores the position between the previous step (0) and now (1) in {@code dest}, and returns it. */
    public Vector3d positionAt(double blend, Vector3d dest) {
        // Counting back from now makes a blend of 1 exact.
        return position.lerp(previousPosition, 1 - blend, dest);
    }

    /** Stores the orientation between the previous step (0) and now (1) in {@code dest}, and returns it. */
    public Quaterniond orientationAt(double blend, Quaterniond dest) {
        return blend == 1 ? dest.set(orientation) : Rotations.between(previousOrientation, orientation, blend, dest);
    }

    /**
     * Sets the orientation to a roll about Z, then a pitch about X, then a yaw about Y, in radians. Facing -Z, a positive yaw
     * turns left, a positive pitch raises the nose, and a positive roll raises the right side.
     */
    public Placement turnTo(double yaw, double pitch, double roll) {
        Rotations.yawPitchRoll(yaw, pitch, roll, orientation);
        return this;
    }

    /**
     * Turns to face a point, with +Y as near to {@code up} as it can be. Looking along {@code up} keeps the present
     * right-hand side, and looking at its own position changes nothing.
     */
    public Placement lookAt(Vector3dc target, Vector3dc up) {
        if (!normalize(position.sub(target, back))) {
            return this;
        }
        if (!(normalize(above.set(up)) && findRight())) {
            back.cross(orientation.transform(right.set(1, 0, 0)), above);
            if (!findRight()) {
                // The new line of sight is the old right-hand side, so the old up is square to it.
                orientation.transform(above.set(0, 1, 0));
                findRight();
            }
        }
        back.cross(right, above);
        orientation.setFromNormalized(axes.set(right, above, back)).normalize();
        return this;
    }

    /** Moves in its own frame: +x is to its right, +y is its up, and -z is ahead. */
    public Placement advance(double dx, double dy, double dz) {
        position.add(orientation.transform(move.set(dx, dy, dz)));
        return this;
    }

    private boolean findRight() {
        return above.cross(back, right).lengthSquared() > PARALLEL && normalize(right);
    }

    /** Scales to unit length, unless the vector has no direction. */
    private static boolean normalize(Vector3d vector) {
        double lengthSquared = vector.lengthSquared();
        if (!(lengthSquared >= Double.MIN_NORMAL && Double.isFinite(lengthSquared))) {
            return false;
        }
        vector.div(Math.sqrt(lengthSquared));
        return true;
    }
}
