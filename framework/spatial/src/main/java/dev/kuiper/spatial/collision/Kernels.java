package dev.kuiper.spatial.collision;

/** Picks the pair finder's inner loops. Both kinds give the same integers. */
enum Kernels {
    SCALAR;

    static Kernels fastest() {
        return SCALAR;
    }

    Steps steps() {
        return new Steps();
    }

    Overlaps overlaps() {
        return new Overlaps();
    }
}
