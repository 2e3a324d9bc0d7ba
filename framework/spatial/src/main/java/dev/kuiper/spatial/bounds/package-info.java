/**
 * Spheres, boxes, frusta and rays. A volume encloses what it was made from, after rounding too, and touching is a hit.
 */
@NullMarked
package dev.kuiper.spatial.bounds;

import org.jspecify.annotations.NullMarked;
