/** Reads stored reports, and sets two side by side: for {@code kuiper diff}, and as the gate of {@code --baseline}. */
@NullMarked
package dev.kuiper.benchmarks.compare.diff;

import org.jspecify.annotations.NullMarked;
