/**
 * Finds the spheres of a table that touch another sphere. The answers are the same on every machine.
 */
@NullMarked
package dev.kuiper.spatial.collision;

import org.jspecify.annotations.NullMarked;
