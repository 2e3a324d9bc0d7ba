/** Benchmarks of the ship against rocks: grid queries, and exact contact and sweeps with meshes. */
@NullMarked
package dev.kuiper.benchmarks.jmh.contact;

import org.jspecify.annotations.NullMarked;
