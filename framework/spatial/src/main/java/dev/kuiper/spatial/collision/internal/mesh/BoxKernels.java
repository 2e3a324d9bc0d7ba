package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.culling.Culler;

/** Chooses how a wide node's children are tested. The answers are the same, and scalars never load the Vector API. */
final class BoxKernels {
    /** Before Java 21, turning a vector mask into bits is a loop. */
    static final boolean VECTORS =
            Culler.vectorLanes() >= WideTree.WIDTH && Runtime.version().feature() >= 21;

    /** A ray's entry to a box may exceed its exit by this many floats through rounding alone. */
    static final int ULPS = 16;

    private BoxKernels() {}
}
