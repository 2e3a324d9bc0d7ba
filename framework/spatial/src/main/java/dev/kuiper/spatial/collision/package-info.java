/**
 * Collisions: sets of bodies, queries on a grid of spheres, all touching pairs, bouncing, sweeps, exact contact between
 * meshes, and walking on them. The answers are the same on every machine, but for the near misses of {@code Bodies.cull}.
 */
@NullMarked
package dev.kuiper.spatial.collision;

import org.jspecify.annotations.NullMarked;
