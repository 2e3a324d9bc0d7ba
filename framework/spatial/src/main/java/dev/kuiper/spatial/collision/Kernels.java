package dev.kuiper.spatial.collision;

import dev.kuiper.spatial.culling.Culler;

/** Picks the pair finder's inner loops. All give the same integers, and the scalar ones never load the Vector API. */
enum Kernels {
    SCALAR,
    /** For Java before 21, where turning a vector's verdicts into bits is a loop, and for vectors under 32 bytes. */
    VECTOR_STEPS,
    VECTOR;

    static Kernels fastest() {
        if (Culler.vectorLanes() == 1) {
            return SCALAR;
        }
        return Culler.vectorLanes() >= 8 && Runtime.version().feature() >= 21 ? VECTOR : VECTOR_STEPS;
    }

    Steps steps() {
        return this == SCALAR ? new Steps() : new SimdSteps();
    }

    Overlaps overlaps() {
        return this == VECTOR ? new SimdOverlaps() : new Overlaps();
    }
}
