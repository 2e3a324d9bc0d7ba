/**
 * Collisions: queries on a grid of spheres, all touching pairs, bouncing, sweeps, and exact contact between meshes. The
 * answers are the same on every machine.
 */
@NullMarked
package dev.kuiper.spatial.collision;

import org.jspecify.annotations.NullMarked;
