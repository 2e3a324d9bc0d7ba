package dev.kuiper.benchmarks.jmh.broadphase;

/** One way to find the touching pairs of a {@link CollisionScene}, which it has to itself. */
interface BroadPhase {
    /** Moves the spheres, updates the structure, and adds each touching pair once. */
    void step(FoundPairs pairs);
}
