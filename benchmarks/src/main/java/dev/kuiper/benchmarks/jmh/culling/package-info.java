/** Benchmarks of frustum culling and of its index, beside JOML, libGDX and jMonkeyEngine. */
@NullMarked
package dev.kuiper.benchmarks.jmh.culling;

import org.jspecify.annotations.NullMarked;
