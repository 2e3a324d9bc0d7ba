/**
 * Times the frames of a sample, and knows no report. A {@code ConfigurationMatrix} names the configurations, a {@code
 * Schedule} picks their frames, and a {@code Measurement} plays them in interleaved rounds, which gives a {@code Run} each.
 */
@NullMarked
package dev.kuiper.benchmarks.compare.measure;

import org.jspecify.annotations.NullMarked;
