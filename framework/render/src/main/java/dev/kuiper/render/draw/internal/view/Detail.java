package dev.kuiper.render.draw.internal.view;

/**
 * What chooses the levels of detail.
 *
 * @param focalLength how many pixels a unit covers at a distance of one; infinite for full detail everywhere
 * @param impostors whether models that have one may use it
 */
public record Detail(float focalLength, boolean impostors) {}
