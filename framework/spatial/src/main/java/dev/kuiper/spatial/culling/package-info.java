/**
 * Finds the spheres or boxes of a table that a frustum may see, and the boxes that occluders hide.
 */
@NullMarked
package dev.kuiper.spatial.culling;

import org.jspecify.annotations.NullMarked;
