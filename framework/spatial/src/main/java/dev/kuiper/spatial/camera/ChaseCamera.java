package dev.kuiper.spatial.camera;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A camera that trails a moving thing as if on a spring, and shares its up. */
public final class ChaseCamera implements Camera {
    private static final double STEPS_A_SECOND = 60;

    private final Lens lens;
    private final Placement followed;
    private final Vector3d offset;
    private final Vector3dc target;
    private final Placement placement = new Placement();
    private double springiness = 0.015;
    private double floor = Double.NEGATIVE_INFINITY;
    private double yaw;
    private double pitch;

    private final Quaterniond rotation = new Quaterniond();
    private final Vector3d point = new Vector3d();
    private final Vector3d up = new Vector3d();

    /**
     * A camera that starts at rest where it wants to be.
     *
     * @param offset where the camera wants to be, in the followed thing's frame; it is copied
     * @param target what it looks at, in the same frame; it is copied
     */
    public ChaseCamera(Lens lens, Placement followed, Vector3dc offset, Vector3dc target) {
        this.lens = lens;
        this.followed = followed;
        this.offset = new Vector3d(offset);
        this.target = new Vector3d(target);
        follow(0);
        placement.beginStep();
    }

    @Override
    public Placement placement() {
        return placement;
    }

    @Override
    public Lens lens() {
        return lens;
    }

    /** Where the camera wants to be, in the followed thing's frame. It is live: changing it moves the goal. */
    public Vector3d offset() {
        return offset;
    }

    /** Sets the share of the gap closed in 1/60 s: 0 stays put and 1 follows rigidly. It starts at 0.015. */
    public ChaseCamera springiness(double share) {
        if (!(share >= 0 && share <= 1)) {
            throw new IllegalArgumentException("Springiness must be from 0 to 1, not " + share);
        }
        springiness = share;
        return this;
    }

    /** Keeps the camera from going below a height in the world, from the next update on. At first there is no floor. */
    public ChaseCamera floor(double y) {
        if (!(y < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("A floor must be a height or negative infinity, not " + y);
        }
        floor = y;
        return this;
    }

    /**
     * Swings the offset and the target round the followed thing, by radians about its Y and then the swung X. The angles add
     * up, without limit. A positive yaw swings anticlockwise from above, and a positive pitch lowers a camera that is behind.
     */
    public ChaseCamera orbit(double dYaw, double dPitch) {
        if (!(Double.isFinite(dYaw) && Double.isFinite(dPitch))) {
            throw new IllegalArgumentException("An orbit's angles must be finite, not " + dYaw + " and " + dPitch);
        }
        yaw += dYaw;
        pitch += dPitch;
        return this;
    }

    /** Begins a step and follows for that long. The gap shrinks at the same rate however time is divided. */
    public void update(double seconds) {
        if (!(seconds >= 0 && Double.isFinite(seconds))) {
            throw new IllegalArgumentException("A step must last a finite time of 0 or more, not " + seconds);
        }
        placement.beginStep();
        follow(StrictMath.pow(1 - springiness, seconds * STEPS_A_SECOND));
    }

    private void follow(double shareOfGapLeft) {
        Rotations.yawPitchRoll(yaw, pitch, 0, rotation).premul(followed.orientation());
        toWorld(offset).lerp(placement.position(), shareOfGapLeft, placement.position());
        placement.position().y = Math.max(placement.position().y, floor);
        placement.lookAt(toWorld(target), rotation.transform(up.set(0, 1, 0)));
    }

    private Vector3d toWorld(Vector3dc local) {
        return rotation.transform(local, point).add(followed.position());
    }
}
