/** The uniform grid behind {@code Grid}: ids sorted by cell, and the traversal of the cells along a path. */
@NullMarked
package dev.kuiper.spatial.collision.internal.grid;

import org.jspecify.annotations.NullMarked;
