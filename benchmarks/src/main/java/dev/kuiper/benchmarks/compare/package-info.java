/**
 * The frame-timing harness behind {@code kuiper compare}. A {@code Sweep} names the configurations, a {@code Schedule}
 * picks their frames, a {@code Trial} measures them, and the {@code Report} is shown as a table and as JSON.
 */
@NullMarked
package dev.kuiper.benchmarks.compare;

import org.jspecify.annotations.NullMarked;
