/** {@code kuiper bench}: checks JMH's arguments, runs it, and reports each result as a ratio to its peers. */
@NullMarked
package dev.kuiper.benchmarks.jmh.runner;

import org.jspecify.annotations.NullMarked;
