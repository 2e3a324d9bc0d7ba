package dev.kuiper.render.draw;

import java.util.Locale;

/** The ways of deciding what to draw. All give the same picture. */
public enum Culling {
    /** Everything is drawn, instanced. */
    OFF,
    /** The tutorials' way: test each object's sphere, and make one draw call for each that passes. */
    NAIVE,
    /** Spheres are tested with SIMD on the CPU, and what passes is drawn instanced. */
    CPU;

    /** The name that the command line and reports use. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
