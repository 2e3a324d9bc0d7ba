package dev.kuiper.render.model;

import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.bounds.Sphere;
import dev.kuiper.spatial.camera.Placement;
import java.util.function.Supplier;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * How one node of a {@link Pose} differs from the rest pose: a scale and a rotation about its own pivot, a translation,
 * and an orbit about its parent's pivot, applied in that order. Everything below the node follows it.
 *
 * <p>Axes and lengths are those of the model at rest, however the node itself is turned in the file. Each call replaces
 * the value and does not add to it: keep angles, and nothing drifts. Rotations are roll about Z, then pitch about X, then
 * yaw about Y, in radians.
 *
 * <p>While a clip plays, the joint acts on top of it: the scale comes before the clip's motion and the rest after it, about the
 * pivot as the clip has moved it. So a wheel that the clip spins can be steered.
 */
public final class Joint {
    private final Runnable onChange;
    private final Supplier<float[]> carried;
    private final Vector3f pivot;
    private final Vector3f scale = new Vector3f(1);
    private final Placement own = new Placement();
    private final Placement orbit = new Placement();
    private final Vector3f playedPivot = new Vector3f();
    private final Quaternionf turn = new Quaternionf();
    private @Nullable Box extent;

    /** A joint at rest. {@code carried} gives the vertices that move with it, in the model at rest. */
    Joint(Vector3fc pivot, Supplier<float[]> carried, Runnable onChange) {
        this.pivot = new Vector3f(pivot);
        this.carried = carried;
        this.onChange = onChange;
    }

    /** The box around the vertices that it moves, as parts or through a skin, in the model at rest. It is empty if there are none. */
    public Box extent() {
        if (extent == null) {
            extent = Box.around(carried.get());
        }
        return extent;
    }

    /** The point that it scales and rotates about, in the model at rest. It starts as the node's origin. */
    public Vector3fc pivot() {
        return pivot;
    }

    /** Moves the pivot, for a file whose node has its origin elsewhere. */
    public Joint pivotAt(float x, float y, float z) {
        pivot.set(x, y, z);
        return changed();
    }

    /**
     * Moves the pivot to the centre of the smallest sphere around the vertices that it moves, if there are any. That is on
     * the axle of any wheel; the middle of the box is not, when the wheel has an odd number of sides.
     */
    public Joint pivotAtCenter() {
        Sphere sphere = Sphere.around(carried.get());
        return sphere.isEmpty() ? this : pivotAt(sphere.x(), sphere.y(), sphere.z());
    }

    /** Sets the scale. */
    public Joint scale(float x, float y, float z) {
        scale.set(x, y, z);
        return changed();
    }

    /** Sets the rotation about its own pivot, in the radians and senses of {@link Placement#turnTo}. */
    public Joint rotate(double yaw, double pitch, double roll) {
        own.turnTo(yaw, pitch, roll);
        return changed();
    }

    /** Sets the translation. */
    public Joint translate(double x, double y, double z) {
        own.position().set(x, y, z);
        return changed();
    }

    /** Sets the rotation about its parent's pivot, in the radians and senses of {@link Placement#turnTo}. */
    public Joint orbit(double yaw, double pitch, double roll) {
        orbit.turnTo(yaw, pitch, roll);
        return changed();
    }

    private Joint changed() {
        onChange.run();
        return this;
    }

    /** Multiplies this joint onto its parent's motion. The last factor acts first. */
    void applyTo(Matrix4f motion, Vector3fc parentPivot) {
        carry(motion, parentPivot)
                .translate(pivot)
                .rotate(turn.set(own.orientation()))
                .scale(scale)
                .translate(-pivot.x, -pivot.y, -pivot.z);
    }

    /** The same around a clip's motion of this node, which is in the space of the model at rest. */
    void applyTo(Matrix4f motion, Vector3fc parentPivot, Matrix4fc played) {
        played.transformPosition(pivot, playedPivot);
        carry(motion, parentPivot)
                .translate(playedPivot)
                .rotate(turn.set(own.orientation()))
                .translate(playedPivot.negate())
                .mul(played)
                .scaleAround(scale.x, scale.y, scale.z, pivot.x, pivot.y, pivot.z);
    }

    private Matrix4f carry(Matrix4f motion, Vector3fc parentPivot) {
        return motion.translate(parentPivot)
                .rotate(turn.set(orbit.orientation()))
                .translate(-parentPivot.x(), -parentPivot.y(), -parentPivot.z())
                .translate((float) own.position().x, (float) own.position().y, (float) own.position().z);
    }
}
