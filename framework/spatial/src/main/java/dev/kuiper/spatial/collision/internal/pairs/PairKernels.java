package dev.kuiper.spatial.collision.internal.pairs;

import dev.kuiper.spatial.culling.Culler;

/** Picks the pair finder's inner loops. All give the same integers, and the scalar ones never load the Vector API. */
public enum PairKernels {
    SCALAR,
    /** For Java before 21, where turning a vector mask into bits is a loop, and for vectors under 32 bytes. */
    VECTOR_QUANTIZER,
    VECTOR;

    /** The fastest kernels that this JVM can run. */
    public static PairKernels fastest() {
        if (Culler.vectorLanes() == 1) {
            return SCALAR;
        }
        return Culler.vectorLanes() >= 8 && Runtime.version().feature() >= 21 ? VECTOR : VECTOR_QUANTIZER;
    }

    BoxQuantizer quantizer() {
        return this == SCALAR ? new BoxQuantizer() : new SimdBoxQuantizer();
    }

    EscapeKernel escapes() {
        return this == SCALAR ? new EscapeKernel() : new SimdEscapeKernel();
    }

    TouchKernel touches(SphereArrays rows, CollisionDomain domain) {
        return this == VECTOR ? new SimdTouchKernel(rows, domain) : new TouchKernel(rows, domain);
    }

    OverlapKernel overlaps() {
        return this == VECTOR ? new SimdOverlapKernel() : new OverlapKernel();
    }
}
