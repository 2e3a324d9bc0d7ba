/** A free mouse camera in a generated town. Start at {@link dev.kuiper.samples.freecam.Freecam}. */
@NullMarked
package dev.kuiper.samples.freecam;

import org.jspecify.annotations.NullMarked;
