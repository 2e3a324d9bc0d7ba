/**
 * Placements, lenses and cameras. They take numbers, never input, and give the same bits on every machine. Space is right-handed with Y up, things face -Z, and angles are radians.
 */
@NullMarked
package dev.kuiper.spatial.camera;

import org.jspecify.annotations.NullMarked;
