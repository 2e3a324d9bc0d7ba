/** An endless instanced asteroid field with collisions. Start at {@link dev.kuiper.samples.asteroids.Asteroids}. */
@NullMarked
package dev.kuiper.samples.asteroids;

import org.jspecify.annotations.NullMarked;
