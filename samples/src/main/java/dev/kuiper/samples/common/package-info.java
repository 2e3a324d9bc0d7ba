/** Scene logic that more than one sample uses. */
@NullMarked
package dev.kuiper.samples.common;

import org.jspecify.annotations.NullMarked;
