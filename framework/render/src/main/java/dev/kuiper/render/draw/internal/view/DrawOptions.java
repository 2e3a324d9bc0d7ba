package dev.kuiper.render.draw.internal.view;

import dev.kuiper.render.draw.Culling;

/**
 * The user's choices for a frame.
 *
 * @param culling how to decide what to draw
 * @param lod whether far objects are drawn with fewer triangles
 * @param bounds whether bounding volumes are drawn
 * @param frozen whether culling stays with the view that it had when this was turned on
 */
public record DrawOptions(Culling culling, boolean lod, boolean bounds, boolean frozen) {}
