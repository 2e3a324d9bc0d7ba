package dev.kuiper.render.draw.internal.scene;

import java.util.Set;

/**
 * A pass that a sample, or a debug view, adds to a frame.
 *
 * @param <T> what records it
 */
public record SamplePass<T>(String name, T work) {
    private static final Set<String> TAKEN = Set.of(
            "upload",
            "culling",
            "shadows",
            "occluders",
            "pyramid",
            "occlusion test",
            "scene",
            "blending",
            "view",
            "overlay");
    private static final int LONGEST_NAME = 60;

    /** Refuses a name under which the pass's time would be lost in another's. */
    static <T> SamplePass<T> checked(String name, T work) {
        if (TAKEN.contains(name)) {
            throw new IllegalArgumentException("'" + name + "' is the name of one of Kuiper's own passes");
        }
        if (name.isBlank() || name.length() > LONGEST_NAME) {
            throw new IllegalArgumentException("a pass needs a name of 1 to " + LONGEST_NAME + " characters");
        }
        return new SamplePass<>(name, work);
    }
}
