package dev.kuiper.render.draw.internal.view;

import dev.kuiper.render.draw.CullingTechnique;

/**
 * The user's choices for a frame.
 *
 * @param culling how to decide what to draw; the device must have what it needs
 * @param lod whether far objects are drawn with fewer triangles
 * @param bounds whether bounding volumes are drawn
 * @param frozen whether culling stays with the view that it had when this was turned on
 * @param view what is shown
 */
public record DrawOptions(CullingTechnique culling, boolean lod, boolean bounds, boolean frozen, DebugView view) {}
