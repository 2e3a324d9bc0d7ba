package dev.kuiper.spatial.camera;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A camera that goes anywhere and never rolls. Its rotation is a pitch about X, then a yaw about Y.
 *
 * <p>Call {@link #beginStep} before each step's {@link #turn} and {@link #move}, so that frames between two steps show
 * it between the two poses.
 */
public final class FreeCamera implements Camera {
    /** The steepest pitch, up or down, in radians. It stops just short of the vertical, so the view never flips. */
    static final double MAX_PITCH = Math.PI / 2 - 1e-3;

    private final Lens lens;
    private final Placement placement = new Placement();
    private double yaw;
    private double pitch;

    /** A camera at (8, 0, 0) that faces the origin, looks down by pi/10, and sees from 0.1 to 10,000 units. */
    public FreeCamera() {
        this(Lens.of(0.1, 10_000), new Vector3d(8, 0, 0), Math.PI / 2, -Math.PI / 10);
    }

    /**
     * A camera at rest. With a yaw and a pitch of 0 it looks along -Z.
     *
     * @param position it is copied
     * @param yaw radians to the left
     * @param pitch radians upwards, held 0.001 short of the vertical
     */
    public FreeCamera(Lens lens, Vector3dc position, double yaw, double pitch) {
        if (!position.isFinite()) {
            throw new IllegalArgumentException("A camera's position must be finite, not %s, %s, %s"
                    .formatted(position.x(), position.y(), position.z()));
        }
        this.lens = lens;
        placement.position().set(position);
        turn(yaw, pitch);
        placement.beginStep();
    }

    /** Its position may be changed. {@link #turn} overwrites its orientation, so a {@code lookAt} does not last. */
    @Override
    public Placement placement() {
        return placement;
    }

    @Override
    public Lens lens() {
        return lens;
    }

    /** Radians to the left of -Z. It is the sum of all turns, and is not wrapped. */
    public double yaw() {
        return yaw;
    }

    /** Radians above the horizon, at least 0.001 short of the vertical. */
    public double pitch() {
        return pitch;
    }

    /** Remembers the present pose as the previous step's. */
    public FreeCamera beginStep() {
        placement.beginStep();
        return this;
    }

    /** Turns left and up by these radians. The pitch stops 0.001 short of the vertical. */
    public FreeCamera turn(double dYaw, double dPitch) {
        if (!(Double.isFinite(dYaw) && Double.isFinite(dPitch))) {
            throw new IllegalArgumentException("A camera's angles must be finite, not " + dYaw + " and " + dPitch);
        }
        yaw += dYaw;
        pitch = Math.max(-MAX_PITCH, Math.min(MAX_PITCH, pitch + dPitch));
        placement.turnTo(yaw, pitch, 0);
        return this;
    }

    /**
     * Moves in its own frame. The three axes run from -1 to 1, as keys or a stick give them. Together they never carry
     * it farther than {@code distance}, so a diagonal is no faster.
     *
     * @param distance how far a full push goes: the speed times the step's seconds
     */
    public FreeCamera move(double right, double up, double ahead, double distance) {
        double push = Math.sqrt(right * right + up * up + ahead * ahead);
        if (!(Double.isFinite(push) && Double.isFinite(distance))) {
            throw new IllegalArgumentException("A camera's move must be finite, not %s, %s, %s for a distance of %s"
                    .formatted(right, up, ahead, distance));
        }
        double scale = distance / Math.max(1, push);
        placement.advance(right * scale, up * scale, -ahead * scale);
        return this;
    }
}
