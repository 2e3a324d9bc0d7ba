/** The HTML reports: each is one file that works offline, with its data, its script and Chart.js inside. */
@NullMarked
package dev.kuiper.benchmarks.html;

import org.jspecify.annotations.NullMarked;
