/** What the terminal's reports share. */
@NullMarked
package dev.kuiper.benchmarks.text;

import org.jspecify.annotations.NullMarked;
