package dev.kuiper.render.draw;

import dev.kuiper.render.model.Color;

/**
 * A clear sky, with the sun where the key light comes from.
 *
 * @param zenith its colour overhead
 * @param horizon its colour at and below the horizon; fog of this colour makes the ground melt into it
 */
public record Sky(Color zenith, Color horizon) {}
