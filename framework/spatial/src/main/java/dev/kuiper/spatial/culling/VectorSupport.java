package dev.kuiper.spatial.culling;

/** Decides whether the Vector API is worth using, without loading it when it is absent. */
final class VectorSupport {
    /** Floats in a vector, or 1 for none. */
    static final int LANES = isPresent() && SimdCuller.LANES >= 4 ? SimdCuller.LANES : 1;

    private VectorSupport() {}

    private static boolean isPresent() {
        return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
    }
}
