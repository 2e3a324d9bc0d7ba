/** What a result was measured on: the machine, and the build of Kuiper. */
@NullMarked
package dev.kuiper.benchmarks.environment;

import org.jspecify.annotations.NullMarked;
