/** The list of samples, and the commands that list and run them. Each sample has a package of its own. */
@NullMarked
package dev.kuiper.samples;

import org.jspecify.annotations.NullMarked;
