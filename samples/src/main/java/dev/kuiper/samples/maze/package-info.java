/** The {@code maze} sample: a ball that slides along box walls, and exhibits that show their bounding volumes. */
@NullMarked
package dev.kuiper.samples.maze;

import org.jspecify.annotations.NullMarked;
