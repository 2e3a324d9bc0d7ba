/**
 * Shows what was measured: a {@code Report} as a table, JSON, CSV and HTML, its {@code Conclusion} in words, and how it
 * stands against a {@code Baseline}.
 */
@NullMarked
package dev.kuiper.benchmarks.compare.report;

import org.jspecify.annotations.NullMarked;
