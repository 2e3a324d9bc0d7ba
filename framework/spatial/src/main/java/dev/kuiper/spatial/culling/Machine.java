package dev.kuiper.spatial.culling;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import jdk.incubator.vector.IntVector;

/** What this JVM and processor do quickly. The Vector API is not loaded when it is absent. */
final class Machine {
    /** Whether multiply-add is one instruction. Where it is not, {@link Math#fma} goes through BigDecimal. */
    static final boolean HAS_FMA = optionIs("UseFMA", "true");

    /** Floats in a vector, or 1 for none. */
    static final int LANES = hasModule("jdk.incubator.vector") && HAS_FMA && optimizes() ? preferredLanes() : 1;

    private Machine() {}

    private static int preferredLanes() {
        // Integers set the width, since AVX without AVX2 has wide vectors for floats alone.
        int lanes = IntVector.SPECIES_PREFERRED.length();
        return lanes < 4 ? 1 : Math.min(lanes, 16);
    }

    /** Without the optimizing compiler each vector is an object on the heap, and far slower than scalars. */
    private static boolean optimizes() {
        return optionIs("UseCompiler", "true") && optionIs("TieredStopAtLevel", "4");
    }

    private static boolean optionIs(String name, String value) {
        if (!hasModule("jdk.management")) {
            return false;
        }
        try {
            HotSpotDiagnosticMXBean vm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
            return vm != null && vm.getVMOption(name).getValue().equals(value);
        } catch (IllegalArgumentException notHotSpot) {
            return false;
        }
    }

    private static boolean hasModule(String name) {
        return ModuleLayer.boot().findModule(name).isPresent();
    }
}
