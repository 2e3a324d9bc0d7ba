/**
 * The command {@code kuiper compare} and its options. It has {@code measure} time the frames, and {@code report} show
 * what was found.
 */
@NullMarked
package dev.kuiper.benchmarks.compare;

import org.jspecify.annotations.NullMarked;
