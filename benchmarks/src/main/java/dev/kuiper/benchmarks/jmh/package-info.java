/**
 * What all JMH benchmarks share: their default timing, the flags of their forks, and the marks that the reports read.
 * The benchmarks are in a subpackage for each subject, and {@code runner} runs them.
 */
@NullMarked
package dev.kuiper.benchmarks.jmh;

import org.jspecify.annotations.NullMarked;
