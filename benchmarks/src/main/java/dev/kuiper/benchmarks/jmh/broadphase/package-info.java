/** Benchmarks of finding all touching pairs among moving spheres, beside jbullet and two plain grids. */
@NullMarked
package dev.kuiper.benchmarks.jmh.broadphase;

import org.jspecify.annotations.NullMarked;
