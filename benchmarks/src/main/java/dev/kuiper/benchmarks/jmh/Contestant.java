package dev.kuiper.benchmarks.jmh;

import org.joml.Quaterniondc;

/** One library's way to cull a {@link CullingScene}. */
interface Contestant {
    /** Turns the camera, writes the ids of the spheres it sees to the start of {@code visible}, and counts them. */
    int cull(Quaterniondc orientation, int[] visible);
}
