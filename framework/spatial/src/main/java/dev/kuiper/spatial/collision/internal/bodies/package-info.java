/** The table, the pairs and the tree behind {@code Bodies}. */
@NullMarked
package dev.kuiper.spatial.collision.internal.bodies;

import org.jspecify.annotations.NullMarked;
