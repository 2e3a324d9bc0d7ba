package dev.kuiper.render.draw.internal.view;

import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * The views of one frame, relative to its anchor.
 *
 * @param camera where the picture is seen from
 * @param culledFrom where it is culled from, which is the same unless the frustum is frozen
 * @param culled the view from there
 * @param sun the view of the shadow map, or null in a frame without shadows
 */
public record FrameViews(
        Viewpoint camera,
        Viewpoint culledFrom,
        View culled,
        @Nullable SunView sun) {
    /** The point of the world that shaders' positions are relative to. */
    public Vector3dc anchor() {
        return culledFrom.position();
    }

    /** Whether the picture is seen from elsewhere than it is culled from. */
    public boolean isFrozen() {
        return !camera.equals(culledFrom);
    }
}
