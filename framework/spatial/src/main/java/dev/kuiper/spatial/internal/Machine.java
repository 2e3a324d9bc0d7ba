package dev.kuiper.spatial.internal;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.Optional;
import jdk.incubator.vector.IntVector;

/** What this JVM and processor do quickly. The Vector API is not loaded when it is absent. */
public final class Machine {
    /** Whether multiply-add is one instruction. Where it is not, {@link Math#fma} goes through BigDecimal. */
    public static final boolean HAS_FMA = optionIs("UseFMA", "true");

    /** What keeps vectors from being fast, if anything does. */
    public static final Optional<String> OBSTACLE = obstacle();

    /** Floats in a vector, or 1 for none. Trees and tiles are eight wide, so {@link Species} can be no wider. */
    public static final int LANES = OBSTACLE.isPresent() ? 1 : Math.min(preferredLanes(), 8);

    private Machine() {}

    private static Optional<String> obstacle() {
        if (!hasModule("jdk.incubator.vector")) {
            return Optional.of("start Java with --add-modules jdk.incubator.vector");
        }
        if (!hasModule("jdk.management")) {
            return Optional.of("start Java with --add-modules jdk.management too");
        }
        if (!optimizes()) {
            return Optional.of("it needs HotSpot's optimizing compiler, so drop -Xint and -XX:TieredStopAtLevel");
        }
        if (!HAS_FMA || preferredLanes() < 4) {
            return Optional.of("it needs a processor with multiply-add and vectors of 128 bits or more");
        }
        return Optional.empty();
    }

    /** Integers set the width, since AVX without AVX2 has wide vectors for floats alone. */
    private static int preferredLanes() {
        return IntVector.SPECIES_PREFERRED.length();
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
