/** JMH benchmarks of Kuiper beside its peers, and the command that runs them. */
@NullMarked
package dev.kuiper.benchmarks.jmh;

import org.jspecify.annotations.NullMarked;
