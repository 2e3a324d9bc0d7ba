package dev.kuiper.samples.freecam;

import dev.kuiper.render.draw.Field;

/**
 * What the camera flies through.
 *
 * @param objects everything that is counted and culled
 * @param ground what it stands on
 * @param sight the distance to the far plane
 * @param shadowRadius how far shadows must reach for a camera near the ground
 */
record Scenery(Field objects, Ground ground, float sight, double shadowRadius) {}
