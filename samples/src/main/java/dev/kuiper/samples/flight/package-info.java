/** A spaceship and a chase camera, over a ground drawn with raw Vulkan. Start at {@link dev.kuiper.samples.flight.Flight}. */
@NullMarked
package dev.kuiper.samples.flight;

import org.jspecify.annotations.NullMarked;
