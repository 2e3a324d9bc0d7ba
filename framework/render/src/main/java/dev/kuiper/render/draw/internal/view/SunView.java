package dev.kuiper.render.draw.internal.view;

import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.joml.Vector4fc;

/**
 * What the shadow map shows. It moves in large steps, and is larger than the ball that has shadows, so that it can be kept.
 *
 * @param view relative to the frame's anchor
 * @param placement which part of the world that is; equal for equal maps, wherever the anchor is
 * @param texel the width of a texel in the world
 * @param toBall from the map's clip space to what that of the ball itself would be: a scale in w, and then an offset
 */
public record SunView(View view, SunView.Placement placement, double texel, Vector4fc toBall) {
    /** A map's middle in the sun's frame, the way that the light travels, and the radius of its ball. */
    public record Placement(Vector3dc middle, Vector3fc direction, double radius) {}
}
