/** Benchmarks of merging and transforming boxes and spheres, beside other libraries. */
@NullMarked
package dev.kuiper.benchmarks.jmh.bounds;

import org.jspecify.annotations.NullMarked;
