/** The root command, {@code kuiper}. */
@NullMarked
package dev.kuiper.benchmarks;

import org.jspecify.annotations.NullMarked;
