package dev.kuiper.render.draw.internal.view;

import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.camera.Lens;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;

/**
 * One way of looking at the world, relative to the frame's anchor: the point that it is culled from.
 *
 * @param frustum what can be seen
 * @param lodOffset 0 where levels of detail follow the distance from the anchor. Otherwise every instance counts as being
 *     this far away at its nearest.
 * @param viewProjection to Vulkan's clip space, with Y down and depth from 1 at the near plane to 0 at the far one
 */
public record View(Frustum frustum, float lodOffset, Matrix4fc viewProjection) {
    private View(Frustum frustum, Matrix4fc viewProjection) {
        this(frustum, 0, viewProjection);
    }

    /** The same view, with levels of detail that do not depend on where the camera is. */
    public View withLodOffset(float distance) {
        return new View(frustum, distance, viewProjection);
    }

    static View perspective(Vector3dc eye, Quaterniondc orientation, Lens lens, double aspect) {
        double focal = 1 / StrictMath.tan(lens.fovY() / 2);
        double nearOverRange = Double.isInfinite(lens.far()) ? 0 : lens.near() / (lens.far() - lens.near());
        Matrix4d projection = new Matrix4d(
                focal / aspect,
                0,
                0,
                0,
                0,
                -focal,
                0,
                0,
                0,
                0,
                nearOverRange,
                -1,
                0,
                0,
                lens.near() * (1 + nearOverRange),
                0);
        return new View(
                Frustum.perspective(eye, orientation, lens.fovY(), aspect, lens.near(), lens.far()),
                lookingFrom(eye, orientation, projection));
    }

    public static View orthographic(Vector3dc eye, Quaterniondc orientation, double halfSide, double near, double far) {
        Matrix4d projection = new Matrix4d()
                .translation(0, 0, far / (far - near))
                .scale(1 / halfSide, -1 / halfSide, 1 / (far - near));
        return new View(
                Frustum.orthographic(eye, orientation, halfSide, halfSide, near, far),
                lookingFrom(eye, orientation, projection));
    }

    private static Matrix4f lookingFrom(Vector3dc eye, Quaterniondc orientation, Matrix4d projection) {
        return new Matrix4f(
                projection.rotate(orientation.conjugate(new Quaterniond())).translate(-eye.x(), -eye.y(), -eye.z()));
    }
}
