package dev.kuiper.spatial.culling;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import jdk.incubator.vector.IntVector;

/** Decides whether the Vector API is worth using, without loading it when it is absent. */
final class VectorSupport {
    /** Floats in a vector, or 1 for none. */
    static final int LANES = hasModule("jdk.incubator.vector") && compilesVectors() ? preferredLanes() : 1;

    private VectorSupport() {}

    private static int preferredLanes() {
        // Integers set the width, since AVX without AVX2 has wide vectors for floats alone.
        int lanes = IntVector.SPECIES_PREFERRED.length();
        return lanes < 4 ? 1 : Math.min(lanes, 16);
    }

    /** Without the optimizing compiler each vector is an object on the heap, and far slower than scalars. */
    private static boolean compilesVectors() {
        if (!hasModule("jdk.management")) {
            return !System.getProperty("java.vm.info", "").contains("interpreted");
        }
        HotSpotDiagnosticMXBean vm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        try {
            return vm != null
                    && vm.getVMOption("UseCompiler").getValue().equals("true")
                    && vm.getVMOption("TieredStopAtLevel").getValue().equals("4");
        } catch (IllegalArgumentException notHotSpot) {
            return false;
        }
    }

    private static boolean hasModule(String name) {
        return ModuleLayer.boot().findModule(name).isPresent();
    }
}
