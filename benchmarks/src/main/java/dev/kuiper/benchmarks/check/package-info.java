/**
 * {@code kuiper check}, which proves Kuiper on a device. Only a second JVM touches Vulkan. The first plans, judges and
 * reports, and so outlives a driver that crashes or hangs.
 */
@NullMarked
package dev.kuiper.benchmarks.check;

import org.jspecify.annotations.NullMarked;
