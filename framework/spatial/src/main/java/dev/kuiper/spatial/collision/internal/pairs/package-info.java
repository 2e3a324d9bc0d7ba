/**
 * All touching pairs of spheres, for {@code PairFinder} and {@code Swarm}: a Verlet list over sweep and prune in
 * columns, with scalar and SIMD kernels.
 */
@NullMarked
package dev.kuiper.spatial.collision.internal.pairs;

import org.jspecify.annotations.NullMarked;
