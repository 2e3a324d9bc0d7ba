package dev.kuiper.benchmarks.jmh;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The flags of the JVMs that JMH forks. Benchmarks name the first two themselves, so that plain JMH has them too. */
public final class ForkFlags {
    /** Lets a fork load the SIMD kernels. */
    public static final String VECTOR_MODULE = "--add-modules=jdk.incubator.vector";

    /** Naming any JVM argument also keeps a fork from inheriting those of the JVM that started it. */
    static final String HEAP = "-Xms512m";

    private ForkFlags() {}

    /** The flags that every fork needs, then the user's. */
    public static String[] flagsBefore(Collection<String> users) {
        List<String> flags = new ArrayList<>(List.of(VECTOR_MODULE));
        // The contact scenes load their models with LWJGL.
        flags.add("--enable-native-access=ALL-UNNAMED");
        if (Runtime.version().feature() >= 23) {
            // JMH itself uses Unsafe.
            flags.add("--sun-misc-unsafe-memory-access=allow");
        }
        flags.addAll(users);
        return flags.toArray(String[]::new);
    }
}
