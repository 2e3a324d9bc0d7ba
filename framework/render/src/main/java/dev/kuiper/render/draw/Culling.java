package dev.kuiper.render.draw;

import java.util.Locale;

/** The built-in {@linkplain CullingTechnique techniques} of deciding what to draw. All give the same picture. */
public enum Culling {
    /** Everything is drawn, instanced. */
    OFF,
    /** The tutorials' way: test each object's sphere, and make one draw call for each that passes. */
    NAIVE,
    /** A spatial index and SIMD find what is in view on the CPU, and it is drawn instanced. */
    CPU,
    /** A compute pass culls, picks the levels of detail and fills indirect draws. */
    GPU,
    /** Like {@link #GPU}, and what is hidden behind other instances is dropped too. */
    OCCLUSION;

    /** Whether compute shaders do the culling. */
    public boolean isOnGpu() {
        return this == GPU || this == OCCLUSION;
    }

    /** The name that the command line and reports use. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
